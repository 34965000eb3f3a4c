"""Exact odds, which screens and bots may use without seeing a state."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from game.rules.ladder.rungs import OBSTACLE_DIE

SUCCEEDS_ON = 4
HIGHEST_OBSTACLE = 9_999


class Pool(Struct, frozen=True):
    """What one character brings. `automatic` counts every sure success, the talents' too."""

    dice: int = 0
    size: int = OBSTACLE_DIE
    automatic: int = 0
    talents: int = 0


class ConflictOdds(Struct, frozen=True):
    """For the first side. A tie that talents break counts as a win or a loss."""

    win: Fraction
    tie: Fraction
    lose: Fraction


def is_success(face: int) -> bool:
    return face >= SUCCEEDS_ON


def _dice(pools: Iterable[Pool]) -> Counter[Fraction]:
    """How many dice there are with each chance of a success."""
    sizes: Counter[int] = Counter()
    for pool in pools:
        sizes[pool.size] += pool.dice
    return Counter({Fraction(size - SUCCEEDS_ON + 1, size): n for size, n in sizes.items()})


def _times(terms: list[int], miss: int, hit: int) -> list[int]:
    """A polynomial, lowest power first, multiplied by `miss + hit·x`."""
    return [miss * one + hit * lower for one, lower in zip([*terms, 0], [0, *terms], strict=True)]


@lru_cache(maxsize=8)
def _ways(dice: frozenset[tuple[Fraction, int]]) -> tuple[int, ...]:
    """How many equally likely throws give 0, 1, 2... successes.

    They are the terms of P = Π (miss + hit·x)^count, which takes seconds to multiply out for a
    thousand dice. But P' / P = Σ count·hit / (miss + hit·x), or top / bottom, and the terms of
    bottom·P' = top·P give each term of P from the few before it.
    """
    top, bottom, ways = [0], [1], [1]
    for chance, count in dice:
        hit, miss = chance.numerator, chance.denominator - chance.numerator
        top = [
            t + count * hit * b for t, b in zip(_times(top, miss, hit), [*bottom, 0], strict=True)
        ]
        bottom = _times(bottom, miss, hit)
        ways[0] *= miss**count
    for k in range(sum(count for _, count in dice)):
        before = range(min(len(dice), k + 1))
        term = sum((top[j] - bottom[j + 1] * (k - j)) * ways[k - j] for j in before)
        ways.append(term // (bottom[0] * (k + 1)))
    return tuple(ways)


def _spread(pools: Collection[Pool]) -> tuple[int, ...]:
    return (0,) * sum(pool.automatic for pool in pools) + _ways(frozenset(_dice(pools).items()))


def success_chances(pools: Collection[Pool]) -> list[Fraction]:
    """The chance of exactly 0, 1, 2... successes in all."""
    ways = _spread(pools)
    total = sum(ways)
    return [Fraction(count, total) for count in ways]


def likeliest_successes(pools: Collection[Pool]) -> int:
    ways = _spread(pools)
    return ways.index(max(ways))


def most_successes(pools: Iterable[Pool]) -> int:
    return sum(pool.dice + pool.automatic for pool in pools)


def obstacle_chance(number: int, pools: Collection[Pool]) -> Fraction:
    """The chance that the pools together reach the number."""
    ways = _spread(pools)
    return Fraction(sum(ways[max(number, 0) :]), sum(ways))


def conflict_odds(ours: Sequence[Pool], theirs: Sequence[Pool]) -> ConflictOdds:
    """Their misses count as our successes, so the sides are level at the most they can score."""
    misses = Counter({1 - chance: count for chance, count in _dice(theirs).items()})
    ways = _ways(frozenset((_dice(ours) + misses).items()))
    even = most_successes(theirs) - sum(pool.automatic for pool in ours)
    total, ahead = sum(ways), sum(ways[max(even + 1, 0) :])
    level = ways[even] if 0 <= even < len(ways) else 0
    lead = sum(pool.talents for pool in ours) - sum(pool.talents for pool in theirs)
    win = Fraction(ahead + (level if lead > 0 else 0), total)
    tie = Fraction(level if lead == 0 else 0, total)
    return ConflictOdds(win, tie, 1 - win - tie)
