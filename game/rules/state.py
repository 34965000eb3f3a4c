"""What every game's state has. Only rules and the table may import a state."""

from itertools import count
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.rules.errors import IllegalAction
from game.rules.house_rules import HouseRules
from game.rules.vocabulary import Die, lowest_free_seat


class Character(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    seat: int
    will: int

    def __post_init__(self) -> None:
        if self.will < 0:
            raise ValueError("will cannot be negative")


C = TypeVar("C", bound=Character)
R = TypeVar("R", bound=HouseRules)


class State(Struct, Generic[C, R], frozen=True, kw_only=True):
    """Never changed in place, its dicts included: undo keeps every earlier state."""

    rules: R
    characters: dict[str, C] = {}  # in seat order
    throw: tuple[Die, ...] = ()
    result_is_news: bool = False  # play has not moved on since the game's last result

    def character(self, who: str) -> C:
        """The character an action names, or a refusal."""
        if who not in self.characters:
            raise IllegalAction(f"There is nobody called {who!r} at this table.")
        return self.characters[who]

    def label(self, who: str) -> str:
        return self.characters[who].label

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)

    def with_character(self, who: str, **changes: Any) -> Self:
        character = replace(self.characters[who], **changes)
        return replace(self, characters={**self.characters, who: character})

    def with_will_changed(self, who: str, by: int) -> Self:
        return self.with_character(who, will=self.characters[who].will + by)

    def with_newcomer(self, who: str, character: C) -> Self:
        return replace(self, characters={**self.characters, who: character})

    def without(self, who: str) -> Self:
        others = {other: sheet for other, sheet in self.characters.items() if other != who}
        return replace(self, characters=others)

    def free_seat(self) -> int:
        return lowest_free_seat(character.seat for character in self.characters.values())

    def free_label(self, name: str, owner: str | None = None) -> str:
        """ "Guard", then "Guard 2", so that people can tell them apart."""
        others = (sheet for who, sheet in self.characters.items() if who != owner)
        taken = {sheet.label.strip().casefold() for sheet in others}
        labels = (name if number == 1 else f"{name.strip()} {number}" for number in count(1))
        return next(label for label in labels if label.strip().casefold() not in taken)
