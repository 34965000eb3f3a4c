from collections import Counter
from fractions import Fraction

import icepool
import pytest

from game import IllegalAction
from game.rules.john.odds import success_chance
from tests.rules.john.games import (
    bidding,
    bids,
    do,
    drain,
    faces,
    playing,
    seat,
    seated,
    wills,
)


def refused(table, verb, match=None, **fields):
    with pytest.raises(IllegalAction, match=match):
        do(table, verb, **fields)


def test_two_skills_bring_ten_willpower_and_three_bring_seven():
    assert wills(bidding()) == [10, 7, 10]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"skills": ["One"]}, "two or three"),
        ({"skills": list("abcd")}, "two or three"),
        ({"skills": ["One", " "]}, "blank"),
        ({"value": 0}, "1 to 3"),
        ({"value": 4}, "1 to 3"),
        ({"obsession": "x" * 501}, "500"),
        ({"name": "x" * 61}, "60"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(sheet, cause):
    with pytest.raises(IllegalAction, match=cause):
        seat(seated(), "dee", **sheet)


@pytest.mark.parametrize("who", ["gm", "public", "ann", ""])
def test_ids_are_unique_and_never_a_viewer(who):
    with pytest.raises(IllegalAction):
        seat(seated(), who, "Dee")


def test_a_thirteenth_voice_is_refused():
    table = seated()
    for number in range(9):
        seat(table, f"v{number}")
    with pytest.raises(IllegalAction, match="12 Voices"):
        seat(table, "last")


def test_losing_bidders_keep_their_willpower():
    assert wills(bids(bidding(), ann=4, bo=5, cy=0)) == [10, 2, 10]


def test_when_all_bid_zero_all_roll_off_and_nobody_pays():
    table = faces(bids(bidding(), cy=0, bo=0, ann=0), 6, 1, 6)
    assert table.view().roll_off == ("ann", "cy")
    assert faces(table, 1, 2).view().controller == "cy"
    assert wills(table) == [10, 7, 10]


def test_roll_offs_are_even_across_seats():
    games = (bids(bidding(dice="auto", seed=seed), ann=0, bo=0, cy=0) for seed in range(1500))
    wins = Counter(table.view().controller for table in games)
    assert all(440 < wins[who] < 560 for who in ("ann", "bo", "cy"))


def test_a_voice_bids_once_and_within_its_means():
    table = bids(bidding(), ann=1)
    refused(table, "bid", "already", who="ann", amount=2)
    refused(table, "bid", "negative", who="bo", amount=-1)
    refused(table, "bid", r"^\D*$", who="bo", amount=8)


def test_a_voice_answers_only_for_itself():
    table = bidding()
    refused(table, "bid", "itself", by="ann", who="bo", amount=1)
    refused(table, "hurt", "Only the GM", by="ann")
    refused(table, "bid", "no seat", by="public", who="bo", amount=1)


def test_the_voice_in_control_stays_so_and_pays_again():
    table = bids(do(playing("ann", 2), "hurt"), ann=3, bo=1)
    assert table.view().controller == "ann"
    assert wills(bids(table, cy=0)) == [5, 7, 10]


def test_more_triggers_and_a_newcomer_keep_the_bids_already_in():
    table = bids(do(playing(), "hurt"), ann=3)
    seat(do(do(table, "hurt"), "complete", who="ann"), "dee")
    assert table.view().waiting == ("bo", "cy", "dee")
    assert bids(table, bo=0, cy=0, dee=2).view().phase == "playing"
    assert wills(table) == [7, 7, 10, 10]


def test_lowering_will_lowers_a_bid_that_it_no_longer_covers():
    table = do(bids(bidding(), ann=9), "set_will", who="ann", will=2)
    assert bids(table, bo=3, cy=0).view().controller == "bo"


@pytest.mark.parametrize("skilled", [True, False])
@pytest.mark.parametrize("spend", range(8))
def test_odds_match_icepool_and_the_rules_themselves(skilled, spend):
    expected = (icepool.d6 + spend >= (3 if skilled else 6)).probability(True)
    successes = 0
    for face in range(1, 7):
        table = do(playing(), "attempt", skilled=skilled, spend=spend)
        assert bool(table.view().throw) == (expected < 1)
        successes += (faces(table, face) if expected < 1 else table).view().result.success
        assert wills(table)[0] == 10 - spend
    assert success_chance(skilled, spend) == expected == Fraction(successes, 6)


def test_nothing_starts_a_bid_while_a_roll_is_pending():
    table = do(playing(), "call_roll", skilled=True)
    for verb in ("hurt", "call_bid", "lull", "attempt"):
        refused(table, verb, "Finish the roll")
    refused(table, "complete", who="ann")
    refused(table, "spend", "in control", by="bo", who="bo", amount=1)
    do(do(table, "complete", who="bo"), "spend", by="ann", who="ann", amount=1)
    assert faces(table, 2).view().result.success


@pytest.mark.parametrize(
    ("sleep_on", "face", "asleep"), [(4, 3, 0), (4, 4, 1), (5, 4, 0), (1, 1, 1)]
)
def test_sleep_gives_everyone_a_point_with_no_cap(sleep_on, face, asleep):
    view = faces(table := do(playing(sleep_on=sleep_on), "lull"), face).view()
    assert (view.phase, view.controller) == (("asleep", None) if asleep else ("playing", "ann"))
    assert wills(table) == [10 + asleep, 7 + asleep, 10 + asleep]


def test_waking_starts_a_bid_and_death_in_his_sleep_bars_nobody():
    table = do(faces(do(playing(), "lull"), 6), "complete", who="ann")
    assert do(table, "wake").view().phase == "bidding"
    table.undo()
    assert do(do(table, "kill"), "reveal").view().winners == ("ann",)


def test_a_roll_bought_with_the_last_point_is_finished_first():
    table = do(drain(playing(), ann=1), "attempt", skilled=True, spend=1)
    assert table.view().phase == "playing"
    view = faces(table, 6).view()
    assert (view.phase, view.result.success) == ("over", True)


def test_after_the_end_the_gm_still_scores_prices_and_records_a_death():
    table = bids(drain(bidding(), ann=1), ann=1, bo=0, cy=0)
    assert table.view().phase == "over"
    do(do(do(table, "complete", who="ann"), "complete", who="bo"), "edit", who="bo", value=2)
    assert do(table, "reveal").view().winners == ("ann", "bo")
    refused(table, "kill", "Undo the reveal")
    table.undo()
    assert do(do(table, "kill"), "reveal").view().winners == ("bo",)


def test_nobody_wins_if_no_eligible_voice_scored():
    table = do(do(playing(), "complete", who="ann"), "kill")
    assert table.view().winners is None
    assert do(table, "reveal").view().winners == ()


def test_an_absent_voice_neither_bids_nor_keeps_the_game_alive_but_its_score_stands():
    table = do(do(drain(playing(), ann=1, cy=5), "complete", who="cy"), "leave", who="cy")
    assert bids(do(table, "hurt"), ann=1, bo=0).view().phase == "over"
    assert do(table, "reveal").view().winners == ("cy",)


def test_control_is_bid_for_when_its_holder_leaves():
    view = do(playing(), "leave", who="ann").view()
    assert (view.phase, view.controller, view.waiting) == ("bidding", None, ("bo", "cy"))


def test_last_turn_plays_on_until_a_bid_would_start():
    table = bids(drain(bidding(last_turn=True), ann=2), ann=2, bo=0, cy=0)
    assert faces(do(table, "attempt"), 6).view().phase == "playing"
    assert faces(do(table, "attempt"), 1).view().phase == "over"


def test_last_turn_is_not_for_a_point_spent_on_a_roll():
    table = do(drain(playing(last_turn=True), ann=2), "attempt", skilled=True, spend=2)
    assert table.view().phase == "over"


def test_free_scoring_allows_other_prices_and_one_off_awards():
    refused(playing(), "complete", "Free scoring", who="bo", points=2)
    table = do(playing(free_scoring=True), "edit", who="bo", value=10)
    do(do(table, "complete", who="bo"), "complete", who="bo", points=0)
    assert do(table, "complete", who="bo", points=4).view("bo").characters["bo"].score == 14


def test_namesakes_can_be_told_apart():
    table = seated()
    seat(table, "ann2", "Ann")
    voices = do(table, "set_will", who="ann2", will=3).view("gm").characters
    assert [(voices[who].label, voices[who].will) for who in ("ann", "ann2")] == [
        ("Ann", 10),
        ("Ann 2", 3),
    ]


@pytest.mark.parametrize("rolling", [False, True])
def test_a_deed_done_under_another_voice_is_silent_though_the_claimant_has_control_now(rolling):
    table = do(playing("ann"), "call_roll") if rolling else playing("ann")
    before = table.view("bo"), table.log("bo")
    do(table, "complete", who="ann", had_control=False)
    assert (table.view("bo"), table.log("bo")) == before
    assert table.view("ann").characters["ann"].score == 2


@pytest.mark.parametrize(("who", "phase"), [("ann", "bidding"), ("bo", "playing")])
def test_a_deed_done_in_control_starts_a_bid_unless_control_has_passed_since(who, phase):
    assert do(playing("ann"), "complete", who=who, had_control=True).view().phase == phase
