"""The loose ends and the people of a story of your own, which the oracle brings back."""

import re
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.rules.errors import require
from game.rules.limits import TEXT_LETTERS, optional_text
from game.table.extras import Extra
from game.table.live import LiveTable

Kind = Literal["thread", "person"]


class Kept(Struct, frozen=True, omit_defaults=True):
    kind: Kind
    text: str
    is_open: bool = True

    @property
    def mention(self) -> str:
        """A person goes by what stands before the first comma or colon."""
        if self.kind == "thread":
            return self.text
        return re.split(r"[,:(，]| [-–—] ", self.text)[0].rstrip(". ") or self.text


KEPT = Extra("threads", tuple[Kept, ...])


class Threads:
    """Outside undo, like the journal."""

    def __init__(self, table: LiveTable) -> None:
        self._table = table

    def of(self, kind: Kind) -> list[Kept]:
        """The open ones first, and the newest first among them."""
        alike = [each for each in reversed(self._all) if each.kind == kind]
        return sorted(alike, key=lambda each: not each.is_open)

    @property
    def _all(self) -> tuple[Kept, ...]:
        return self._table.extra(KEPT) or ()

    def _checked(self, kind: Kind, text: str, old: Kept | None = None) -> str:
        text = optional_text(text.strip(), f"A {kind}", TEXT_LETTERS)
        require(text, f"Type the {kind} first.")
        others = (each.text for each in self.of(kind) if each != old)
        require(text not in others, f"That {kind} is already on the list.")
        return text

    def add(self, kind: Kind, text: str) -> None:
        self._table.set_extra(KEPT, (*self._all, Kept(kind, self._checked(kind, text))))

    def reword(self, kept: Kept, text: str) -> None:
        self._swap(kept, replace(kept, text=self._checked(kept.kind, text, kept)))

    def set_open(self, kept: Kept, is_open: bool) -> None:
        self._swap(kept, replace(kept, is_open=is_open))

    def forget(self, kept: Kept) -> None:
        self._table.set_extra(KEPT, tuple(each for each in self._all if each != kept))

    def _swap(self, old: Kept, new: Kept) -> None:
        self._table.set_extra(KEPT, tuple(new if each == old else each for each in self._all))
