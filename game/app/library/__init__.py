"""Saved games, samples, rosters and recaps."""
