"""Pieces of a table that several games draw."""
