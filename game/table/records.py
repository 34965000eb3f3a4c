"""The lines of a save. These structs, with each game's events, are the file format."""

from datetime import date
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

FORMAT = 1

E = TypeVar("E")

DiceMode = Literal["auto", "typed"]


class Header(Struct, frozen=True, omit_defaults=True):
    format: int
    game: str
    system: str
    house_rules: dict[str, bool | int]
    dice: DiceMode
    seed: int
    begun: date | None = None  # version 0.1 wrote none


class Record(
    Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag_field="line", tag=""
):
    """The blank tag keeps msgspec from falling back on a class's name."""


class Act(Record, Generic[E], frozen=True, tag="act"):
    events: tuple[E, ...]
    memo: Any = None  # solo play's own position; undone with the action, and opaque here


class Undo(Record, frozen=True, tag="undo"):
    steps: int
    remark: str = ""  # the lasting line, when the table had seen what was taken back
    kept: tuple[int, ...] = ()  # places among those steps that stay in force, without any answers
    private_remark: str = ""  # the GM's line, when a secret was taken back


class Redo(Record, frozen=True, tag="redo"):
    pass


class Note(Record, frozen=True, tag="note"):
    """Words that are not rules, outside undo: a scene title, narration, the GM's notes."""

    kind: str
    text: str
    audience: str
    with_next_step: bool = False  # it tells of that step, and leaves the story if that is undone
    replaces: int | None = None  # which of its kind and audience, from 0; a blank text deletes it
    is_back: bool = False  # it takes the place of the last such note to be deleted


class SetExtra(Record, frozen=True, tag="keep"):
    """A value that travels with the save, outside undo. The last one under a key counts."""

    key: str
    value: Any


class Dice(Record, frozen=True, tag="dice"):
    mode: DiceMode
