"""Pieces that several scenes draw."""
