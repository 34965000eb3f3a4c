"""The ready-made content that ships with each game."""
