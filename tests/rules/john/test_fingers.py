"""Open bids, of which only the highest is recorded."""

import pytest

from game import IllegalAction
from tests.rules.john.games import bidding, bids, do, wills


@pytest.mark.parametrize(
    ("secret", "winner", "left"), [(2, "ann", [7, 7, 10]), (4, "cy", [10, 7, 6])]
)
def test_the_highest_shown_still_has_to_beat_a_secret_bid(secret, winner, left):
    table = do(bidding(), "fingers", highest=["ann"], amount=3, lower=["bo"])
    assert table.view().waiting == ("cy",)
    assert (bids(table, cy=secret).view().controller, wills(table)) == (winner, left)


@pytest.mark.parametrize(
    ("highest", "amount", "lower", "cause"),
    [
        ([], 1, ["bo"], "Name the Voice"),
        (["ann"], 1, ["ann"], "only one number"),
        (["ann", "bo"], 8, [], "Bo does not have that much"),
        (["ann"], -1, [], "negative"),
        (["ann"], 1, ["cy"], "already bid"),
    ],
)
def test_a_refusal_seals_nothing(highest, amount, lower, cause):
    table = bids(bidding(), cy=0)
    with pytest.raises(IllegalAction, match=cause):
        do(table, "fingers", highest=highest, amount=amount, lower=lower)
    assert table.view().waiting == ("ann", "bo")
