"""Everything the room may know, which is all that a board or the TV is given."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar, runtime_checkable

from msgspec import Struct

from game.presentation.identity import Identity
from game.presentation.places import Backdrop, backdrop_at, places, suggested_by
from game.rules.vocabulary import Line, View
from game.table.live import HOUR, NARRATION, PICTURE, PLACE, PLACE_PICTURE, TITLE, Tumble
from game.table.pictures import picture_path
from game.ui.toolkit import Box, Canvas

V = TypeVar("V", bound=View)

Poster = Callable[[Canvas, Box], None]


class Public(Struct, frozen=True, kw_only=True):
    seen: View
    identity: Identity
    game_title: str
    lines: Sequence[Line]
    note: Callable[[str], str]  # the latest public one of a kind
    tumble: Tumble | None
    progress: float
    reveal_step: int
    corners: Sequence[Callable[[Canvas, Box], Box]]
    poster: Poster | None
    save: Path | None
    usual_place: str
    at_throw: View | None = None  # from just before dice are thrown until they land
    is_undone: bool = False  # the last change was an undo, which is not acted out

    @property
    def title(self) -> str:
        return self.note(TITLE)

    @property
    def narration(self) -> str:
        return self.note(NARRATION)

    @property
    def has_scene(self) -> bool:
        return bool(self.title or self.narration)

    @property
    def picture(self) -> Path | None:
        return self.picture_in(PICTURE)

    @property
    def place(self) -> Backdrop:
        key = self.note(PLACE)
        if key not in places():  # as in a save from before there were places
            key = suggested_by(self.title, self.usual_place) or self.usual_place
        drawn, own = backdrop_at(key, self.note(HOUR)), self.picture_in(PLACE_PICTURE)
        is_there = own and os.path.isfile(own)  # noqa: PTH113 - never raises
        return drawn._replace(name=own) if own and is_there else drawn

    def picture_in(self, note: str) -> Path | None:
        name = self.note(note)
        return picture_path(self.save or Path("unsaved"), name) if name else None

    def view(self, kind: type[V]) -> V:
        assert isinstance(self.seen, kind)
        return self.seen


class Board(Protocol):
    """The shared table. It may remember what it is handed, to animate."""

    def draw(self, canvas: Canvas, area: Box, public: Public) -> None: ...


@runtime_checkable
class SurroundedBoard(Protocol):
    """A board that sets out its own ground, title, corners and narration."""

    def draw_surroundings(self, canvas: Canvas, page: Box, public: Public) -> Box:
        """Returns the area that is left for the board."""
