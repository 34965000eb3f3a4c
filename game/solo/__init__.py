"""Playing alone: bots, adventures, the oracle and simulations."""
