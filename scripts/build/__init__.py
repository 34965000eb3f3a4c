"""Builds the game for people with no Python. See docs/building.md."""
