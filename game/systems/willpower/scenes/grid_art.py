"""Draws a grid from any viewer's view: floor or map, walls, reachable squares and figures."""

from collections import defaultdict
from collections.abc import Collection
from functools import lru_cache
from itertools import groupby
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

from game.rules.willpower.grid import SPEEDS, column_name
from game.rules.willpower.view import Grid, SheetView, Square, WillpowerView
from game.ui.toolkit import Box, Canvas, Point, theme
from game.ui.toolkit.motion import Glide

_FLOOR = (27, 60, 56)
_RULING = (14, 36, 34)
_WALL = (158, 146, 122)
_WALL_SHADE = (96, 87, 70)
_REACH = (43, 102, 90)
_RULER = theme.SMALL.sized(28)
_MARGIN = 1
_EDGE = 42  # room for the letters and numbers
_READABLE, _LARGEST = 46, 104


def _in_play(view: WillpowerView) -> list[Square]:
    """The corners of the ground round each figure, which is a whole move for whoever acts."""
    grid, corners = view.grid, []
    assert grid
    for who, sheet in view.characters.items():
        if sheet.square:
            margin = _MARGIN if view.fight and view.fight.turn != who else SPEEDS[-1]
            column, row = sheet.square
            corners.append((max(0, column - margin), max(0, row - margin)))
            corners.append(
                (min(grid.width - 1, column + margin), min(grid.height - 1, row + margin))
            )
    return corners


class Frame(NamedTuple):
    """Where a grid lies on the page, and which part of it is in the window."""

    grid: Grid
    outer: Box
    window: Box
    whole: Box

    @classmethod
    def fit(cls, box: Box, view: WillpowerView, *, close_in: bool = True) -> "Frame":
        """A grid too large to read is shown only where its figures are."""
        grid = view.grid
        assert grid
        room = Box(box.x + _EDGE + 6, box.y + _EDGE, box.w - _EDGE - 22, box.h - _EDGE - 16)
        side = min(_LARGEST, room.w / grid.width, room.h / grid.height)
        squares, middle = _in_play(view), (grid.width / 2, grid.height / 2)
        if close_in and squares and side < _READABLE:
            columns, rows = zip(*squares, strict=True)
            across, down = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
            side = min(_READABLE, room.w / across, room.h / down)
            middle = min(columns) + across / 2, min(rows) + down / 2
        across = min(grid.width, floor(room.w / side + 0.01))
        down = min(grid.height, floor(room.h / side + 0.01))
        left = max(0, min(grid.width - across, round(middle[0] - across / 2)))
        top = max(0, min(grid.height - down, round(middle[1] - down / 2)))
        window = Box.around(room.centre, across * side, down * side)
        corner = window.x - left * side, window.y - top * side
        return cls(grid, box, window, Box(*corner, grid.width * side, grid.height * side))

    @property
    def side(self) -> float:
        return self.whole.w / self.grid.width

    def box_of(self, square: Square, wide: int = 1) -> Box:
        side = self.side
        corner = self.whole.x + square[0] * side, self.whole.y + square[1] * side
        return Box(*corner, side * wide, side)

    def square_at(self, point: Point) -> Square | None:
        if not self.window.holds(point):
            return None
        column, row = (point[0] - self.whole.x) / self.side, (point[1] - self.whole.y) / self.side
        return min(int(column), self.grid.width - 1), min(int(row), self.grid.height - 1)


@lru_cache(maxsize=8)
def _runs(squares: tuple[Square, ...]) -> list[tuple[Square, int]]:
    """Neighbours in a row as one strip, since a large map has hundreds of walls."""
    by_row = enumerate(sorted(squares, key=lambda square: square[::-1]))
    groups = groupby(by_row, lambda entry: (entry[1][1], entry[1][0] - entry[0]))
    return [(run[0][1], len(run)) for run in (list(group) for _, group in groups)]


def _draw_walls(canvas: Canvas, frame: Frame, walls: tuple[Square, ...]) -> None:
    strips = [frame.box_of(start, length) for start, length in _runs(walls)]
    for strip in strips:
        canvas.fill(strip._replace(h=strip.h * 1.12).inset(-3), theme.INK)
    for strip in strips:
        canvas.fill(strip.moved(0, frame.side * 0.12), _WALL_SHADE)
    for strip in strips:
        canvas.fill(strip, _WALL)


def draw_figure(canvas: Canvas, box: Box, sheet: SheetView, *, lit: bool = False) -> None:
    """Players are rimmed in paper and NPCs in red; the hidden are dim, the fallen crossed."""
    radius = box.w * 0.47
    rim = theme.RED if sheet.npc else theme.PAPER
    if lit:
        canvas.glow(box.centre, radius * 1.9, theme.GOLD, 230)
    if sheet.hidden:
        canvas.disc(box.centre, radius, theme.NIGHT_LINE)
        canvas.ring(box.centre, radius, theme.LILAC, 1.5)
    elif sheet.npc and not sheet.out:
        canvas.panel(Box.around(box.centre, radius * 2), theme.INK, radius=radius / 2, outline=rim)
    else:
        canvas.disc(box.centre, radius, theme.INK_SOFT if sheet.out else rim)
    face = Box.around(box.centre, radius * 1.8)
    canvas.portrait(sheet, face, "out" if sheet.out else "calm", dim=sheet.out or sheet.hidden)
    if sheet.out:
        for low, high in ((0.22, 0.78), (0.78, 0.22)):
            canvas.line(box.at(0.22, low), box.at(0.78, high), theme.RED, max(2, box.w / 14))


class GridArt:
    """Remembers where figures stood, so that they slide to their new squares."""

    def __init__(self) -> None:
        self._glides: defaultdict[str, Glide] = defaultdict(lambda: Glide(0.4))

    def draw(
        self,
        canvas: Canvas,
        frame: Frame,
        view: WillpowerView,
        *,
        chosen: str | None = None,
        reach: Collection[Square] = (),
        picture: Path | None = None,
    ) -> None:
        canvas.panel(frame.outer, outline=canvas.mood.line)
        self._draw_rulers(canvas, frame)
        with canvas.clipped(frame.window):
            if picture:
                canvas.picture(picture, frame.whole, stretch=True)
            else:
                canvas.fill(frame.window, _FLOOR)
                stands = view.characters[chosen].square if chosen and reach else None
                for start, length in _runs((*reach, stands) if stands else ()):
                    canvas.fill(frame.box_of(start, length), _REACH)
            self._draw_ruling(canvas, frame)
            _draw_walls(canvas, frame, frame.grid.walls)
            for square in reach:
                centre = frame.box_of(square).centre
                if picture:
                    canvas.disc(centre, frame.side * 0.17, theme.INK)
                canvas.disc(centre, frame.side * (0.12 if picture else 0.06), theme.GOLD)
        # Hidden figures and the fallen lie under whoever shares their square.
        standing = sorted(view.characters.items(), key=lambda c: not (c[1].hidden or c[1].out))
        for who, sheet in standing:
            if sheet.square:
                column, row = self._glides[who].toward(canvas.motion, sheet.square)
                box = frame.box_of((0, 0)).moved(column * frame.side, row * frame.side)
                if frame.window.holds(box.centre):
                    draw_figure(canvas, box, sheet, lit=who == chosen)

    def _draw_ruling(self, canvas: Canvas, frame: Frame) -> None:
        window, weight = frame.window, 2 if frame.side > 30 else 1
        for column in range(1, round(window.w / frame.side)):
            canvas.fill(window._replace(w=weight).moved(column * frame.side - 1, 0), _RULING)
        for row in range(1, round(window.h / frame.side)):
            canvas.fill(window._replace(h=weight).moved(0, row * frame.side - 1), _RULING)

    def _draw_rulers(self, canvas: Canvas, frame: Frame) -> None:
        window, side = frame.window, frame.side
        first, every = frame.square_at((window.x + 1, window.y + 1)), ceil(42 / side)
        assert first
        for step in range(0, round(window.w / side), every):
            box = Box.around((window.x + (step + 0.5) * side, window.y - 19), 48, 36)
            canvas.text(column_name(first[0] + step), box, _RULER, "centre")
        for step in range(0, round(window.h / side), every):
            box = Box.around((window.x - 23, window.y + (step + 0.5) * side), 40, 36)
            canvas.text(str(first[1] + step + 1), box, _RULER, "centre")
