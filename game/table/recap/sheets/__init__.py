"""A character's sheet in words. Each game has a module here, with `entries`."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, NamedTuple


class Entry(NamedTuple):
    label: str
    texts: Sequence[str] | None  # nothing, for what is hidden or blank


def will_entry(will: int | None, most: int | None) -> Entry:
    return Entry("Will", None if will is None else [f"{will} of {most}"])


def sheet_reader(system: str) -> Callable[[Any], list[Entry]]:
    entries: Callable[[Any], list[Entry]] = import_module(f"{__name__}.{system}").entries
    return entries
