"""The actions, events and views that the games share. A game takes those it has rules for.

Tags and field names are public and stored, so they never change. The bases' blank tag keeps
msgspec from falling back on a class's name.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import ClassVar, Literal

from msgspec import Struct

GM = "gm"
PUBLIC = "public"
SECRET_DIE = "secret"  # the kind of a die that only the GM knows is being thrown
LIKE = "like "  # before a name, the portrait that goes with that name
_SHORT_LETTERS = 22

DieSize = Literal[4, 6, 8, 10, 12]


def lowest_free_seat(taken: Iterable[int]) -> int:
    seats = set(taken)
    return next(seat for seat in count() if seat not in seats)


class Action(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do", tag=""):
    """Something a person asks for. Only the GM may, unless it is an OwnAction."""

    @classmethod
    def implied(cls, given: Mapping[str, object]) -> dict[str, object]:
        """Required fields that a person may leave out, since those given settle them."""
        return {}


class OwnAction(Action, frozen=True):
    """An action that the character named may also take for itself."""

    who: str


class Faces(Action, frozen=True, tag="faces"):
    faces: tuple[int, ...]


class Throw(Action, frozen=True, tag="throw"):
    """The table throws the awaited dice itself."""


class Rethrow(Action, frozen=True, tag="rethrow"):
    """The last throw is made afresh, and everybody is told."""


class SetWill(Action, frozen=True, tag="set_will"):
    who: str
    will: int


class SetRule(Action, frozen=True, tag="set_rule"):
    key: str
    value: bool | int


class Rename(Action, frozen=True, tag="rename"):
    who: str
    name: str


class Remove(Action, frozen=True, tag="remove"):
    who: str
    leaves: bool = False  # only the scene, and may be back


class Spend(OwnAction, frozen=True, tag="spend"):
    amount: int


class Show(OwnAction, frozen=True, tag="show"):
    """An NPC's sheet and will become public, or the GM's again."""

    shown: bool = True


class SetPortrait(OwnAction, frozen=True, tag="set_portrait"):
    portrait: str  # blank for the one that goes with the name


class CallOff(Action, frozen=True, tag="call_off"):
    """The pending roll or challenge is dropped, and costs nobody any will."""


class EndSession(Action, frozen=True, tag="end_session"):
    pass


class Event(Struct, frozen=True, forbid_unknown_fields=True, tag_field="event", tag=""):
    """Something that happened. A field called `who` names a character who is at the table.

    It carries every amount that it applies or tells. A default is what older saves meant by
    leaving the field out, so it is a literal, and stays when the rule changes.
    """

    # Undoing an event that opens sealed answers goes back to before anyone answered.
    opens_answers: ClassVar[bool] = False
    is_answer: ClassVar[bool] = False
    # A player's secret, made at any moment. A screen's undo, a redo and a reroll pass over it.
    is_aside: ClassVar[bool] = False


class DiceLanded(Event, frozen=True, tag="dice_landed"):
    faces: tuple[int, ...]


class ThrownAfresh(Event, frozen=True, tag="thrown_afresh"):
    pass


class WillSet(Event, frozen=True, tag="will_set"):
    who: str
    will: int


class RuleSet(Event, frozen=True, tag="rule_set"):
    key: str
    value: bool | int


class Renamed(Event, frozen=True, tag="renamed"):
    who: str
    name: str


class Removed(Event, frozen=True, tag="removed"):
    who: str
    leaves: bool = False


class WillSpent(Event, frozen=True, tag="will_spent"):
    who: str
    amount: int


class SheetShown(Event, frozen=True, tag="sheet_shown"):
    who: str
    shown: bool


class PortraitSet(Event, frozen=True, tag="portrait_set"):
    who: str
    portrait: str


class SessionEnded(Event, frozen=True, tag="session_ended"):
    pass


class Die(Struct, frozen=True):
    """One die of a throw, as everybody sees it. `kind` and `free` say how to draw it."""

    size: int
    who: str | None = None
    kind: str = ""
    free: bool = False


class Line(Struct, frozen=True):
    """One line of a log, and the character whose mark goes beside it."""

    text: str
    who: str | None = None
    is_detail: bool = False  # the screen shows it already, so a short log passes over it
    in_adventure: str | None = None  # its words in an adventure's story; blank for bookkeeping


class CharacterView(Struct, frozen=True, kw_only=True):
    name: str
    label: str  # the name, numbered when two characters share it
    seat: int  # picks the colour and shape
    will: int | None
    portrait: str | None = None  # blank until one is chosen; None in a game without portraits

    @property
    def short_label(self) -> str:
        """For headlines and buttons, where the words after a name must still fit."""
        return self.label_within(_SHORT_LETTERS)

    def label_within(self, letters: int) -> str:
        if len(self.label) <= letters:
            return self.label
        number = self.label.removeprefix(self.name.strip()) if self.label != self.name else ""
        return f"{self.label[: letters - 4].rstrip()}…{number}"


class View(Struct, frozen=True, kw_only=True):
    """What one viewer may see. Each game's view adds `characters` and `result`."""

    system: str
    throw: tuple[int, ...]
    dice: tuple[Die, ...]  # the same dice as `throw`, with their owners
    waiting: tuple[str, ...]  # who still owes an answer, in the order they are asked

    @property
    def cast(self) -> dict[str, CharacterView]:
        """The characters, for code that serves every game."""
        characters: dict[str, CharacterView] = getattr(self, "characters")  # noqa: B009
        return characters

    def unused_ids(self, stem: str) -> Iterator[str]:
        """Ask the GM's view, since other viewers may not know of everyone."""
        return (who for number in count(1) if (who := f"{stem}{number}") not in self.cast)

    def unused_id(self, stem: str) -> str:
        return next(self.unused_ids(stem))

    def free_seat(self) -> int:
        return lowest_free_seat(character.seat for character in self.cast.values())

    @property
    def rule_values(self) -> dict[str, bool | int]:
        """The house rules in force, for code that serves every game."""
        rules = getattr(self, "house_rules")  # noqa: B009
        return {key: getattr(rules, key) for key in rules.__struct_fields__}
