"""What every game's table shares: its frame, curtain, console, TV and story page."""
