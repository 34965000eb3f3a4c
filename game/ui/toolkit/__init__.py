"""One layer over pygame and pygame_gui: canvas, text, controls, input, sound and dice. No table.

The names here are those that nearly every scene is written in.
"""

from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Command, Draft, Scroll, Tally
from game.ui.toolkit.geometry import CONTENT, GAP, Box, Point
from game.ui.toolkit.screen import BUTTON_HEIGHT, Screen

__all__ = [
    "BUTTON_HEIGHT",
    "CONTENT",
    "GAP",
    "Box",
    "Canvas",
    "Command",
    "Draft",
    "Point",
    "Screen",
    "Scroll",
    "Tally",
]
