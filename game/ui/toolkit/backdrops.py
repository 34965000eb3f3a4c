"""The places that screens ask for, painted off the frame and kept while they are in use."""

from collections.abc import Hashable

import pygame

from game.ui.toolkit import background
from game.ui.toolkit.place_art import Cut, paint

_SPARE_SCREENS = 2  # so that the table's is still there after a curtain


class Backdrops:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._painted: dict[Cut, pygame.Surface] = {}  # the latest drawn comes last
        self._asked: list[tuple[Hashable, Cut]] = []  # by the frame being drawn, with its spot
        self._shown: dict[Hashable, pygame.Surface] = {}  # by the frame before
        self._is_painting = False

    def get(self, cut: Cut, spot: Hashable) -> pygame.Surface | None:
        """While it is on its way, whatever was last drawn at that spot, if anything was."""
        self._asked.append((spot, cut))
        if cut in self._painted:
            self._painted[cut] = self._painted.pop(cut)
        return self._painted.get(cut, self._shown.get(spot))

    def end_frame(self) -> None:
        """Orders what the frame lacked, and lets go of what it no longer needs."""
        asked, self._asked = self._asked, []
        shown = {spot: self._painted.get(cut, self._shown.get(spot)) for spot, cut in asked}
        self._shown = {spot: picture for spot, picture in shown.items() if picture}
        in_use = {cut for _, cut in asked}
        self._trim(in_use)
        lacking = in_use - self._painted.keys()
        # One order at a time, or dragging a window's edge would queue every size on the way.
        if lacking and not self._is_painting:
            self._is_painting = True
            background.start(lambda: {cut: paint(cut) for cut in lacking}, self._receive)

    def drop_frame(self) -> None:
        """For a frame that no screen showed."""
        self._asked = []

    def _receive(self, painted: dict[Cut, pygame.Surface]) -> None:
        self._is_painting = False
        self._painted |= painted

    def _trim(self, in_use: set[Cut]) -> None:
        areas = {cut: cut.size[0] * cut.size[1] for cut in self._painted}
        room = _SPARE_SCREENS * max(areas.values(), default=0)
        for cut in reversed(areas):
            if cut not in in_use and (room := room - areas[cut]) < 0:
                del self._painted[cut]


BACKDROPS = Backdrops()
