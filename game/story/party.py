"""Who plays an adventure: one person alone, or a party whose GM is the game."""

from typing import Literal, get_args

from msgspec import Struct

from game.story.adventures.people import Person
from game.story.pages import PLAYER
from game.table.extras import Extra
from game.table.live import LiveTable

Difficulty = Literal["easy", "normal", "hard"]
DIFFICULTIES: tuple[Difficulty, ...] = get_args(Difficulty)
USUAL_NAMES = ("Ann", "Bo", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal")


def person_id(number: int) -> str:
    """Of the people in a hosted game, counted from 1 in the order in which they came."""
    return f"p{number}"


def short_day(scenes: int) -> int:
    return (scenes + 1) // 2


class Party(Struct, frozen=True, omit_defaults=True):
    """As the adventure began. Who has come and gone since is in its position."""

    names: tuple[str, ...] = ()  # none for somebody who plays alone
    difficulty: Difficulty = "normal"
    has_undo: bool = True
    brought: tuple[Person | None, ...] = ()  # their own characters, in the order of `names`
    seats: tuple[int, ...] = ()  # likewise: the colours that they had in the game before
    has_short_day: bool = False  # where scenes are dealt from a deck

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
STILL_SECRET = "The game is this party's GM, so its secrets stay in until the story has ended."


def is_hosted(table: LiveTable) -> bool:
    return (table.extra(PARTY) or ALONE).is_hosted


def is_still_secret(table: LiveTable) -> bool:
    """Everybody at a hosted game is a player, so nobody may export what only its GM knows."""
    has_ended = table.has_no_secrets_left or (table.memo or {}).get("ending")
    return is_hosted(table) and not has_ended
