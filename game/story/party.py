"""Who plays an adventure: one person alone, or a party whose GM is the game."""

from typing import Literal, get_args

from msgspec import Struct

from game.story.adventures.people import Person
from game.story.pages import PLAYER
from game.table.extras import Extra

Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
USUAL_NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")


def person_id(number: int) -> str:
    """Of the people in a hosted game, counted from 1 in the order in which they came."""
    return f"p{number}"


class Party(Struct, frozen=True, omit_defaults=True):
    """As the adventure began. Who has come and gone since is in its position."""

    names: tuple[str, ...] = ()  # none for somebody who plays alone
    difficulty: Difficulty = "normal"
    has_undo: bool = True
    brought: tuple[Person | None, ...] = ()  # their own characters, in the order of `names`

    @property
    def is_hosted(self) -> bool:
        return bool(self.names)

    @property
    def founders(self) -> dict[str, str]:
        """Each one's name, by id."""
        named = {person_id(number): name for number, name in enumerate(self.names, 1)}
        return named or {PLAYER: ""}


ALONE = Party()
PARTY = Extra("party", Party)  # a save from version 0.1 has none
