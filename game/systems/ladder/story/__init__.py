"""Fight or Persuade for one player."""
