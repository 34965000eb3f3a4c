from fractions import Fraction

import pytest

from game.story.pages import PLAYER, Answer
from tests.story.playthrough import begin
from tests.story.samples import ferry, loaded, next_question, pick, told


@pytest.fixture
def referee(tmp_path):
    referee = begin(loaded(tmp_path, ferry()), 1)
    referee.table.set_dice_mode("typed")
    return referee


def throw(referee, *faces):
    referee.table.act({"do": "faces", "faces": faces})
    referee.run()


def hero(referee):
    return referee.seen().characters[PLAYER]


def test_will_goes_to_abilities_first_and_the_odds_say_so(referee):
    climb = next_question(referee).options[0]
    assert [hint.text for hint in climb.hints] == [
        "Obstacle 2",
        "Climbing",
        "My sister sees the spring",
    ]
    assert [stake.chance for stake in climb.stakes[:3]] == [0, Fraction(1, 2), Fraction(3, 4)]


def test_a_win_for_a_passion_refreshes(referee):
    pick(referee, "over the top", will=4)
    throw(referee, 1, 1, 1, 4)
    assert "You land running." in told(referee)
    assert hero(referee).will == 11


def test_a_failure_changes_the_next_scene_and_its_odds(referee, tmp_path):
    pick(referee, "over the top", will=1)
    throw(referee, 1)
    heard = next_question(referee).options[1]
    assert "He has had time to fetch his boathook." in told(referee)
    quiet = begin(loaded(tmp_path, ferry()), 1)
    pick(quiet, "your watch")
    unheard = next_question(quiet).options[1]
    assert "He has had time to fetch his boathook." not in told(quiet)
    assert unheard.stakes[3].chance > heard.stakes[3].chance


def test_a_lost_resource_is_struck_from_the_sheet(referee):
    pick(referee, "your watch")
    assert [(each.name, each.fate) for each in hero(referee).resources] == [
        ("Silver watch", "lost")
    ]


@pytest.mark.parametrize(
    ("deed", "rung", "neglected"),
    [("Name a price", -1, "violence"), ("in the river", 1, "persuasion")],
)
def test_a_conflict_moves_the_hero_and_decides_the_neglected_die(referee, deed, rung, neglected):
    pick(referee, "your watch")
    pick(referee, deed, will=2)
    throw(referee, *[1] * len(referee.seen().throw))
    assert hero(referee).rung == rung
    assert f"neglected {neglected}" in referee.facts


def test_the_rivals_commitment_does_not_depend_on_the_players(tmp_path):
    replies = set()
    for will in (0, 2, 6):
        referee = begin(loaded(tmp_path, ferry()), 3)
        pick(referee, "your watch")
        pick(referee, "Name a price", will)
        replies.add(referee.seen().result.parts[1].effort)
    assert len(replies) == 1


@pytest.mark.sweep
def test_the_odds_shown_for_a_conflict_are_the_odds_played(tmp_path):
    adventure, wins, games = loaded(tmp_path, ferry()), 0, 400
    for seed in range(games):
        referee = begin(adventure, seed)
        pick(referee, "your watch")
        shown = next_question(referee).options[0].stakes[1].chance
        pick(referee, "Name a price", will=1)
        wins += referee.seen().result.winners == (PLAYER,)
    assert wins / games == pytest.approx(shown, abs=0.07)


def test_recentring_is_offered_off_centre_and_keeps_the_scene(referee):
    assert not next_question(referee).aside
    referee.table.act({"do": "edit", "who": PLAYER, "rung": 2})
    assert referee.prompt.aside == "Back to d10/d6 for 1 will"
    referee.answer(Answer(aside=True))
    assert next_question(referee).options[0].text == "Go over the top"
    assert (hero(referee).rung, hero(referee).will) == (1, 11)
