"""Snow, rain and the like, as a layer of their own, so that moving them repaints nothing else."""

from functools import cache, lru_cache
from math import sin
from random import Random
from typing import NamedTuple

import pygame


class Kind(NamedTuple):
    colour: tuple[int, int, int, int]
    specks: int
    size: tuple[float, float]  # as shares of the area's width
    drift: tuple[float, float]  # areas a second, across and down
    sway: float


WEATHERS = {
    "snow": Kind((255, 255, 255, 210), 90, (0.0036, 0.0036), (0.008, 0.06), 0.006),
    "rain": Kind((206, 224, 244, 120), 90, (0.0012, 0.018), (-0.02, 0.8), 0),
    "embers": Kind((255, 176, 72, 220), 36, (0.0028, 0.0028), (0.01, -0.07), 0.008),
    "motes": Kind((255, 240, 190, 130), 36, (0.003, 0.003), (0.005, -0.008), 0.01),
}


@cache
def _specks(count: int) -> list[tuple[float, float, float]]:
    """Where each starts, and how near it is."""
    rng = Random(0)
    return [(rng.random(), rng.random(), rng.choice((0.6, 0.8, 1.0))) for _ in range(count)]


@lru_cache(maxsize=24)
def _speck(kind: Kind, width: float) -> pygame.Surface:
    size = max(1, round(kind.size[0] * width)), max(2, round(kind.size[1] * width))
    big = pygame.Surface((size[0] * 4, size[1] * 4), pygame.SRCALPHA)
    big.fill((*kind.colour[:3], 0))
    pygame.draw.ellipse(big, kind.colour, big.get_rect())
    return pygame.transform.smoothscale(big, size)


class Weather:
    def __init__(
        self, surface: pygame.Surface, ground: pygame.Surface, area: pygame.Rect, kind: str
    ) -> None:
        """`ground` is the picture that lies under the whole surface."""
        area = area.clip(surface.get_rect()).clip(ground.get_rect())
        self._surface = surface.subsurface(area)
        self._kind = WEATHERS[kind]
        # A speck shows only where the frame still has the bare ground's colour.
        self._ground = ground.subsurface(area)
        self._covered: list[tuple[pygame.Surface, pygame.Rect]] = []

    def paint(self, seconds: float) -> None:
        surface, kind, whole = self._surface, self._kind, self._surface.get_rect()
        surface.blits(self._covered, doreturn=False)
        shown = []
        for x, y, near in _specks(kind.specks):
            sway = kind.sway * sin(seconds * near + y * 40)
            across = (x + kind.drift[0] * near * seconds + sway) % 1
            down = (y + kind.drift[1] * near * seconds) % 1
            speck = _speck(kind, whole.w * near)
            rect = speck.get_rect(topleft=(across * whole.w, down * whole.h))
            ends = rect.topleft, (rect.right - 1, rect.bottom - 1)
            if whole.contains(rect) and all(
                surface.get_at(end)[:3] == self._ground.get_at(end)[:3] for end in ends
            ):
                shown.append((speck, rect))
        self._covered = [(surface.subsurface(rect).copy(), rect) for _, rect in shown]
        surface.blits(shown, doreturn=False)
