"""Averages over simulated games, and how far chance may have moved them.

The characters of one game are not independent, so the game is the unit: each adds a part and a
whole to a ratio. Ratios from the same seeds move together, so a difference is paired game by game.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from statistics import NormalDist

CONFIDENCE = 0.95
FEWEST_GAMES = 20  # with fewer, an average is too far from normal for its margin to be trusted

Count = tuple[float, float]  # a part, and the whole that it is out of


def students_t(freedom: int) -> float:
    """The two-sided critical value, by Fisher's expansion: right to 0.001 from 10 degrees up."""
    z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
    first, second = (z**3 + z) / 4, (5 * z**5 + 16 * z**3 + 3 * z) / 96
    third = (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384
    return z + first / freedom + second / freedom**2 + third / freedom**3


class Ratios:
    """Several ratios, measured on the same games. Its size does not grow with their number."""

    def __init__(self, count: int) -> None:
        self.games = 0
        self._sums = [0.0] * (2 * count)
        self._products = [[0.0] * (2 * count) for _ in self._sums]

    def add(self, counts: Sequence[Count]) -> None:
        numbers = [number for count in counts for number in count]
        self.games += 1
        for at, (number, row) in enumerate(zip(numbers, self._products, strict=True)):
            self._sums[at] += number
            row[:] = [total + number * other for total, other in zip(row, numbers, strict=True)]

    def value(self, which: int) -> float | None:
        part, whole = self._sums[2 * which : 2 * which + 2]
        return part / whole if whole else None

    def margin(self, signs: Mapping[int, int]) -> float | None:
        """Of a ratio, as in {0: 1}, or of a difference, as in {0: -1, 1: 1}: the delta method."""
        weights: dict[int, float] = {}
        for which, sign in signs.items():
            value, whole = self.value(which), self._sums[2 * which + 1]
            if value is None or self.games < FEWEST_GAMES:
                return None
            weights |= {2 * which: sign / whole, 2 * which + 1: -sign * value / whole}
        squares = sum(
            one * other * self._products[row][column]
            for row, one in weights.items()
            for column, other in weights.items()
        )
        variance = max(0.0, round(squares, 12)) * self.games / (self.games - 1)
        return students_t(self.games - 1) * sqrt(variance)

    @property
    def unseen_share(self) -> float:
        """How common something may be that happened in none of the games."""
        return float(1 - (1 - CONFIDENCE) ** (1 / self.games))
