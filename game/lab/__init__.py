"""Many games played by bots, and the figures that come of them."""
