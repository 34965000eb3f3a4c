"""The time that one frame may spend on fine work which a rough version can stand in for."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

_SECONDS = 0.008


class Allowance:
    def __init__(self) -> None:
        self.was_overrun = False  # something in the frame is rough, so another must follow
        self._spent = 0.0

    def allows_more(self) -> bool:
        self.was_overrun = self._spent >= _SECONDS
        return not self.was_overrun

    @contextmanager
    def spending(self) -> Iterator[None]:
        began = time.perf_counter()
        yield
        self._spent += time.perf_counter() - began
