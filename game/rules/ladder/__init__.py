"""Fight or Persuade, an unfinished and unsigned draft."""
