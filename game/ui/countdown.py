"""A clock on the table that lives on the screen only. It starts full and paused."""

from math import ceil


class Countdown:
    def __init__(self) -> None:
        self.length = 0.0  # seconds; 0 is no clock
        self.spent = 0.0
        self.is_paused = True
        self.applies = False  # whether the game is at a point where the clock counts

    @property
    def seconds_left(self) -> int:
        return max(0, ceil(self.length - self.spent))

    @property
    def has_run_out(self) -> bool:
        return self.applies and self.length > 0 and self.seconds_left == 0

    def advance(self, seconds: float) -> bool:
        """Whether it reads differently now."""
        before = self.seconds_left
        if self.applies and not self.is_paused:
            self.spent += seconds
        return self.seconds_left != before

    def restart(self) -> None:
        self.spent, self.is_paused = 0.0, False
