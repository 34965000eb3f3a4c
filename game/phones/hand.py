"""What a game puts on a phone. The page draws these and knows no rule."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from game.phones.forms import Answers, Form
from game.rules.vocabulary import Action, Die, View
from game.rules.wording import listed, percent

V = TypeVar("V", bound=View)

# A question opens by itself; the rest are buttons, in the hand or on the sheet's part of that name.
QUESTION = "question"
HAND = "hand"

Tone = Literal["", "good", "bad", "quiet", "struck", "violence", "persuasion"]


class Face(Struct, frozen=True):
    size: int
    face: int
    kind: str


class Banner(Struct, frozen=True):
    """What is going on at the table."""

    headline: str
    detail: str = ""
    about: str = ""
    tone: Tone = ""
    faces: tuple[Face, ...] = ()


class Entry(Struct, frozen=True):
    text: str
    tone: Tone = ""


class Part(Struct, frozen=True):
    """A stretch of a sheet. With no entries at all, it lies face down."""

    title: str
    entries: tuple[Entry, ...] | None
    note: str = ""


class Card(Struct, frozen=True, kw_only=True):
    label: str
    seat: int
    will: int | None
    most_will: int | None = None
    badge: str = ""
    parts: tuple[Part, ...] = ()


class Chance(Struct, frozen=True):
    label: str
    percent: str
    share: float
    tone: Tone


class Forecast(Struct, frozen=True):
    """What an answer would cost and bring, shown before it is given."""

    remark: str
    chances: tuple[Chance, ...] = ()
    allowed: bool = True


class Claim(Struct, frozen=True):
    """Something a player tells the GM quietly. Nothing comes of it unless the GM agrees."""

    what: str
    note: str
    is_silent: bool  # granted at the time, it would have changed nothing that the table sees


@dataclass(frozen=True, kw_only=True)
class Prompt:
    """One thing a phone may do. It keeps its id for as long as its `key` stays on offer."""

    key: Hashable
    place: str
    label: str = ""  # on the button that opens it
    form: Form
    means: Callable[[Answers], Struct]
    forecast: Callable[[Answers], Forecast] | None = None


@dataclass(frozen=True, kw_only=True)
class Adapter(Generic[V]):
    """The plug that a game presents to phones. Each function gets only that phone's own view."""

    is_player: Callable[[V, str], bool]
    banner: Callable[[V, str], Banner]
    card: Callable[[V, str], Card]
    prompts: Callable[[V, str], Iterable[Prompt]]
    blank_sheet: Callable[[V], Form]
    # The `add` action for a filled-in sheet, under the id given.
    newcomer: Callable[[str, Answers], Action]
    # What the GM does on agreeing to a character's claim, in a game that has claims.
    grant: Callable[[V, str, Claim], Action] | None = None


def chance(label: str, odds: Fraction, tone: Tone = "good") -> Chance:
    return Chance(label, percent(odds), float(odds), tone)


def entries(texts: Iterable[str] | None, tone: Tone = "") -> tuple[Entry, ...] | None:
    return None if texts is None else tuple(Entry(text, tone) for text in texts)


def faces_of(dice: Iterable[Die], faces: Iterable[int]) -> tuple[Face, ...]:
    return tuple(Face(die.size, face, die.kind) for die, face in zip(dice, faces, strict=True))


def names(view: View, ids: Iterable[str], me: str = "") -> str:
    return listed("you" if who == me else view.cast[who].label for who in ids if who in view.cast)


def awaited(view: View, me: str) -> str:
    """Who or what the table is waiting for."""
    if view.throw:
        return "Waiting for the dice"
    waited_for = names(view, view.waiting, me)
    return f"Waiting for {waited_for}" if waited_for else ""
