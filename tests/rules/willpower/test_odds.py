from fractions import Fraction
from itertools import product

import pytest
from icepool import Reroll, d6

from game.rules.willpower.odds import (
    OUTCOMES,
    SUCCEEDS_ON,
    SUCCESSES,
    check_odds,
    contest_odds,
    harm,
    outcome_of,
    success_chance,
)


def test_worked_example_a_plain_roll_makes_five_or_more_one_time_in_three():
    assert success_chance() == Fraction(1, 3)


@pytest.mark.parametrize(("modifier", "spend"), list(product(range(-2, 3), range(3))))
def test_check_odds_equal_icepools(modifier, spend):
    totals = (d6 + modifier + spend).clip(2, 8)
    expected = {name: totals.probability(total) for total, name in enumerate(OUTCOMES, start=2)}
    assert check_odds(modifier, spend) == expected


@pytest.mark.parametrize(("ours", "theirs"), list(product(range(-2, 5), (-2, 0, 4))))
def test_contest_odds_equal_icepools(ours, theirs):
    margin = (d6 + ours) - (d6 + theirs)
    won = margin.map(lambda lead: lead > 0 if lead else Reroll)
    odds = contest_odds(ours, theirs)
    assert (odds.win, odds.lose) == (won.probability(True), won.probability(False))
    assert odds.tie_per_throw == margin.probability(0)


def test_five_is_the_lowest_success():
    assert SUCCEEDS_ON == min(total for total in range(12) if outcome_of(total) in SUCCESSES) == 5


def test_a_wound_stops_at_no_will_and_then_takes_the_figure_out():
    harms = [harm("medium", will) for will in (3, 2, 1, 0)]
    assert harms == [(2, False), (2, True), (1, True), (0, True)]
