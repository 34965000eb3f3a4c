from fractions import Fraction
from math import comb

import icepool
from hypothesis import given
from hypothesis import strategies as st

from game.rules.ladder.odds import (
    Pool,
    conflict_odds,
    likeliest_successes,
    most_successes,
    obstacle_chance,
    success_chances,
)

pools = st.builds(
    Pool,
    dice=st.integers(0, 12),
    size=st.sampled_from([4, 6, 8, 10, 12]),
    automatic=st.integers(0, 3),
    talents=st.integers(0, 1),
)
sides = st.lists(pools, min_size=1, max_size=3)


def successes(side):
    hit = {pool.size: icepool.d(pool.size).map(lambda face: int(face >= 4)) for pool in side}
    return sum((pool.dice @ hit[pool.size] + pool.automatic for pool in side), icepool.Die([0]))


def test_the_worked_attempt_is_an_even_chance():
    assert obstacle_chance(3, [Pool(dice=3, automatic=1)]) == Fraction(1, 2)


@given(sides, st.integers(1, 20))
def test_obstacle_odds_equal_icepool_s(side, number):
    total = successes(side)
    assert obstacle_chance(number, side) == total.probability(">=", number)
    chances = success_chances(side)
    assert chances == [total.probability(count) for count in range(len(chances))]
    assert chances[likeliest_successes(side)] == max(chances)
    assert most_successes(side) == total.max_outcome()


@given(sides, sides)
def test_conflict_odds_equal_icepool_s(ours, theirs):
    talents = sum(pool.talents for pool in ours) - sum(pool.talents for pool in theirs)
    margin = (successes(ours) - successes(theirs)).map(lambda lead: lead or talents)
    odds = conflict_odds(ours, theirs)
    assert [odds.win, odds.tie, odds.lose] == [margin.probability(x, 0) for x in (">", "==", "<")]


def test_the_largest_conflicts_are_exact():
    level = Fraction(comb(2400, 1200), 2**2400)
    odds = conflict_odds([Pool(40, 6)] * 30, [Pool(40, 6)] * 30)
    assert (odds.win, odds.tie) == ((1 - level) / 2, level)
    mixed = [Pool(40, size) for size in (4, 6, 8, 10, 12)] * 6
    odds = conflict_odds(mixed, mixed)
    assert odds.win == odds.lose
    assert odds.tie == sum(chance**2 for chance in success_chances(mixed))
