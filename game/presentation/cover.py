"""How a game is shown before it is loaded."""

from typing import NamedTuple


class Cover(NamedTuple):
    title: str
    blurb: str
    emblem: str  # its name in assets/art
