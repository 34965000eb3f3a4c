"""Runs one game: dice, undo, the journal, and what each viewer is told."""
