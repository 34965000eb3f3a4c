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
    paint: Callable[..., pygame.Rect]


class Flight:
    def __init__(self, progress: float | None = None) -> None:
        """`progress` is the table's throw in the frame being drawn, if it can be a layer."""
        self.progress = progress
        self.dice: list[FlyingDie] = []
        self._behind: dict[pygame.Surface, tuple[pygame.Rect, pygame.Surface]] = {}
        self._covered: list[tuple[pygame.Surface, pygame.Rect]] = []

    def remember_what_is_behind(self) -> None:
        """Once all the rest of the frame has been drawn."""
        for surface in dict.fromkeys(die.surface for die in self.dice):
            first, *others = (die.reach for die in self.dice if die.surface is surface)
            area = first.unionall(others).clip(surface.get_rect())
            if area:
                self._behind[surface] = area, surface.subsurface(area).copy()

    def paint(self, progress: float) -> None:
        for surface, covered in self._covered:
            area, picture = self._behind[surface]
            surface.blit(picture, covered, covered.move(-area.x, -area.y))
        self._covered = []
        # The frame that starts a throw has everything else to draw, so they are still in the hand.
        for die in self.dice if progress else ():
            die.surface.set_clip(die.clip)
            covered = die.paint(progress=progress)
            die.surface.set_clip(None)
            if die.surface in self._behind:
                self._covered.append((die.surface, covered.clip(self._behind[die.surface][0])))
