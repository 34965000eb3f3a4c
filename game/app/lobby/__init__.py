"""The front of a game: who is playing, and how they sit."""
