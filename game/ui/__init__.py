"""The window's toolkit, and the scenes that every game's table shares."""
