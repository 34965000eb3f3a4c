"""The scenes of Willpower."""
