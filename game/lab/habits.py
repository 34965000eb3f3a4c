"""How each temper spends will in the games that have no bidding."""

from collections.abc import Sequence
from math import ceil
from random import Random

from msgspec import Struct

HOPELESS = 0.15


class Habit(Struct, frozen=True, kw_only=True):
    aim: tuple[float, float]  # the range of chances that it tries to buy
    purse: float = 1.0  # the most that it spends at once, as a share of what it has
    stubborn: bool = False  # never steps back to the centre, and never gives up a belief

    def spend(self, chances: Sequence[float], will: int, rng: Random) -> int:
        """The least that reaches its aim, or else the best that it can afford."""
        aim, affordable = rng.uniform(*self.aim), chances[: ceil(will * self.purse) + 1]
        enough = min(aim, max(affordable))
        return 0 if enough < HOPELESS else next(n for n, c in enumerate(affordable) if c >= enough)


HABITS = {
    "hothead": Habit(aim=(0.7, 0.9), stubborn=True),
    "miser": Habit(aim=(0.4, 0.6), purse=1 / 4),
    "schemer": Habit(aim=(0.6, 0.8), purse=1 / 2),
    "gambler": Habit(aim=(0.1, 0.9), stubborn=True),
    "worrier": Habit(aim=(0.85, 0.95)),
}
