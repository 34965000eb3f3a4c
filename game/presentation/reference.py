"""A game's rules in words, as it shows them on one key."""

from msgspec import Struct


class Section(Struct, frozen=True):
    title: str
    points: tuple[str, ...]
    ours: bool = False  # a ruling that the game's author did not make
