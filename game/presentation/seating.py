"""Who can see the computer's own screen."""

from typing import Literal, NamedTuple

Seating = Literal["room", "gm", "tv"]


class Explained(NamedTuple):
    name: str
    line: str


SEATINGS: dict[Seating, Explained] = {
    "room": Explained("Everybody", "It shows the table. Secrets wait behind curtains."),
    "gm": Explained("Only the GM", "It shows every secret, until a player needs the keyboard."),
    "tv": Explained("There is a TV", "The TV shows the table, and this screen every secret."),
}
