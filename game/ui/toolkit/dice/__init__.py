"""Polyhedral dice that tumble and settle, drawn with pygame alone."""

from game.ui.toolkit.dice.draw import draw_die, flight_reach, forget_dice
from game.ui.toolkit.dice.looks import IVORY, RED, TEAL, DieLook

__all__ = ["IVORY", "RED", "TEAL", "DieLook", "draw_die", "flight_reach", "forget_dice"]
