"""The scenes of Everyone is John."""
