"""What a game that is played over several evenings says of them. It is given public views only."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from game.presentation.portrait_art import Expression
from game.presentation.sheet import SheetEntry
from game.rules.vocabulary import View

V = TypeVar("V", bound=View)


class Happening(NamedTuple):
    text: str
    who: str | None = None
    is_major: bool = False  # told in preference to later ones
    key: Hashable = None  # of two that share one, such as a roll thrown afresh, the later counts
    deeds: tuple[tuple[str, SheetEntry], ...] = ()  # who took part, and what it was for each


class Changes(NamedTuple):
    """What a session did to one character, the weightiest first."""

    entries: tuple[SheetEntry, ...]
    look: Expression = "calm"
    stamp: str = ""  # for a level
    deeds: tuple[SheetEntry, ...] = ()  # oldest first

    @property
    def lines(self) -> tuple[SheetEntry, ...]:
        return *self.entries, *self.deeds


class Sessions(Struct, Generic[V], frozen=True, kw_only=True):
    """The game's rules take `EndSession`, which raises the number."""

    number: Callable[[V], int]
    is_mid_roll: Callable[[V], bool]
    # From the views as the character began the session, as it was about to end, and now.
    changes: Callable[[V, V, V, str], Changes]
    # The line under an ending's title.
    farewell: Callable[[V], str]
    # What is worth recalling of the change from one view to the next.
    happenings: Callable[[V, V], Iterable[Happening]]
    # Where things stand, a line each.
    standing: Callable[[V], Iterable[str]]
    # In a game where what follows an ending, such as a level, still belongs to that session.
    is_between: Callable[[V], bool] = lambda view: False


def gained(before: Iterable[str], after: Iterable[str]) -> list[str]:
    """Somebody can hold two of a thing."""
    added = list(after)
    for each in before:
        if each in added:
            added.remove(each)
    return added
