"""Playing without a GM: adventures, their referee, and the oracle."""
