"""Which part of a grid is in view, and where it lies on the page."""

from typing import NamedTuple

from game.files.underlay import Bounds
from game.rules.willpower.view import Grid, Square, WillpowerView
from game.systems.willpower.scenes.grid_follow import all_of, followed, inside, known_ground
from game.ui.toolkit import Box, Point

_EDGE = 42  # room for the letters and numbers
_ROOMY, _LARGEST = 104, 180  # a square's side


def within_rulers(box: Box) -> Box:
    return Box(box.x + _EDGE + 6, box.y + _EDGE, box.w - _EDGE - 22, box.h - _EDGE - 16)


def _side(room: Box, part: Box) -> float:
    return min(room.w / part.w, room.h / part.h)


class Frame(NamedTuple):
    """Where a grid lies on the page, and which part of it is in the window."""

    grid: Grid
    window: Box
    whole: Box
    room: Box | None = None  # the most that the window may take

    @classmethod
    def showing(
        cls, grid: Grid, room: Box, part: Box, largest: float = _LARGEST, bounds: Box | None = None
    ) -> "Frame":
        """`part` is in squares. As much round it shows as there is room for, within `bounds`."""
        bounds = bounds or all_of(grid)
        side = min(largest, max(_side(room, part), _side(room, bounds)))
        left, top, across, down = inside(
            Box.around(part.centre, room.w / side, room.h / side), bounds
        )
        window = Box.around(room.centre, across * side, down * side)
        corner = window.x - left * side, window.y - top * side
        return cls(grid, window, Box(*corner, grid.width * side, grid.height * side), room)

    @classmethod
    def fit(cls, box: Box, view: WillpowerView, part: Box | None = None) -> "Frame":
        """On a sheet with rulers. `part` is what somebody has zoomed to."""
        assert view.grid
        largest = _LARGEST if part else _ROOMY
        return cls.showing(view.grid, within_rulers(box), part or all_of(view.grid), largest)

    @classmethod
    def following(
        cls, room: Box, view: WillpowerView, lead: Square | None, before: Box | None, *, fills: bool
    ) -> "Frame":
        """One that `fills` a screen stops where the known ground does, so that is in the middle."""
        assert view.grid
        known = known_ground(view, lead)
        part = inside(followed(view, lead, known, before), known)
        if fills:
            return cls.showing(view.grid, room, part, bounds=known)
        return cls.showing(view.grid, within_rulers(room), part, _ROOMY)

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
