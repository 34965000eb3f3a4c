"""The time that one frame may spend on fine work which a rough version can stand in for."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

_SECONDS = 0.008
_GROWTH = 1.05
_SMALL_PIXELS, _HUGE_PIXELS = 120_000, 800_000
_COARSENESS = 3


class Allowance:
    def __init__(self, seconds: float | None = None) -> None:
        self.was_overrun = False  # something in the frame is rough, so another must follow
        self._is_follow_up = seconds is not None
        self._seconds = _SECONDS if seconds is None else seconds
        self._spent = 0.0

    def for_next_frame(self) -> "Allowance":
        """It grows while frames stay rough, or art that outgrows its cache would never be done."""
        return Allowance(self._seconds * _GROWTH if self.was_overrun else None)

    def allows_more(self) -> bool:
        is_spent = self._spent >= self._seconds
        self.was_overrun |= is_spent
        return not is_spent

    @contextmanager
    def spending(self) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self._spent += time.perf_counter() - began

    def art(self, make: Callable[[int], pygame.Surface], pixels: int) -> pygame.Surface:
        """For art that is not kept yet. `make` draws it that many times too small."""
        if not self._seconds:  # nothing is being painted
            return pygame.Surface((0, 0))
        # A frame that shows something new has enough to do without one huge drawing.
        must_wait = pixels > _HUGE_PIXELS and not self._is_follow_up
        if pixels < _SMALL_PIXELS or (not must_wait and self.allows_more()):
            with self.spending():
                return make(1)
        self.was_overrun = True
        return pygame.transform.scale_by(make(_COARSENESS), _COARSENESS)
