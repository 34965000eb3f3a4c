"""A character's sheet in words."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import Struct

from game.presentation.headline import Tone


class SheetEntry(Struct, frozen=True):
    text: str
    tone: Tone = ""


class SheetPart(Struct, frozen=True):
    """A stretch of a sheet. With no entries at all, it lies face down."""

    title: str
    entries: tuple[SheetEntry, ...] | None
    note: str = ""


class Card(Struct, frozen=True, kw_only=True):
    label: str
    seat: int
    will: int | None
    most_will: int | None = None
    badge: str = ""
    parts: tuple[SheetPart, ...] = ()
    portrait: str = ""  # its parts; blank in a game without portraits
    picture: str = ""  # the name of a picture that takes their place
    figure: str = ""  # its parts, in a game that has figures instead
    # Shown after `parts`. A phone client written for the first release counts on those alone.
    more_parts: tuple[SheetPart, ...] = ()


def entries(texts: Iterable[str] | None, tone: Tone = "") -> tuple[SheetEntry, ...] | None:
    return None if texts is None else tuple(SheetEntry(text, tone) for text in texts)


class SheetRow(NamedTuple):
    label: str
    texts: Sequence[str] | None  # nothing, for what is hidden or blank


def will_row(will: int | None, most: int | None) -> SheetRow:
    return SheetRow("Will", None if will is None else [f"{will} of {most}"])
