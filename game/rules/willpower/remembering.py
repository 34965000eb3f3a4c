"""A large grid is slow to work through and even to hash, but most steps leave it as it was."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

K = TypeVar("K")
T = TypeVar("T")

_KEPT = 4


def remembered(work: Callable[[K], T]) -> Callable[[K], T]:
    """Keeps the answers for the last few objects, which must never change."""
    latest: list[tuple[K, T]] = []

    @wraps(work)
    def recall(given: K) -> T:
        for known, answer in latest:
            if known is given:
                return answer
        answer = work(given)
        latest[:] = [(given, answer), *latest[: _KEPT - 1]]
        return answer

    return recall
