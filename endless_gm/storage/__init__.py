"""Saves and the undo journal."""
