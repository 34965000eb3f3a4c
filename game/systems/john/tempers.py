"""The bot Voices: how each one plays, and how it talks."""

from functools import cache
from typing import Literal

from msgspec import Struct

from game.files.places import asset
from game.files.reading import load_own_toml

Occasion = Literal[
    "takes",
    "wins",
    "fails",
    "sulks",
    "pleads",
    "agrees",
    "objects",
    "repays",
    "resents",
    "cheers",
    "jeers",
]


class Temper(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    sketch: str
    boldness: float  # scales its bids
    thrift: float  # scales what a point of Willpower is worth to it
    dread: float  # scales what dying would cost it
    whim: float  # how far a bid strays from its plan
    blurts: float  # the chance that it says what it wanted
    cheek: float  # the chance that it argues for a Skill, on a roll that it cares little about
    mercy: float  # the chance that it allows another's argument
    lines: dict[Occasion, tuple[str, ...]]


@cache
def tempers() -> dict[str, Temper]:
    return load_own_toml(asset("content", "bots", "john.toml"), dict[str, Temper])
