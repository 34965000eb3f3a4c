import pytest

from tests.rules.john.games import bidding, bids, do, faces, playing, wills


def test_a_tied_bid_is_rolled_off_until_one_voice_is_highest():
    table = bids(bidding(), ann=3, bo=3, cy=1)
    assert faces(table, 4, 4).view().throw == (6, 6)
    assert faces(table, 2, 5).view().controller == "bo"
    assert wills(table) == [10, 4, 10]


@pytest.mark.parametrize(
    ("face", "success", "phase"), [(4, True, "playing"), (3, False, "bidding")]
)
def test_an_unskilled_spend_of_two_is_gone_either_way(face, success, phase):
    view = faces(do(playing(), "attempt", skilled=False, spend=2), face).view("ann")
    assert (view.result.success, view.phase, view.characters["ann"].will) == (success, phase, 8)


def test_completing_another_voices_obsession_scores_without_a_bid():
    view = do(do(playing("bo"), "complete", who="ann"), "complete", who="ann").view("gm")
    assert (view.characters["ann"].score, view.phase, view.controller) == (4, "playing", "bo")


def test_the_voice_whose_failed_roll_kills_john_cannot_win():
    table = playing("bo")
    for who in ("ann", "ann", "ann", "bo"):
        do(table, "complete", who=who)
    faces(do(do(table, "award_control", who="ann", amount=1), "attempt"), 1)
    view = do(do(table, "kill"), "reveal").view()
    assert [voice.score for voice in view.characters.values()] == [6, 1, 0]
    assert view.winners == ("bo",)
