from fractions import Fraction

import pytest

from game import IllegalAction, Table
from game.rules.john.house_rules import JohnRules
from game.rules.john.odds import certain_spend, success_chance
from game.table.live import LiveTable
from game.table.roster import Roster, read_roster
from tests.rules.john.games import do, faces, playing, seat, seated, wills

THREE = ["Hum", "Ride a bus", "Become mayor"]


def with_three(**house_rules):
    table = LiveTable.new("john", 1, "typed", {"three_obsessions": True, **house_rules})
    for who in ("ann", "bo"):
        do(table, "add", id=who, name=who.title(), obsessions=THREE, skills=["Darts", "Soup"])
    return table


def ann(table, viewer="gm"):
    return table.view(viewer).characters["ann"]


def test_starting_will_is_for_voices_made_afterwards_and_a_third_skill_costs_three():
    table = seated(starting_will=4)
    seat(do(table, "set_rule", key="starting_will", value=30), "dee")
    assert wills(table) == [4, 1, 4, 30]


@pytest.mark.parametrize("target", range(2, 7))
@pytest.mark.parametrize(("key", "skilled"), [("skilled_on", True), ("unskilled_on", False)])
def test_a_roll_needs_the_houses_total_and_one_less_is_certain(key, skilled, target):
    rules = JohnRules(**{key: target})
    for face in range(1, 7):
        table = faces(do(playing(**{key: target}), "attempt", skilled=skilled), face)
        assert table.view().result.success == (face >= target)
    assert success_chance(skilled, 0, rules) == Fraction(7 - target, 6)
    assert certain_spend(skilled, rules) == target - 1
    assert do(playing(**{key: target}), "attempt", skilled=skilled, spend=target - 2).view().throw
    result = (
        do(playing(**{key: target}), "attempt", skilled=skilled, spend=target - 1).view().result
    )
    assert (result.success, result.faces, result.needed) == (True, (), target)


def test_three_obsessions_are_worth_one_two_and_three():
    table = do(with_three(), "wake")
    for which in (3, 3, 2):
        do(table, "complete", who="ann", which=which)
    voice = ann(do(table, "complete", who="ann"))
    assert (voice.obsession, voice.value, voice.completions, voice.score) == ("Hum", 1, 4, 9)
    assert [each.completions for each in voice.tallies] == [1, 1, 2]
    assert "Ann scores 3 points for “Become mayor”" in table.log("gm")


def test_any_of_its_own_three_starts_a_bid_for_the_voice_in_control():
    table = do(do(with_three(), "wake"), "award_control", who="ann", amount=0)
    assert do(table, "complete", who="bo", which=3).view().phase == "playing"
    assert do(table, "complete", who="ann", which=2).view().bid_cause == "waver"


def test_showing_turns_up_all_three_and_nothing_of_their_completions():
    table = with_three()
    assert ann(table, "bo").obsessions is None
    voice = ann(do(table, "show", who="ann", part="obsession"), "bo")
    assert (voice.obsessions, voice.tallies) == (tuple(THREE), None)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ({"do": "add", "obsessions": THREE[:2]}, "has three"),
        ({"do": "add", "obsessions": []}, "has three"),
        ({"do": "add", "obsessions": "Hum"}, "obsessions"),
        ({"do": "add", "obsessions": ["Hum", " ", "Fly"]}, "blank"),
        ({"do": "add", "obsessions": THREE, "value": 3}, "leave out"),
        ({"do": "add", "obsession": "Hum", "value": 1}, "has three"),
        ({"do": "complete", "who": "ann", "which": 0}, "from 1 to 3"),
        ({"do": "complete", "who": "ann", "which": 4}, "from 1 to 3"),
        ({"do": "edit", "who": "ann", "which": 2, "value": 3}, "always worth"),
    ],
)
def test_what_does_not_fit_three_obsessions_is_refused(action, cause):
    sheet = {"id": "cy", "name": "Cy", "skills": ["Darts", "Soup"]} if action["do"] == "add" else {}
    with pytest.raises(IllegalAction, match=cause):
        do(with_three(), "wake").act({**sheet, **action})


def test_without_the_rule_a_voice_has_one_obsession():
    with pytest.raises(IllegalAction, match="needs the house rule"):
        do(seated(), "add", id="dee", name="Dee", obsessions=THREE, skills=["Darts", "Soup"])
    with pytest.raises(IllegalAction, match="only one"):
        do(playing(), "complete", who="bo", which=2)


def test_the_gm_corrects_one_of_three_or_gives_an_earlier_voice_its_other_two():
    voice = ann(do(with_three(), "edit", who="ann", which=2, obsession="Skate", completions=2))
    assert (voice.obsessions, voice.score) == (("Hum", "Skate", "Become mayor"), 4)
    table = do(
        do(playing("bo"), "complete", who="ann"), "set_rule", key="three_obsessions", value=True
    )
    assert ann(table).obsessions == ("Pet a dog",)
    voice = ann(do(table, "edit", who="ann", obsessions=THREE))
    assert [(each.value, each.completions) for each in voice.tallies] == [(1, 1), (2, 0), (3, 0)]


@pytest.mark.parametrize("ends_on", [True, False])
def test_a_roster_carries_three_obsessions_even_if_the_rule_was_switched(ends_on, tmp_path):
    table = do(with_three(), "set_rule", key="three_obsessions", value=False)
    seat(table, "cy")
    do(table, "set_rule", key="three_obsessions", value=ends_on)
    (path := tmp_path / "party.toml").write_text(Roster.of(table).as_toml(), encoding="utf-8")
    assert path.read_text(encoding="utf-8").count("\nobsession =") == 1
    roster = read_roster(path)
    again = roster.rehearsed(roster.house_rules).view("gm").characters.values()
    assert [voice.obsessions for voice in again] == [tuple(THREE), tuple(THREE), ("Hum",)]


def test_three_obsessions_reopen(tmp_path):
    table = do(do(with_three(), "wake"), "complete", who="ann", which=3)
    table.save_as(tmp_path / "night.wills")
    table.close()
    with Table.open(tmp_path / "night.wills") as opened:
        assert opened.view("gm") == table.view("gm")
