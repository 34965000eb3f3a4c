"""Dealt Voices, and a Voice's own sheet before John wakes."""

import pytest

from game.rules.errors import IllegalAction
from game.systems.john.dealing import deal, hands
from game.table.live import LiveTable

DOG = {"obsessions": ["Pet a dog"], "value": 1, "skills": ["Knots", "Soup"]}
CANOE = {"obsessions": ["Own a canoe"], "value": 3, "skills": ["Knots", "Soup", "Maps"]}


def seated(**house_rules):
    table = LiveTable.new("john", 1, house_rules=house_rules)
    for who in ("ann", "bo"):
        table.act({"do": "deal", "id": who, "name": who.title(), "hand": [DOG, CANOE]})
    return table


def choose(table, sheet, by="ann", **changes):
    table.act({"do": "choose", "who": "ann", **sheet, **changes}, by)
    return table.view("ann").characters["ann"]


def test_a_voice_takes_a_card_with_its_price_and_the_will_for_its_skills():
    ann = choose(seated(starting_will=20), CANOE)
    assert (ann.obsession, ann.value, ann.will, ann.is_choosing) == ("Own a canoe", 3, 17, False)


def test_whoever_has_not_chosen_when_john_wakes_keeps_the_first_card():
    table = seated()
    table.act({"do": "wake"})
    ann = table.view("ann").characters["ann"]
    assert (ann.obsession, ann.is_choosing, ann.hand) == ("Pet a dog", False, None)
    with pytest.raises(IllegalAction, match="only the GM"):
        choose(table, CANOE)


def test_a_voice_changes_only_its_own_sheet():
    with pytest.raises(IllegalAction, match="for itself"):
        choose(seated(), DOG, by="bo")


def test_the_gms_price_and_will_stand_while_the_obsession_and_the_number_of_skills_do():
    table = seated()
    choose(table, DOG)
    table.act({"do": "edit", "who": "ann", "value": 2})
    table.act({"do": "set_will", "who": "ann", "will": 4})
    ann = choose(table, DOG, value=3, skills=["Maps", "Soup"])
    assert (ann.value, ann.will, ann.skills) == (2, 4, ("Maps", "Soup"))


def test_others_learn_only_that_a_voice_has_chosen():
    one, other = seated(), seated()
    choose(one, DOG)
    choose(other, DOG)
    choose(other, CANOE)
    for viewer in ("public", "bo"):
        assert (one.view(viewer), one.log(viewer)) == (other.view(viewer), other.log(viewer))
        assert one.view(viewer).characters["ann"].hand is None


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand": []}, "hand"),
        ({"seat": 0}, "taken"),
        ({"seat": 12}, "seat"),
        ({"wins": -1}, "Wins"),
        ({"hand": [DOG, {**DOG, "obsessions": []}]}, "blank"),
        ({"hand": [{**DOG, "skills": ["Soup"]}]}, "two or three"),
    ],
)
def test_a_bad_deal_is_refused(changes, cause):
    with pytest.raises(IllegalAction, match=cause):
        seated().act({"do": "deal", "id": "cy", "name": "Cy", "hand": [DOG], **changes})


@pytest.mark.parametrize(("has_three", "players"), [(False, 12), (True, 7)])
def test_no_obsession_is_in_two_hands(has_three, players):
    table = LiveTable.new("john", 1, house_rules={"three_obsessions": has_three})
    texts = [text for hand in hands(table, players) for card in hand for text in card.obsessions]
    assert len(set(texts)) == len(texts) == players * (9 if has_three else 3)


def test_a_dozen_are_dealt_three_obsessions_each():
    table = LiveTable.new("john", 1, house_rules={"three_obsessions": True})
    deal(table, ["Ann"] * 12)
    for voice in table.view("gm").characters.values():
        assert [each.value for each in voice.tallies] == [1, 2, 3]


def test_hands_and_choices_are_saved(tmp_path):
    table = seated()
    choose(table, CANOE)
    table.save_as(path := tmp_path / "night.wills")
    table.close()
    assert LiveTable.copy_of(path).view("gm") == table.view("gm")
