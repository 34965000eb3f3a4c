"""Everything about each game that is not a rule, one folder a game, behind its manifest."""
