"""Boxes on the 1920×1080 page that every scene lays out on, whatever the window's size."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Box":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and height."""
        return self.x + self.w * across, self.y + self.h * down

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, x: float, y: float | None = None) -> "Box":
        y = x if y is None else y
        return Box(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)

    def moved(self, x: float, y: float) -> "Box":
        return Box(self.x + x, self.y + y, self.w, self.h)

    def middle(self, w: float | None = None, h: float | None = None) -> "Box":
        """A centred box, no bigger than this one."""
        return Box.around(self.centre, min(w or self.w, self.w), min(h or self.h, self.h))

    # Each cut returns the piece, then the rest.

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, whole = self
        return Box(x, y, w, h), Box(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, whole = self
        return Box(x, y + whole - h, w, h), Box(x, y, w, whole - h - gap)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return Box(x, y, w, h), Box(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return Box(x + whole - w, y, w, h), Box(x, y, whole - w - gap, h)

    def rows(self, count: int, gap: float = 0, most: float = 1e9) -> list["Box"]:
        """Equal rows from the top, none taller than `most`."""
        h = min(most, (self.h - gap * (count - 1)) / max(count, 1))
        return [Box(self.x, self.y + row * (h + gap), self.w, h) for row in range(count)]

    def columns(self, count: int, gap: float = 0, most: float = 1e9) -> list["Box"]:
        """Equal columns, centred, none wider than `most`."""
        w = min(most, (self.w - gap * (count - 1)) / max(count, 1))
        return self.spread([w] * count, gap)

    def spread(self, widths: Sequence[float], gap: float = 0, align: float = 0.5) -> list["Box"]:
        """Columns of these widths, squeezed if they must be. `align` 0 is left, 1 is right."""
        room = self.w - gap * (len(widths) - 1)
        squeeze = min(1.0, room / (sum(widths) or 1))
        x, boxes = self.x + (room - sum(widths) * squeeze) * align, []
        for width in widths:
            boxes.append(Box(x, self.y, width * squeeze, self.h))
            x += width * squeeze + gap
        return boxes

    def grid(self, count: int, across: int, gap: float = 0, most: float = 1e9) -> list["Box"]:
        """Cells in reading order, none wider than `most`, with a short last row centred."""
        across = max(1, min(across, count))
        w = self.columns(across, gap, most)[0].w
        return [
            cell
            for number, row in enumerate(self.rows(ceil(count / across), gap))
            for cell in row.columns(min(across, count - number * across), gap, w)
        ]

    def squares(self, count: int, most: float = 1e9) -> list["Box"]:
        """The largest equal squares that fit, as a centred block."""

        def side(across: int) -> float:
            return min(most, self.w / across, self.h / ceil(count / across))

        if not count:
            return []
        across = max(range(count, 0, -1), key=side)
        block = self.middle(side(across) * across, side(across) * ceil(count / across))
        return block.grid(count, across)


PAGE = Box(0, 0, 1920, 1080)
MARGIN = 60
GAP = 24
BAR, ABOVE_BAR = PAGE.cut_bottom(112)
# Where a scene with an action bar puts everything else.
CONTENT = ABOVE_BAR.inset(MARGIN, 30)
# The same for the GM's crowded screens. Notices appear above both.
DESK = ABOVE_BAR.inset(30, 20)._replace(y=CONTENT.y)


def page_scale(size: tuple[int, int]) -> float:
    """Pixels to a page unit, with the whole page in view."""
    return min(size[0] / PAGE.w, size[1] / PAGE.h)
