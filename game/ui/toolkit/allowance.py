"""The time that one frame may spend on fine work which a rough version can stand in for."""

import time
from collections.abc import Callable

import pygame

_SECONDS = 0.008
_GROWTH = 1.05
_LONG_ROUGH_SECONDS = 0.08  # what it has grown to after some fifty rough frames
_OWN_TURN_SECONDS = 0.016
_TINY_PIXELS, _SMALL_PIXELS, _HUGE_PIXELS = 12_000, 120_000, 400_000
_TIGHT_SECONDS = 0.001

Work = Callable[[], pygame.Surface]


class Allowance:
    def __init__(
        self, seconds: float | None = None, *, paints: bool = True, is_tight: bool = False
    ) -> None:
        """One that `paints` nothing, for a frame that nobody sees, affords no art.

        It `is_tight` in a window so large that an ordinary frame leaves no time to spare.
        """
        self.was_overrun = False  # something in the frame is rough, so another must follow
        self.owed: list[Work] = []  # for turns of the loop that draw no frame
        self.is_tight = is_tight
        self.paints = paints
        self._seconds = _SECONDS if seconds is None else seconds
        self._spent = 0.0

    def for_next_frame(self, *, is_tight: bool) -> "Allowance":
        """It grows while frames stay rough, or art that outgrows its cache would never be done."""
        return Allowance(self._seconds * _GROWTH if self.was_overrun else None, is_tight=is_tight)

    def afford(self, work: Work, *, is_huge: bool = False) -> pygame.Surface | None:
        """Its picture, unless that would take too much of this frame."""
        if (is_huge or self.is_tight) and self._seconds < _LONG_ROUGH_SECONDS:
            self.owed.append(work)
        elif self.paints and self._spent < self._seconds:
            return self._spend_on(work)
        self.was_overrun = True
        return None

    def paint_now(self, work: Work, pixels: int) -> pygame.Surface | None:
        """For art that another thread can paint instead, so nothing is owed."""
        if self.is_tight:
            most = _SMALL_PIXELS if self._spent < _TIGHT_SECONDS else _TINY_PIXELS
        else:
            most = _HUGE_PIXELS if self._spent < self._seconds else _SMALL_PIXELS
        return self._spend_on(work) if self.paints and pixels <= most else None

    def pay(self) -> None:
        """Spends a turn on what is owed. The next frame owes the rest again, so motion goes on."""
        until = self._spent + _OWN_TURN_SECONDS
        for work in self.owed:
            if self._spent < until:
                self._spend_on(work)
        self.owed = []

    def _spend_on(self, work: Work) -> pygame.Surface:
        began = time.perf_counter()
        picture = work()
        self._spent += time.perf_counter() - began
        return picture
