"""What a scene offers to be pressed, typed into or dragged."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, Literal

from msgspec import Struct

from game.rules.limits import TEXT_LETTERS
from game.ui.toolkit.geometry import Box, Point

Look = Literal["plain", "main", "on", "danger"]
Group = Literal["Play", "Story", "People", "Game"]  # the columns of a table's More
Pointing = Literal["down", "drag", "up"]

# Keys for picking one of up to twelve things.
PICK_KEYS = "1234567890,."
# Keys of commands that take one step of many.
_STEP_KEYS = ("+", "-", "Up", "Down", "Left", "Right", "Z", "Y")


@dataclass(frozen=True)
class Command:
    """Something a person can do. `key` is a name from `keys.py`, as in "Space", "Z" or "+"."""

    label: str
    run: Callable[[], object]
    key: str | None = None
    look: Look = "plain"
    enabled: bool = True
    on_bar: bool = True  # otherwise it is found in the menu and by its key
    repeats: bool = False  # whether holding the key runs it again
    counts_clicks: bool = False  # whether a double click runs it twice
    group: Group = "Play"
    menu_key: str | None = None  # in More alone, where the table has no key to spare for it
    f_key: str | None = None  # also runs it, but is never shown: many laptops lack the key

    @property
    def takes_fast_clicks(self) -> bool:
        return self.counts_clicks or self.repeats or self.key in _STEP_KEYS


@dataclass(eq=False)
class Draft:
    """The text of a field. The scene owns it, so it outlives resizes and curtains."""

    text: str = ""
    letters: int = TEXT_LETTERS
    is_spare: bool = False  # one more line of a list, which may well stay empty
    # The text, selection and cursor while it has the focus, so that a curtain disturbs none.
    caret: tuple[str, list[int], int] | None = None
    _suggestion: str | None = None
    keeps: ClassVar[tuple[str, ...]] = ()  # keys that edit it, though they leave most fields

    def suggest(self, text: str) -> None:
        """Fills the field for the writer, so that Enter need not stop at it."""
        self.text = self._suggestion = text

    @property
    def is_suggested(self) -> bool:
        return bool(self.text) and self.text == self._suggestion


def field_after(draft: Draft, fields: Sequence[Draft]) -> Draft | None:
    """Where Enter goes. A spare line is offered only after a line that the writer filled."""
    for before, field in pairwise(fields[fields.index(draft) :]):
        is_unwanted = field.is_spare and not field.text and (before.is_suggested or not before.text)
        if not field.is_suggested and not is_unwanted:
            return field
    return None


class Scroll(Struct):
    first: int = 0


class Tally(Struct):
    """A number that can be stepped or typed, where "1" then "2" makes 12 if 12 is allowed."""

    value: int = 0
    _typing: bool = False

    def step(self, by: int, low: int, high: int) -> None:
        self.value, self._typing = max(low, min(high, self.value + by)), False

    def type(self, digit: int, high: int) -> bool:
        """False if the digit is too high even by itself, and then it stands for the most."""
        longer = self.value * 10 + digit
        if self._typing and longer <= high:
            self.value = longer
        elif digit <= high:
            self.value = digit
        else:
            self.reset(high)
            return False
        self._typing = True
        return True

    def reset(self, value: int = 0) -> None:
        self.value, self._typing = value, False


@dataclass(frozen=True, eq=False, repr=False)
class Control:
    """One thing declared in a frame. Without a box it is only a key."""

    box: Box | None
    command: Command | None = None
    draft: Draft | None = None
    on_point: Callable[[Pointing, Point], object] | None = None
    on_wheel: Callable[[int], object] | None = None
    on_other_button: Callable[[Pointing, Point], object] | None = None
    is_switch: bool = False  # Space flips it, and Enter is left to the form

    @property
    def takes_focus(self) -> bool:
        return bool(self.box and (self.draft or (self.command and self.command.enabled)))
