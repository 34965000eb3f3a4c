import threading

import pytest

from game import IllegalAction
from game.phones.questions import TOO_LATE
from tests.phones.tables import PLAYERS, table_of


def others_bid(table, amount):
    for who in table.view().waiting:
        table.act({"do": "bid", "who": who, "amount": amount})


def percents(forecast):
    return {chance["label"]: chance["percent"] for chance in forecast["chances"]}


@pytest.fixture
def bo(room):
    handset = room.seat("bo")
    room.table.act({"do": "wake"})
    return handset.catch_up()


def test_everybody_bids_at_once_and_only_the_winner_pays(room):
    handsets = [room.seat(who) for who in PLAYERS]
    room.table.act({"do": "wake"})
    questions = [handset.question for handset in handsets]
    for amount, handset, question in zip((0, 3, 2, 1), handsets, questions, strict=True):
        handset.send({"say": "answer", "prompt": question["id"], "values": {"amount": amount}})
    room.until(lambda: room.table.view().controller == "bo")
    assert [handset.catch_up().screen["me"]["will"] for handset in handsets] == [10, 4, 10, 10]


def test_actions_reach_the_table_only_in_a_tick_on_the_callers_thread(room, bo):
    threads = []
    room.table.watchers.append(lambda: threads.append(threading.current_thread()))
    bo.answer(bo.question, amount=1)
    assert threads == [threading.current_thread()]


def test_a_repeated_answer_counts_once_and_never_in_the_next_bid(room, bo):
    first = bo.question
    bo.answer(first, amount=3)
    bo.answer(first, amount=3)
    others_bid(room.table, 0)
    room.table.act({"do": "hurt"})
    bo.answer(first, amount=3)
    assert bo.refusals == [TOO_LATE, TOO_LATE]
    assert "bo" in room.table.view().waiting
    assert bo.screen["me"]["will"] == 4


def test_a_late_answer_misses_a_bid_that_closed_and_reopened_between_two_ticks(room, bo):
    room.table.act({"do": "award_control", "who": "ann", "amount": 0})
    room.table.act({"do": "hurt"})
    slow = bo.question
    room.table.act({"do": "award_control", "who": "ann", "amount": 0})
    room.table.act({"do": "hurt"})
    bo.answer(slow, amount=3)
    assert bo.refusals == [TOO_LATE]


def test_undo_and_redo_never_bring_an_id_back(room, bo):
    ids = []
    for _ in range(3):
        ids.append(bo.question["id"])
        bo.answer(bo.question, amount=1)
        room.table.undo()
    room.table.undo()
    room.table.redo()
    assert len({*ids, bo.question["id"]}) == 4


def test_other_peoples_bids_leave_a_question_standing(room, bo):
    question = bo.question
    room.table.act({"do": "bid", "who": "ann", "amount": 1})
    room.table.undo()
    assert bo.question == question


@pytest.mark.parametrize(
    "values",
    [{}, {"amount": 8}, {"amount": -1}, {"amount": "3"}, {"amount": 10**30}, {"amount": []}],
)
def test_an_answer_that_does_not_fit_is_refused_and_can_be_mended(room, bo, values):
    question = bo.question
    bo.answer(question, **values)
    assert len(bo.refusals) == 1
    bo.answer(question, amount=7)
    assert room.table.view("gm").characters["bo"].bid == 7


def test_nothing_is_sent_or_taken_while_dice_are_in_the_air(room, bo):
    table, ann = room.table, room.seat("ann")
    table.act({"do": "award_control", "who": "bo", "amount": 0})
    table.act({"do": "call_roll", "skilled": True})
    table.paced = True
    spend, show = bo.question, ann.catch_up().offer("will")
    heard = len(bo.heard), len(ann.heard)
    bo.answer(spend, amount=1)
    ann.answer(show)
    assert table.tumble
    assert (len(bo.catch_up().heard), len(ann.catch_up().heard)) == heard
    table.land()
    assert table.view().characters["ann"].will is None
    assert bo.catch_up().screen["banner"]["faces"][0]["face"] == table.view().result.faces[0]
    assert table.view().characters["ann"].will == 10


def test_odds_are_shown_before_will_is_spent(room, bo):
    room.table.act({"do": "award_control", "who": "bo", "amount": 0})
    room.table.act({"do": "call_roll"})
    odds = [percents(bo.weigh(bo.question, amount=amount))["Success"] for amount in (0, 2, 5)]
    assert odds == ["17%", "50%", "100%"]
    assert bo.screen["me"]["will"] == 7


def test_a_part_of_a_sheet_can_be_shown_and_hidden(room, bo):
    bo.answer(bo.offer("Skills"))
    assert room.table.view().characters["bo"].shown == ("skills",)
    bo.answer(bo.offer("Skills"))
    assert room.table.view().characters["bo"].shown == ()


@pytest.mark.parametrize(("agreed", "score"), [(True, 2), (False, 0)])
def test_a_claim_scores_only_if_the_gm_agrees(room, bo, agreed, score):
    offer = bo.offer("hand")
    bo.answer(offer, note="The escalator")
    bo.answer(offer, note="The escalator")
    (claim,) = room.phones.claims
    assert (claim.who, claim.made.note, claim.after) == ("bo", "The escalator", "John wakes")
    assert room.table.view("gm").characters["bo"].score == 0
    room.phones.settle(claim, agreed=agreed)
    assert room.table.view("gm").characters["bo"].score == score
    assert (room.phones.claims, bo.catch_up().screen["claims"]) == ([], 0)
    assert ("agrees" in bo.said("told")[0]["text"]) == agreed


@pytest.mark.parametrize(("steering", "phase"), [("ann", "playing"), ("bo", "bidding")])
def test_a_claim_starts_a_bid_only_if_its_voice_had_control_at_the_time(room, bo, steering, phase):
    room.table.act({"do": "award_control", "who": steering, "amount": 0})
    bo.answer(bo.catch_up().offer("hand"), note="")
    room.table.act({"do": "hurt"})
    room.table.act({"do": "award_control", "who": "bo", "amount": 0})
    room.phones.settle(room.phones.claims[0], agreed=True)
    assert (room.table.view().phase, room.table.view("bo").characters["bo"].score) == (phase, 2)
    assert any(line.startswith("Bo scores 2 points") for line in room.table.log("bo"))


def test_a_claim_sent_as_control_arrives_is_not_taken_for_one_made_in_control(room, bo):
    during_the_bid = bo.offer("hand")
    room.table.act({"do": "award_control", "who": "bo", "amount": 0})
    bo.answer(during_the_bid, note="")
    assert (bo.refusals, bo.offer("hand")["draft"]) == ([TOO_LATE], during_the_bid["draft"])


def test_an_agreed_claim_waits_again_while_its_point_is_undone(room, bo):
    bo.answer(bo.offer("hand"), note="The escalator")
    room.phones.settle(room.phones.claims[0], agreed=True)
    room.table.undo()
    assert (bo.catch_up().screen["claims"], bo.screen["verdicts"]) == (1, [])
    room.table.redo()
    assert (bo.catch_up().screen["claims"], len(bo.screen["verdicts"])) == (0, 1)
    room.table.undo()
    room.phones.settle(room.phones.claims[0], agreed=False)
    (verdict,) = bo.catch_up().screen["verdicts"]
    assert (room.phones.claims, verdict["text"]) == ([], "“The escalator”: not this time.")


def test_a_second_button_that_the_form_lacks_is_refused(room, bo):
    bo.send({"say": "answer", "prompt": bo.question["id"], "values": {"amount": 1}, "other": True})
    assert bo.catch_up().refusals == ["That answer does not fit the question."]


def test_a_claim_that_cannot_be_granted_yet_is_kept(room, bo):
    room.table.act({"do": "award_control", "who": "bo", "amount": 0})
    room.table.act({"do": "call_roll"})
    bo.answer(bo.catch_up().offer("hand"), note="")
    with pytest.raises(IllegalAction, match="Finish the roll"):
        room.phones.settle(room.phones.claims[0], agreed=True)
    assert len(room.phones.claims) == 1


def test_an_obstacle_from_the_rulebook(open_room):
    room = open_room(table_of("ladder", dice="typed"))
    bo = room.seat("bo")
    room.table.act({"do": "obstacle", "number": 3, "who": ["bo"]})
    effort = {"abilities": ["Old maps"], "passions": ["My brother walks free"], "dice": 2}
    assert percents(bo.weigh(bo.question, **effort)) == {"Overcome": "50%"}
    assert not bo.weigh(bo.question, **{**effort, "dice": 12})["allowed"]
    bo.answer(bo.question, **effort)
    assert bo.screen["me"]["will"] == 9
    room.table.act({"do": "faces", "faces": [4, 2, 6]})
    assert bo.catch_up().screen["banner"]["headline"] == "Overcome"
    assert bo.screen["me"]["will"] == 12


def test_a_conflicts_odds_use_the_other_side_only_when_it_is_open(open_room):
    room = open_room("ladder")
    bo = room.seat("bo")
    effort = {"approach": ["violence"], "abilities": [], "passions": [], "dice": 1}
    seen = []
    for in_the_open in (False, True):
        room.table.act({"do": "conflict", "sides": [["bo"], ["spy"]], "open": in_the_open})
        room.table.act({"do": "commit", "who": "spy", "approach": "violence"})
        seen.append(percents(bo.weigh(bo.question, **effort)))
        room.table.act({"do": "call_off"})
    assert seen == [
        {"1+ successes": "62%", "2+ successes": "0%", "3+ successes": "0%"},
        {"Win": "62%", "Stalemate": "38%", "Lose": "0%"},
    ]


def test_a_doubled_tap_recentres_one_rung(open_room):
    room = open_room("ladder")
    bo = room.seat("bo")
    room.table.act({"do": "edit", "who": "bo", "rung": 2})
    step = bo.catch_up().offer("hand")
    bo.answer(step)
    bo.answer(step)
    assert (room.table.view().characters["bo"].violence, bo.screen["me"]["will"]) == (10, 11)


def test_a_challenged_belief_can_be_kept_from_the_phone(open_room):
    room = open_room(table_of("willpower", house_rules={"dissonance": True}))
    bo = room.seat("bo")
    room.table.act({"do": "check", "who": "bo", "belief": "Luck favours me", "challenged": True})
    odds = percents(bo.weigh(bo.question, amount=2))
    assert (odds["Simple success"], odds["Success with added benefits"]) == ("17%", "0%")
    bo.answer(bo.question, amount=2)
    bo.answer(bo.offer("hand"))
    assert room.table.view().characters["bo"].beliefs[2].standing == "refused"
