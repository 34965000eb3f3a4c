"""Solo play: the shelf of adventures, the story screen, and bots at a group table."""
