"""A game's public past, looked up by step without going through all of it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from game.rules.vocabulary import PUBLIC
from game.table.history import History


class Past:
    def __init__(self, history: History) -> None:
        self._history = history
        self.last = len(history.steps) - 1

    def after(self, step: int) -> Any:
        """The public view once this step was taken."""
        return self._history.system.view(self._history.steps[step].after, PUBLIC)

    def first_when(self, holds: Callable[[Any], bool], among: Sequence[int]) -> int:
        """For something that goes on holding once it does. One past the end if it never does."""
        return among[0] + bisect_left(among, True, key=lambda step: holds(self.after(step)))

    def changes(self, steps: range) -> Iterator[tuple[Any, Any]]:
        """The views either side of each change that followed one of these steps, newest first."""
        after = self.after(steps.stop)
        for step in reversed(steps):
            before = self.after(step)
            if before != after:
                yield before, after
            after = before
