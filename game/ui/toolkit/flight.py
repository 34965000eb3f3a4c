"""Dice in the air, as a layer of their own.

Nothing else may change before they land, so the frames of a throw repaint only the dice, over a
copy of what lies behind them.
"""

from collections.abc import Callable
from typing import NamedTuple

import pygame


class FlyingDie(NamedTuple):
    surface: pygame.Surface
    clip: pygame.Rect
    reach: pygame.Rect  # all that it can cover on its way in
    paint: Callable[..., None]


class Flight:
    def __init__(self, progress: float | None = None) -> None:
        """`progress` is the table's throw in the frame being drawn, if it can be a layer."""
        self.progress = progress
        self.dice: list[FlyingDie] = []
        self._behind: list[tuple[pygame.Surface, pygame.Rect, pygame.Surface]] = []

    def remember_what_is_behind(self) -> None:
        """Once all the rest of the frame has been drawn."""
        for surface in dict.fromkeys(die.surface for die in self.dice):
            first, *others = (die.reach for die in self.dice if die.surface is surface)
            area = first.unionall(others).clip(surface.get_rect())
            if area:
                self._behind.append((surface, area, surface.subsurface(area).copy()))

    def paint(self, progress: float) -> None:
        for surface, area, picture in self._behind:
            surface.blit(picture, area)
        for die in self.dice:
            die.surface.set_clip(die.clip)
            die.paint(progress=progress)
            die.surface.set_clip(None)
