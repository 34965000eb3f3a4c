"""Scenes that every game shares, then one package for each game and feature."""
