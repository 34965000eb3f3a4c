"""What the room is shown on the map that is no part of the game: a pointer, a mover, a close-up."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.vocabulary import PUBLIC
from game.rules.willpower.view import Square, WillpowerView
from game.systems.willpower.scenes.grid_follow import followed, has_in_view, known_ground
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Box


class Cues(NamedTuple):
    pointer: Square | None = None
    flashes: int = 0  # so that the same square can be flashed again
    mover: str | None = None  # whose figure is picked up
    part: Box | None = None  # in squares; without one, the view follows the figures
    has_moved_on: bool = False  # the map has been used since the last result or happening
    followed: Box | None = None  # where following the figures has led
    revealed: tuple[str, ...] = ()  # the NPCs who have just come into view


def _places(view: WillpowerView) -> object:
    return view.grid, [sheet.square for sheet in view.characters.values()]


def _which_map(view: WillpowerView) -> object:
    return view.grid and (view.grid.width, view.grid.height, view.grid.picture)


def _revealed(before: WillpowerView, now: WillpowerView) -> tuple[str, ...]:
    return tuple(
        who
        for who, sheet in now.characters.items()
        if sheet.npc and sheet.square and not sheet.out and who not in before.characters
    )


def _turn_passes_out_of(part: Box, before: WillpowerView, now: WillpowerView) -> bool:
    turn = now.fight.turn if now.fight else None
    square = now.characters[turn].square if turn else None
    has_passed = not before.fight or before.fight.turn != turn
    return bool(square and has_passed and not has_in_view(part, square))


class Cueing:
    """Follows only the public view, so nothing secret can move or end a cue."""

    def __init__(self, game: OpenGame, on_change: Callable[[], None]) -> None:
        self._game, self._on_change = game, on_change
        self._seen = game.view_for(PUBLIC, WillpowerView)
        self.now = Cues()

    def _set(self, cues: Cues) -> None:
        self.now = cues._replace(has_moved_on=True, revealed=())
        self._on_change()

    def flash(self, square: Square) -> None:
        self._set(self.now._replace(pointer=square, flashes=self.now.flashes + 1))

    def pick_up(self, who: str | None) -> None:
        sheet = self._seen.characters.get(who or "")
        if who is None or (sheet and sheet.square):
            self._set(self.now._replace(mover=who))

    def show(self, part: Box | None) -> None:
        self._set(self.now._replace(part=part))

    def keep_in_view(self, who: str | None) -> None:
        view, sheet = self._seen, self._seen.characters.get(who or "")
        if view.grid:
            lead = sheet.square if sheet else None
            part = followed(view, lead, known_ground(view, lead), self.now.followed)
            self.now = self.now._replace(followed=part)

    def follow_the_table(self) -> None:
        before, self._seen = self._seen, self._game.view_for(PUBLIC, WillpowerView)
        if before == (seen := self._seen):
            return
        was, is_same_map = self.now, _which_map(before) == _which_map(seen)
        has_moved_on = was.has_moved_on or _places(before) != _places(seen)
        is_held = is_same_map and was.part and not _turn_passes_out_of(was.part, before, seen)
        revealed = _revealed(before, seen) if is_same_map else ()
        self.now = Cues(
            pointer=seen.characters[revealed[0]].square if revealed else None,
            flashes=was.flashes + bool(revealed),
            part=was.part if is_held else None,
            has_moved_on=has_moved_on
            and (before.result, before.happening) == (seen.result, seen.happening),
            followed=was.followed if is_same_map else None,
            revealed=revealed,
        )
