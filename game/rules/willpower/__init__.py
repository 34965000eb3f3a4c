"""Willpower, by Tom F."""
