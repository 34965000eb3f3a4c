"""The binder's screens: preparing scenes, and putting them up."""
