"""Programs that make the project's own samples, pictures and sounds."""
