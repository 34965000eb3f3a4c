"""A view says beforehand what the rules would refuse, in the same words."""

import pytest

from game.rules.ladder.actions import Commit
from tests.rules.ladder.tables import do, refusal, table_of


@pytest.mark.parametrize(
    ("will", "one_die", "traits", "most"),
    [
        (0, False, {"passions": ("My sister",)}, 0),
        (12, False, {"abilities": ("Rowing", "Chess")}, 10),
        (50, False, {}, 40),
        (50, False, {"passions": ("My sister", "The harbour")}, 38),
        (50, True, {"passions": ("My sister", "The harbour")}, 39),
    ],
)
def test_the_most_dice_can_be_bought_and_one_more_cannot(will, one_die, traits, most):
    table = table_of("ann", one_passion_die=one_die)
    do(table, "set_will", who="ann", will=will)
    do(table, "obstacle", number=3, who=["ann"])
    view = table.view("ann")
    assert {view.most_dice(Commit("ann", dice, **traits)) for dice in (0, 3, 99)} == {most}
    why = refusal(table, "commit", who="ann", dice=most + 1, **traits)
    assert view.commit_refusal(Commit("ann", most + 1, **traits)) == why
    assert not view.commit_refusal(Commit("ann", most, **traits))
    do(table, "commit", who="ann", dice=most, **traits)


@pytest.mark.parametrize(("rung", "will", "busy"), [(0, 5, False), (1, 0, False), (1, 5, True)])
def test_a_view_knows_why_a_recentre_would_be_refused(rung, will, busy):
    table = table_of("ann")
    do(table, "edit", who="ann", rung=rung, will=will)
    if busy:
        do(table, "obstacle", number=3, who=["ann"])
    assert table.view("ann").recentre_refusal("ann") == refusal(table, "recentre", who="ann")


def test_the_last_will_buys_a_recentre():
    table = table_of("ann")
    do(table, "edit", who="ann", rung=-1, will=1)
    assert not table.view("ann").recentre_refusal("ann")
    do(table, "recentre", who="ann")
