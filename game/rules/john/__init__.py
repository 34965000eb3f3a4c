"""Everyone is John, by Michael Sullivan."""
