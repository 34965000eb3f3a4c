"""Values that travel with a save, outside undo. Each is declared by the code that owns it."""

from typing import Generic, Literal, TypeVar

from msgspec import Struct

T = TypeVar("T")

Mode = Literal["group", "adventure", "free_play"]

# A game is a group's, unless it holds the extra that one of these modes is played from.
MODE_BY_KEY: dict[str, Mode] = {"adventure": "adventure", "free_play": "free_play"}


class Extra(Struct, Generic[T], frozen=True):
    key: str  # stored, so it never changes
    shape: type[T]
