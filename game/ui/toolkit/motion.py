"""Animation time, which settings can speed up or stop and any key can skip."""

from collections.abc import Hashable

from game.files.settings import Settings
from game.ui.toolkit.allowance import Allowance
from game.ui.toolkit.flight import Flight
from game.ui.toolkit.geometry import Point
from game.ui.toolkit.idle import Idle

_SKIP_SECONDS = 10


class Motion:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.now = 0.0
        self.flight = Flight()
        self.allowance = Allowance()
        self.idle = Idle(settings)
        self.is_moving = False  # whether the frame just drawn needs another after it

    def advance(self, seconds: float) -> None:
        self.idle.advance(seconds)
        self.now += seconds * self._settings.animation_speed / 100

    def skip(self) -> None:
        self.now += _SKIP_SECONDS

    def progress(self, since: float, seconds: float) -> float:
        """From 0 to 1. Asking before the end keeps the frames coming."""
        share = self.share(since, seconds)
        self.is_moving = self.is_moving or share < 1
        return share

    def share(self, since: float, seconds: float) -> float:
        if self._settings.reduced_motion or self.now >= since + seconds:
            return 1.0
        return max(0.0, (self.now - since) / seconds)


def eased(share: float) -> float:
    return 1 - (1 - share) ** 3


class Change:
    """Watches a value from frame to frame. Its first value is not a change, and nor is None."""

    def __init__(self, seconds: float = 0.5) -> None:
        self._seconds = seconds
        self._since: float | None = None
        self._value: Hashable = None

    def progress(self, motion: Motion, value: Hashable) -> float:
        """From 0 just after the value changed, to 1."""
        if self._since is None or value is None:
            self._since = float("-inf")
        elif value != self._value:
            self._since = motion.now
        self._value = value
        return motion.progress(self._since, self._seconds)


class Glide:
    """A point that slides to wherever it is told to be."""

    def __init__(self, seconds: float = 0.6) -> None:
        self._change = Change(seconds)
        self._start: Point = (0, 0)
        self._at: Point = (0, 0)
        self._target: Point | None = None

    def toward(self, motion: Motion, target: Point) -> Point:
        if target != self._target:
            self._start, self._target = self._at, target
        share = eased(self._change.progress(motion, target))
        (x, y), (to_x, to_y) = self._start, target
        self._at = target if share == 1 else (x + (to_x - x) * share, y + (to_y - y) * share)
        return self._at
