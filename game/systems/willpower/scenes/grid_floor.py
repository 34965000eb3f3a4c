"""The ground of a grid: paper or picture, ruling, fog, walls and doors. It seldom changes."""

from bisect import bisect
from collections.abc import Iterable
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

import pygame

from game.files.underlay import FOG_COLOUR, Underlay, fogged_runs
from game.rules.willpower.battle_map import Door, Segment
from game.systems.willpower.scenes.grid_frame import Frame
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.kept_layer import KeptLayer
from game.ui.toolkit.pictures import PICTURES, Fit, MapPart

_RULING = (188, 168, 128)
_RULING_TINT = (190, 190, 190)
_GM_FOG_TINT = (105, 112, 165)
_WALL_SHADOW = (150, 132, 104)
_WALL = Drawing("willpower/wall", stretch=True)
_FINEST_ART = 14  # smaller squares are plain


class Picture(NamedTuple):
    path: Path
    underlay: Underlay


class _Cut(NamedTuple):
    surface: pygame.Surface
    part: MapPart


def _draw_ruling(canvas: Canvas, frame: Frame, *, is_bare: bool) -> None:
    window, part = frame.window, frame.part
    weight = canvas.pixels(2 if frame.side > 30 and is_bare else 1) / canvas.scale
    columns, rows = range(ceil(part.x), ceil(part.right)), range(ceil(part.y), ceil(part.bottom))
    lines = [window._replace(x=frame.on_page((at, 0))[0] - weight / 2, w=weight) for at in columns]
    lines += [window._replace(y=frame.on_page((0, at))[1] - weight / 2, h=weight) for at in rows]
    for line in lines:
        if canvas.settings.high_contrast:
            canvas.fill(line, theme.INK)
        elif is_bare:
            canvas.fill(line, _RULING)
        else:
            canvas.tint(line, _RULING_TINT)


def _draw_lines(
    canvas: Canvas, frame: Frame, lines: list[Segment], colour: theme.Colour, weight: float
) -> None:
    """Straight to the surface, since there may be thousands."""
    (left, top), side = canvas.pixel(frame.on_page((0, 0))), frame.side * canvas.scale
    width = canvas.pixels(weight)
    for x, y, to_x, to_y in lines:
        start, end = (left + x * side, top + y * side), (left + to_x * side, top + to_y * side)
        pygame.draw.line(canvas.surface, colour, start, end, width)


def _draw_doors(canvas: Canvas, frame: Frame, doors: Iterable[Door]) -> None:
    """A shut door is a bar. An open one is its two posts."""
    weight = max(3, min(12, frame.side * 0.14))
    for door in doors:
        ends = frame.on_page(door.line[:2]), frame.on_page(door.line[2:])
        if not door.open:
            canvas.line(*ends, theme.INK, weight * 1.6)
            canvas.line(*ends, theme.GOLD, weight)
        for end in ends:
            canvas.disc(end, weight * 0.95, theme.INK)
            canvas.disc(end, weight * 0.65, theme.TEAL if door.open else theme.GOLD)


def _draw_ground(canvas: Canvas, frame: Frame, *, is_bare: bool, is_gms: bool) -> None:
    grid, (left, top, right, bottom) = frame.grid, frame.bounds
    near = Box(
        floor(left), floor(top), ceil(right) - floor(left) + 1, ceil(bottom) - floor(top) + 1
    )
    blocks = [frame.box_of(square) for square in grid.walls if near.holds(square)]
    for block in blocks if is_bare else ():
        canvas.fill(block.moved(block.w * 0.08, block.h * 0.14), _WALL_SHADOW)
    _draw_ruling(canvas, frame, is_bare=is_bare)
    for block in blocks:
        if frame.side >= _FINEST_ART:
            canvas.drawing(_WALL, block)
        else:
            canvas.fill(block, theme.INK_SOFT)
    for run in map(frame.box_round, fogged_runs(grid.fog)):
        if is_gms:
            canvas.tint(run, _GM_FOG_TINT)
        else:
            canvas.fill(run, FOG_COLOUR)
    first, last = (bisect(grid.thin_walls, (x,)) for x in (near.x - 1, near.right))  # in order of x
    walls = [each for each in grid.thin_walls[first:last] if top - 1 <= each[1] <= bottom + 1]
    weight = max(2, min(9, frame.side * 0.11))
    _draw_lines(canvas, frame, walls, theme.INK, weight)
    if (grid.fog or not is_bare) and frame.side >= _FINEST_ART:
        _draw_lines(canvas, frame, walls, theme.CREAM, weight * 0.4)
    _draw_doors(canvas, frame, grid.doors)
    canvas.frame(frame.window, theme.INK_SOFT, 2, radius=0)


class Floor:
    def __init__(self, *, is_gms: bool) -> None:
        """The GM sees through the fog."""
        self._is_gms = is_gms
        self._layer = KeptLayer()
        self._cut: _Cut | None = None  # the last, which stands in while the next is made

    def draw(self, canvas: Canvas, frame: Frame, picture: Picture | None) -> None:
        trouble = self._fetch(canvas, frame, picture)

        def draw() -> None:
            is_waiting = picture and not trouble
            canvas.fill(frame.window, FOG_COLOUR if is_waiting else theme.PAPER)
            if self._cut:
                self._draw_cut(canvas, frame, self._cut)
            _draw_ground(canvas, frame, is_bare=not is_waiting, is_gms=self._is_gms)
            if trouble:
                label = frame.window.cut_top(60)[0].middle(620, 48)
                canvas.panel(label)
                canvas.text(trouble, label.inset(12, 0), theme.BODY, "centre")

        with canvas.clipped(frame.window):
            self._layer.draw(canvas, frame.window, (frame, picture, self._cut, trouble), draw)

    def _fetch(self, canvas: Canvas, frame: Frame, picture: Picture | None) -> str | None:
        """Returns why the picture cannot be shown."""
        if self._cut and not (picture and picture.underlay[:2] == self._cut.part.underlay[:2]):
            self._cut = None
        if picture is None:
            return None
        underlay = picture.underlay._replace(fog=()) if self._is_gms else picture.underlay
        part = MapPart(underlay, frame.bounds, is_private=self._is_gms)
        made = PICTURES.get(picture.path, Fit(canvas.rect(frame.window).size, True, part))
        if isinstance(made, pygame.Surface):
            self._cut = _Cut(made, part)
        return made if isinstance(made, str) else None

    def _draw_cut(self, canvas: Canvas, frame: Frame, cut: _Cut) -> None:
        place, surface = canvas.rect(frame.box_round(cut.part.bounds)), cut.surface
        shown = place.clip(canvas.rect(frame.window))
        if place.size == surface.size:
            canvas.surface.blit(surface, place)
        elif shown:
            share, corner = surface.width / place.w, shown.move(-place.x, -place.y)
            area = pygame.Rect([round(each * share) for each in corner]).clip(surface.get_rect())
            canvas.surface.blit(pygame.transform.scale(surface.subsurface(area), shown.size), shown)
