"""Where assets, saves and settings are, and how typed files are read."""
