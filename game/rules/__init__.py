"""Pure rules: the vocabulary all games share, then one package for each game."""
