"""The optional server for players' phones. Only `server`, and so `phones`, loads aiohttp."""
