"""Which part of a grid is in view, and where it lies on the page."""

from collections.abc import Collection
from typing import NamedTuple

from game.files.underlay import Bounds, clear_bounds
from game.rules.willpower.view import Grid, Square, WillpowerView
from game.ui.toolkit import Box, Point

_EDGE = 42  # room for the letters and numbers
# A square's side
_READABLE, _ROOMY, _LARGEST = 34, 104, 180
_CLOSE_UPS = (58, 44, _READABLE)
_LEAST_ROWS = 16  # round a lone figure


def within_rulers(box: Box) -> Box:
    return Box(box.x + _EDGE + 6, box.y + _EDGE, box.w - _EDGE - 22, box.h - _EDGE - 16)


def _all_of(grid: Grid) -> Box:
    return Box(0, 0, grid.width, grid.height)


def _round(grid: Grid, squares: Collection[Square], margin: int) -> Box:
    columns, rows = zip(*squares, strict=True)
    left, top = (max(0, min(each) - margin) for each in (columns, rows))
    right, bottom = (max(each) + 1 + margin for each in (columns, rows))
    return Box(left, top, min(grid.width, right) - left, min(grid.height, bottom) - top)


def _page_at(room: Box, side: float, middle: Point) -> Box:
    """The view moves by half its size at once, so that most moves leave it still."""
    across, down = room.w / side / 2, room.h / side / 2
    centre = round(middle[0] / across) * across, round(middle[1] / down) * down
    return Box.around(centre, 2 * across, 2 * down)


def _side(room: Box, part: Box) -> float:
    return min(room.w / part.w, room.h / part.h)


def worth_showing(room: Box, view: WillpowerView, lead: Square | None) -> Box:
    """All that is known, if that can be read; else the figures; else the ground round `lead`."""
    grid = view.grid
    assert grid
    squares = [sheet.square for sheet in view.characters.values() if sheet.square]
    squares += [lead] if lead else []
    clear = clear_bounds(grid.fog, grid.width, grid.height)
    corners = [clear[:2], (clear[2] - 1, clear[3] - 1)] if clear else []
    known = _round(grid, corners + squares, 1) if corners or squares else _all_of(grid)
    if not squares or _side(room, known) >= _READABLE:
        return known
    figures = _round(grid, squares, 2)
    for side in _CLOSE_UPS:
        part = _page_at(room, side, figures.centre)
        if part.holds(figures.at(0, 0)) and part.holds(figures.at(1, 1)):
            return part
    middle = _round(grid, [lead or squares[0]], 0).centre
    return _page_at(room, min(_CLOSE_UPS[1], room.h / _LEAST_ROWS), middle)


class Frame(NamedTuple):
    """Where a grid lies on the page, and which part of it is in the window."""

    grid: Grid
    window: Box
    whole: Box
    room: Box | None = None  # the most that the window may take

    @classmethod
    def showing(cls, grid: Grid, room: Box, part: Box, largest: float = _LARGEST) -> "Frame":
        """`part` is in squares. As much round it shows as there is room for."""
        side = min(largest, max(_side(room, part), _side(room, _all_of(grid))))
        across, down = min(grid.width, room.w / side), min(grid.height, room.h / side)
        left = max(0, min(grid.width - across, part.centre[0] - across / 2))
        top = max(0, min(grid.height - down, part.centre[1] - down / 2))
        window = Box.around(room.centre, across * side, down * side)
        corner = window.x - left * side, window.y - top * side
        return cls(grid, window, Box(*corner, grid.width * side, grid.height * side), room)

    @classmethod
    def fit(
        cls,
        box: Box,
        view: WillpowerView,
        *,
        close_in: bool = True,
        lead: Square | None = None,
        part: Box | None = None,
    ) -> "Frame":
        """On a sheet with rulers. `part` is what somebody has zoomed to."""
        assert view.grid
        room = within_rulers(box)
        if part:
            return cls.showing(view.grid, room, part)
        part = worth_showing(room, view, lead) if close_in else _all_of(view.grid)
        return cls.showing(view.grid, room, part, _ROOMY)

    @property
    def side(self) -> float:
        return self.whole.w / self.grid.width

    @property
    def part(self) -> Box:
        """The window, in squares."""
        corner = self.in_squares((self.window.x, self.window.y))
        return Box(*corner, self.window.w / self.side, self.window.h / self.side)

    @property
    def bounds(self) -> Bounds:
        part = self.part
        return part.x, part.y, part.right, part.bottom

    @property
    def shows_all(self) -> bool:
        return self.window.w + self.window.h >= self.whole.w + self.whole.h - 0.01

    def in_squares(self, point: Point) -> Point:
        return (point[0] - self.whole.x) / self.side, (point[1] - self.whole.y) / self.side

    def on_page(self, at: Point) -> Point:
        return self.whole.x + at[0] * self.side, self.whole.y + at[1] * self.side

    def box_of(self, square: Point) -> Box:
        return Box(*self.on_page(square), self.side, self.side)

    def box_round(self, bounds: Bounds) -> Box:
        left, top, right, bottom = bounds
        return Box(
            *self.on_page((left, top)), (right - left) * self.side, (bottom - top) * self.side
        )

    def square_at(self, point: Point) -> Square | None:
        if not self.window.holds(point):
            return None
        column, row = self.in_squares(point)
        return min(int(column), self.grid.width - 1), min(int(row), self.grid.height - 1)

    def zoomed(self, by: float, about: Point) -> Box:
        """The part to show, with the same ground still under the point `about`."""
        room, side = self.room or self.window, min(_LARGEST, self.side * by)
        x, y = self.in_squares(about)
        return Box(
            x - (about[0] - room.x) / side,
            y - (about[1] - room.y) / side,
            room.w / side,
            room.h / side,
        )
