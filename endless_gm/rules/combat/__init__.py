"""Fights. The hero, allies and enemies all use the same actions; `engine.rounds` gives each its turn."""
