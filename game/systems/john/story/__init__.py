"""Everyone is John for one player: bot Voices, the deal, and the referee."""
