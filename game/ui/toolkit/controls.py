"""What a scene offers to be pressed, typed into or dragged."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from game.rules.limits import TEXT_LETTERS
from game.ui.toolkit.geometry import Box, Point

Look = Literal["plain", "main", "on", "danger"]
Pointing = Literal["down", "drag", "up"]

# Keys for picking one of up to twelve things.
PICK_KEYS = "1234567890,."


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


@dataclass
class Draft:
    """The text of a field. The scene owns it, so it outlives resizes and curtains."""

    text: str = ""
    letters: int = TEXT_LETTERS


@dataclass
class Scroll:
    first: int = 0


@dataclass
class Tally:
    """A number that can be stepped or typed, where "1" then "2" makes 12 if 12 is allowed."""

    value: int = 0
    _typing: bool = False

    def step(self, by: int, low: int, high: int) -> None:
        self.value, self._typing = max(low, min(high, self.value + by)), False

    def type(self, digit: int, high: int) -> bool:
        """False, changing nothing, if the digit is too high even by itself."""
        longer = self.value * 10 + digit
        if self._typing and longer <= high:
            self.value = longer
        elif digit <= high:
            self.value = digit
        else:
            return False
        self._typing = True
        return True

    def reset(self, value: int = 0) -> None:
        self.value, self._typing = value, False


@dataclass(frozen=True)
class Control:
    """One thing declared in a frame. Without a box it is only a key."""

    box: Box | None
    command: Command | None = None
    draft: Draft | None = None
    on_point: Callable[[Pointing, Point], object] | None = None
    on_wheel: Callable[[int], object] | None = None

    @property
    def takes_focus(self) -> bool:
        return bool(self.box and (self.draft or (self.command and self.command.enabled)))
