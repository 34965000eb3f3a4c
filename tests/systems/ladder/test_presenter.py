"""The window and a phone say the same of the same moment."""

import pytest

from game.presentation.forms import Answers
from game.systems.ladder.presenter import PRESENTER, result_headline
from tests.rules.ladder.tables import attempt, clash, do, refusal, table_of
from tests.systems.ladder.scenes.seating import seated, sheet


def told(table, viewer):
    return PRESENTER.headline(table.view(viewer), viewer)


def asked(table, who):
    return list(PRESENTER.questions(table.view(who), who))


def weighed(question, **values):
    blank = {field.key: () for field in question.form.fields}
    return question.forecast(Answers(question.form, blank | values))


def test_only_those_in_a_conflict_are_told_of_it_in_the_second_person():
    table = table_of("ann", "bo", "cy")
    clash(table, [8, 1], ann={"dice": 1}, bo={"dice": 1})
    said = [result_headline(table.view(who), who) for who in ("ann", "bo", "cy", "public", "gm")]
    assert [(each.headline, each.tone) for each in said] == [
        ("You win", "good"),
        ("You lose", "bad"),
        *[("Ann wins", "good")] * 3,
    ]
    assert [each.detail for each in said] == [
        "1 success to 0",
        "0 successes to 1",
        *["1 success to 0"] * 3,
    ]


@pytest.mark.parametrize(("face", "tone"), [(6, "good"), (1, "bad")])
def test_an_obstacles_result_reads_the_same_everywhere(ui, face, tone):
    attempt(seated(ui, dice="typed").table, 1, [face], dice=1)
    said = told(ui.settle().table, "bo")
    assert said == told(ui.table, "ann")
    assert said.tone == tone and {said.headline, said.detail} <= set(ui.texts)


def test_the_same_people_are_waited_for(ui):
    do(seated(ui).table, "obstacle", number=2, who=["ann", "bo"])
    assert told(ui.table, "spy").detail == "Waiting for Ann and Bo"
    assert ui.wait(0).sees("Waiting for Ann and Bo")
    said = told(ui.table, "ann")
    assert (said.headline, said.detail) == ("You and Bo need 2 successes", "Waiting for you and Bo")


def test_a_commitment_has_one_cost_and_one_chance(ui):
    seated(ui).press("3", "1", "A", "2", "D")
    (question,) = asked(ui.table, "ann")
    ahead = weighed(question, abilities=("Rowing",), passions=("My sister",), dice=2)
    assert (ahead.remark, ahead.chances[0].percent) == ("Costs 3 will, leaving 9.", "50%")
    assert ui.sees("Costs 3 will, leaving 9") and ui.sees("exactly 1/2")
    assert question.form.title == "You need 3 successes" and ui.sees("Ann needs 3 successes")


def test_a_passion_beside_forty_dice_is_refused_beforehand_in_the_rules_words(ui):
    do(seated(ui).table, "edit", who="ann", will=50, max_will=50)
    ui.wait(0).press("3", "1", "4", "0", "D")
    why = refusal(ui.table, "commit", who="ann", dice=40, passions=["My sister"])
    (question,) = asked(ui.table, "ann")
    ahead = weighed(question, passions=("My sister",), dice=40)
    assert (ahead.allowed, ahead.remark) == (False, why)
    assert weighed(question, passions=("My sister",), dice=39).allowed
    assert ui.sees(why)
    assert len(ui.press("Enter").settle().view().result.faces) == 40


@pytest.mark.parametrize(("will", "is_offered"), [(1, False), (2, True)])
def test_a_recentre_is_offered_only_to_those_who_can_pay(ui, will, is_offered):
    do(seated(ui, recentre_cost=2).table, "edit", who="ann", will=will, rung=1)
    assert bool(asked(ui.table, "ann")) == is_offered
    assert ui.wait(0).sees("Recentre") == is_offered
    assert ui.press("G").lift().sees("Step inward") == is_offered


@pytest.mark.parametrize("who", ["ann", "spy"])
def test_a_result_outlasts_a_recentre_until_the_gm_goes_on(ui, who):
    table = seated(ui, dice="typed").table
    do(table, "edit", who="spy", rung=1)
    clash(table, [8, 1], ann={"dice": 1}, bo={"dice": 1})
    do(ui.settle().table, "recentre", who=who)
    assert not table.view().result_is_news
    assert ui.settle().sees("1 success") and ui.sees("Wins")
    assert told(table, "bo").headline == "You lose"
    ui.press("S")
    assert not ui.sees("Wins") and told(table, "bo").headline == "Between challenges"


@pytest.mark.parametrize("going_on", [["Space"], ["C", "1", "2", "O", "Enter", "Esc", "K"]])
def test_a_result_that_was_put_away_stays_away(ui, going_on):
    clash(seated(ui, dice="typed").table, [8, 1], ann={"dice": 1}, bo={"dice": 1})
    ui.settle().press(*going_on, "R", "1").settle()
    assert sheet(ui, "ann").rung == 0 and not ui.sees("Wins")


def test_a_result_does_not_come_back_to_a_phone_when_the_next_challenge_is_called_off(ui):
    table = seated(ui, dice="typed").table
    clash(table, [8, 1], ann={"dice": 1}, bo={"dice": 1})
    do(ui.settle().table, "obstacle", number=2, who=["ann"])
    do(table, "call_off")
    assert told(table, "bo").headline == "Between challenges"


def test_a_sheet_reads_the_same_on_the_desk_a_phone_and_the_recap(ui):
    do(seated(ui).table, "lose", who="ann", resource="Rope")
    card = PRESENTER.card(ui.view("ann"), "ann")
    parts = {part.title: [entry.text for entry in part.entries] for part in card.parts}
    rows = dict(PRESENTER.sheet_rows(sheet(ui, "ann")))
    assert parts["Resources"] == rows["Resources"] == ["Rope (lost)"]
    assert [", ".join(parts.pop("Ladder"))] == rows["Ladder"]
    assert {" · ".join(texts) for texts in parts.values()} <= set(ui.press("G").lift().texts)
