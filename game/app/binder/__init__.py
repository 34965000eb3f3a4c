"""Finding, preparing and starting a game from a binder."""
