"""What is going on at the table, in one viewer's words."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from game.rules.vocabulary import Die, View
from game.rules.wording import listed

Tone = Literal["", "good", "bad", "neutral", "quiet", "struck", "violence", "persuasion"]


class DieFace(Struct, frozen=True):
    size: int
    face: int
    kind: str


class Headline(Struct, frozen=True):
    headline: str
    detail: str = ""
    about: str = ""
    tone: Tone = ""
    faces: tuple[DieFace, ...] = ()


def faces_of(dice: Iterable[Die], faces: Iterable[int]) -> tuple[DieFace, ...]:
    return tuple(DieFace(die.size, face, die.kind) for die, face in zip(dice, faces, strict=True))


def names(view: View, ids: Iterable[str], me: str = "") -> str:
    return listed("you" if who == me else view.cast[who].label for who in ids if who in view.cast)


def awaited(view: View, me: str) -> str:
    """Who or what the table is waiting for."""
    if view.throw:
        return "Waiting for the dice"
    waited_for = names(view, view.waiting, me)
    return f"Waiting for {waited_for}" if waited_for else ""
