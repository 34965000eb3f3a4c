"""Willpower for one player."""
