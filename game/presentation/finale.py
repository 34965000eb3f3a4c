"""An ending that the room is shown one press at a time."""

from collections.abc import Mapping
from typing import NamedTuple

from game.presentation.headline import Headline
from game.presentation.sheet import Card


class FinaleStep(NamedTuple):
    button: str  # the press that brings it on
    headline: Headline
    sound: str
    cards: Mapping[str, Card]  # those turned over by now; the rest lie as they did before
