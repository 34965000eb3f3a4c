"""Pieces that scenes are laid out from."""
