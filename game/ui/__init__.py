"""The window: one toolkit layer over pygame and pygame_gui, and the scenes built on it."""
