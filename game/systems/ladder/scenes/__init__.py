"""The scenes of Fight or Persuade."""
