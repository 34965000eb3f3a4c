"""What the room is shown on the map that is no part of the game: a pointer, a mover, a close-up."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.vocabulary import PUBLIC
from game.rules.willpower.view import Square, WillpowerView
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Box


class Cues(NamedTuple):
    pointer: Square | None = None
    flashes: int = 0  # so that the same square can be flashed again
    mover: str | None = None  # whose figure is picked up
    part: Box | None = None  # in squares; without one, the view follows the figures
    has_moved_on: bool = False  # the map has been used since the last result


def _places(view: WillpowerView) -> object:
    return view.grid, [sheet.square for sheet in view.characters.values()]


def _which_map(view: WillpowerView) -> object:
    return view.grid and (view.grid.width, view.grid.height, view.grid.picture)


class Cueing:
    """Follows only the public view, so nothing secret can move or end a cue."""

    def __init__(self, game: OpenGame, on_change: Callable[[], None]) -> None:
        self._game, self._on_change = game, on_change
        self._seen = game.view_for(PUBLIC, WillpowerView)
        self.now = Cues()

    def _set(self, cues: Cues) -> None:
        self.now = cues._replace(has_moved_on=True)
        self._on_change()

    def flash(self, square: Square) -> None:
        self._set(self.now._replace(pointer=square, flashes=self.now.flashes + 1))

    def pick_up(self, who: str | None) -> None:
        sheet = self._seen.characters.get(who or "")
        if who is None or (sheet and sheet.square):
            self._set(self.now._replace(mover=who))

    def show(self, part: Box | None) -> None:
        self._set(self.now._replace(part=part))

    def follow_the_table(self) -> None:
        before, self._seen = self._seen, self._game.view_for(PUBLIC, WillpowerView)
        if before != (seen := self._seen):
            has_moved_on = self.now.has_moved_on or _places(before) != _places(seen)
            self.now = Cues(
                flashes=self.now.flashes,
                part=self.now.part if _which_map(before) == _which_map(seen) else None,
                has_moved_on=has_moved_on and before.result == seen.result,
            )
