"""The optional server that makes phones into private hands."""
