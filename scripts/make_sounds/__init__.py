"""Synthesises assets/sounds. Run `python -m scripts.make_sounds`."""
