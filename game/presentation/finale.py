"""An ending that the room is shown one press at a time."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from game.presentation.headline import Headline
from game.presentation.sheet import Card


class Score(Struct, frozen=True):
    label: str
    seat: int
    points: int
    note: str = ""
    has_won: bool = False
    reckoning: str = ""  # what the points came from


class FinaleStep(NamedTuple):
    button: str  # the press that brings it on
    headline: Headline
    sound: str
    cards: Mapping[str, Card]  # those turned over by now; the rest lie as they did before
    scores: tuple[Score, ...] = ()  # highest first, once they are counted
