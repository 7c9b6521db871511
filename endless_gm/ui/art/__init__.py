"""Procedural pictures: Python knows shapes and light, and the recipes in assets/ know the subjects."""
