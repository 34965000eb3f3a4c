"""Exact odds, which screens and bots may use without seeing a state."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from math import comb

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


def _ways(pools: Iterable[Pool]) -> list[int]:
    """How many equally likely throws give 0, 1, 2... successes."""
    dice: Counter[int] = Counter()
    automatic = 0
    for pool in pools:
        dice[pool.size] += pool.dice
        automatic += pool.automatic
    misses = SUCCEEDS_ON - 1
    ways = [1]
    for size, count in dice.items():
        combined = [0] * (len(ways) + count)
        for hits in range(count + 1):
            these = comb(count, hits) * (size - misses) ** hits * misses ** (count - hits)
            for earlier, those in enumerate(ways):
                combined[earlier + hits] += these * those
        ways = combined
    return [0] * automatic + ways


def success_chances(pools: Iterable[Pool]) -> list[Fraction]:
    """The chance of exactly 0, 1, 2... successes in all."""
    ways = _ways(pools)
    total = sum(ways)
    return [Fraction(count, total) for count in ways]


def obstacle_chance(number: int, pools: Iterable[Pool]) -> Fraction:
    """The chance that the pools together reach the number."""
    ways = _ways(pools)
    return Fraction(sum(ways[max(number, 0) :]), sum(ways))


def conflict_odds(ours: Sequence[Pool], theirs: Sequence[Pool]) -> ConflictOdds:
    our_ways, their_ways = _ways(ours), _ways(theirs)
    fewer = [0, *accumulate(their_ways)]
    total = sum(our_ways) * fewer[-1]
    ahead = sum(ways * fewer[min(hits, len(their_ways))] for hits, ways in enumerate(our_ways))
    level = sum(one * other for one, other in zip(our_ways, their_ways, strict=False))
    lead = sum(pool.talents for pool in ours) - sum(pool.talents for pool in theirs)
    win = Fraction(ahead + (level if lead > 0 else 0), total)
    tie = Fraction(level if lead == 0 else 0, total)
    return ConflictOdds(win, tie, 1 - win - tie)
