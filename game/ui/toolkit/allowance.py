"""The time that one frame may spend on fine work which a rough version can stand in for."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

_SECONDS = 0.008
_GROWTH = 1.05
_SMALL_PIXELS = 120_000
_COARSENESS = 3


class Allowance:
    def __init__(self, after: "Allowance | None" = None) -> None:
        # It grows while frames stay rough, or art that outgrows its cache would never be finished.
        self._seconds: float = after._seconds * _GROWTH if after and after.was_overrun else _SECONDS
        self.was_overrun: bool = False  # something in the frame is rough, so another must follow
        self._spent = 0.0

    def allows_more(self) -> bool:
        self.was_overrun = self._spent >= self._seconds
        return not self.was_overrun

    @contextmanager
    def spending(self) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self._spent += time.perf_counter() - began

    def art(self, make: Callable[[int], pygame.Surface], pixels: int) -> pygame.Surface:
        """For art that is not kept yet. `make` draws it that many times too small."""
        if pixels < _SMALL_PIXELS or self.allows_more():
            with self.spending():
                return make(1)
        return pygame.transform.scale_by(make(_COARSENESS), _COARSENESS)
