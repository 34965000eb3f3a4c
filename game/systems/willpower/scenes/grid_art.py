"""Draws a grid from any viewer's view: floor or map, walls, reachable squares and figures."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

from game.presentation.portrait_art import Expression
from game.rules.willpower.grid import SPEEDS, column_name
from game.rules.willpower.view import Grid, SheetView, Square, WillpowerView
from game.systems.willpower.scenes.moments import Moment
from game.ui.toolkit import Box, Canvas, Point, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.kept_layer import KeptLayer
from game.ui.toolkit.motion import Glide
from game.ui.toolkit.pictures import PICTURES, Fit

_RULING = (188, 168, 128)
_WALL_SHADOW = (150, 132, 104)
_SHEET, _WALL = Drawing("willpower/map", rim=44), Drawing("willpower/wall", stretch=True)
_RULER = theme.HEADING.sized(28).tinted(theme.INK_SOFT)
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
        return cls(grid, window, Box(*corner, grid.width * side, grid.height * side))

    @property
    def side(self) -> float:
        return self.whole.w / self.grid.width

    def box_of(self, square: Square) -> Box:
        side = self.side
        return Box(self.whole.x + square[0] * side, self.whole.y + square[1] * side, side, side)

    def square_at(self, point: Point) -> Square | None:
        if not self.window.holds(point):
            return None
        column, row = (point[0] - self.whole.x) / self.side, (point[1] - self.whole.y) / self.side
        return min(int(column), self.grid.width - 1), min(int(row), self.grid.height - 1)


def _draw_ground(canvas: Canvas, frame: Frame, *, is_bare: bool) -> None:
    """Ruling and walls, on paper unless a picture lies under them."""
    window, weight = frame.window, canvas.pixels(2 if frame.side > 30 else 1) / canvas.scale
    ink = _RULING if is_bare and not canvas.settings.high_contrast else theme.INK
    walls = [frame.box_of(square) for square in frame.grid.walls]
    walls = [wall for wall in walls if window.holds(wall.centre)]
    if is_bare:
        canvas.fill(window, theme.PAPER)
        for wall in walls:
            canvas.fill(wall.moved(wall.w * 0.08, wall.h * 0.14), _WALL_SHADOW)
    for column in range(1, round(window.w / frame.side)):
        canvas.fill(window._replace(w=weight).moved(column * frame.side - 1, 0), ink)
    for row in range(1, round(window.h / frame.side)):
        canvas.fill(window._replace(h=weight).moved(0, row * frame.side - 1), ink)
    for wall in walls:
        canvas.drawing(_WALL, wall)
    canvas.frame(window, theme.INK_SOFT, 2, radius=0)


def _draw_rulers(canvas: Canvas, frame: Frame) -> None:
    window, side = frame.window, frame.side
    first, every = frame.square_at((window.x + 1, window.y + 1)), ceil(42 / side)
    assert first
    for step in range(0, round(window.w / side), every):
        box = Box.around((window.x + (step + 0.5) * side, window.y - 19), 48, 36)
        canvas.text(column_name(first[0] + step), box, _RULER, "centre")
    for step in range(0, round(window.h / side), every):
        box = Box.around((window.x - 23, window.y + (step + 0.5) * side), 40, 36)
        canvas.text(str(first[1] + step + 1), box, _RULER, "centre")


def draw_figure(
    canvas: Canvas, box: Box, sheet: SheetView, *, lit: bool = False, moment: Moment | None = None
) -> None:
    """Players stand on discs and NPCs on red squares; the hidden are dim, the fallen crossed."""
    place, radius = moment.moving(box) if moment else box, box.w * 0.48
    if lit:
        canvas.disc(place.centre, radius * 1.3, theme.INK)
        canvas.disc(place.centre, radius * 1.24, theme.GOLD)
    if sheet.hidden:
        canvas.disc(place.centre, radius, theme.NIGHT_LINE)
        canvas.ring(place.centre, radius, theme.LILAC, 1.5)
    elif sheet.npc and not sheet.out:
        canvas.panel(Box.around(place.centre, radius * 2), theme.RED_DARK, radius=radius / 3)
    else:
        canvas.disc(place.centre, radius, theme.INK)
    face, is_hurt = Box.around(place.centre, radius * 1.86), moment and moment.kind == "wound"
    pose: Expression = "hurt" if is_hurt else "out" if sheet.out else "calm"
    canvas.portrait(sheet, face, pose, dim=sheet.out or sheet.hidden)
    if moment:
        moment.draw_over(canvas, box.inset(-box.w * 0.2))
    elif sheet.out:
        for low, high in ((0.22, 0.78), (0.78, 0.22)):
            canvas.line(box.at(0.22, low), box.at(0.78, high), theme.RED, max(2, box.w / 14))


class GridArt:
    """Remembers where figures stood, so that they slide to their new squares."""

    def __init__(self) -> None:
        self._glides: defaultdict[str, Glide] = defaultdict(lambda: Glide(0.4))
        self._ground = KeptLayer()

    def draw(
        self,
        canvas: Canvas,
        frame: Frame,
        view: WillpowerView,
        *,
        chosen: str | None = None,
        reach: Collection[Square] = (),
        picture: Path | None = None,
        moments: Mapping[str, Moment] | None = None,
    ) -> None:
        window = frame.window
        canvas.drawing(_SHEET, Box(window.x - 48, window.y - 42, window.w + 64, window.h + 64))
        _draw_rulers(canvas, frame)
        with canvas.clipped(window):
            self._draw_floor(canvas, frame, picture)
            step = Drawing("willpower/step", parts=("pin" if picture else "tile",))
            for square in reach:
                canvas.drawing(step, frame.box_of(square))
        # Hidden figures and the fallen lie under whoever shares their square.
        standing = sorted(
            view.characters.items(), key=lambda c: (not (c[1].hidden or c[1].out), c[0] == chosen)
        )
        for who, sheet in standing:
            if sheet.square:
                column, row = self._glides[who].toward(canvas.motion, sheet.square)
                box = frame.box_of((0, 0)).moved(column * frame.side, row * frame.side)
                if window.holds(box.centre):
                    moment = moments.get(who) if moments else None
                    draw_figure(canvas, box, sheet, lit=who == chosen, moment=moment)

    def _draw_floor(self, canvas: Canvas, frame: Frame, picture: Path | None) -> None:
        """Up to 1,600 walls, which seldom change."""

        def draw() -> None:
            if picture:
                canvas.fill(frame.window, theme.PAPER)
                canvas.picture(picture, frame.whole, stretch=True)
            _draw_ground(canvas, frame, is_bare=picture is None)

        loaded = picture and PICTURES.get(picture, Fit(canvas.rect(frame.whole).size, stretch=True))
        self._ground.draw(canvas, frame.window, (frame, picture, loaded), draw)
