"""Endless GM."""
