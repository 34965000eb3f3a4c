"""What is going on at the table, in one viewer's words."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal, Protocol

from msgspec import Struct

from game.rules.vocabulary import Die, View
from game.rules.wording import listed

Tone = Literal["", "good", "bad", "neutral", "quiet", "struck", "violence", "persuasion"]


class DieFace(Struct, frozen=True):
    size: int
    face: int
    kind: str
    owner: str = ""  # named only where several throw at once
    seat: int | None = None
    success: bool | None = None  # where each die counts by itself
    free: bool = False


class Headline(Struct, frozen=True):
    headline: str
    detail: str = ""
    about: str = ""
    tone: Tone = ""
    faces: tuple[DieFace, ...] = ()


class Thrower(Protocol):
    @property
    def label(self) -> str: ...

    @property
    def seat(self) -> int: ...


def faces_of(
    dice: Iterable[Die],
    faces: Iterable[int],
    throwers: Mapping[str, Thrower],
    is_success: Callable[[int], bool] | None = None,
) -> tuple[DieFace, ...]:
    def face_of(die: Die, face: int) -> DieFace:
        owner = throwers.get(die.who or "") if len(throwers) > 1 else None
        label, seat = (owner.label, owner.seat) if owner else ("", None)
        success = is_success(face) if is_success else None
        return DieFace(die.size, face, die.kind, label, seat, success, die.free)

    return tuple(face_of(die, face) for die, face in zip(dice, faces, strict=True))


def names(view: View, ids: Iterable[str], me: str = "") -> str:
    return listed("you" if who == me else view.cast[who].label for who in ids if who in view.cast)


def awaited(view: View, me: str) -> str:
    """Who or what the table is waiting for."""
    if view.throw:
        return "Waiting for the dice"
    waited_for = names(view, view.waiting, me)
    return f"Waiting for {waited_for}" if waited_for else ""
