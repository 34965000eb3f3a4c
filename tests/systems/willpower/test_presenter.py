"""The window and a phone say the same of the same moment."""

import pytest

from game.presentation.forms import Answers
from game.systems.willpower.presenter import PRESENTER
from game.systems.willpower.presenter.headline import result_headline
from game.table.live import LiveTable
from tests.rules.willpower.playing import BELIEFS, RIDER, Game


@pytest.fixture
def game(ui):
    game = Game()
    game.table = LiveTable.new("willpower", 1, "typed", {"combat": True, "dissonance": True})
    for who in ("ann", "bo", "cy"):
        game.add(id=who, name=who.title(), beliefs=BELIEFS)
    ui.open_game(game.table)
    return game


def told(game, viewer):
    return PRESENTER.headline(game.table.view(viewer), viewer)


def asked(game, who):
    (question,) = PRESENTER.questions(game.table.view(who), who)
    return question


MOMENTS = {
    "A world yet to be described": lambda game: None,
    "67% to succeed": lambda game: game.check(who="ann", belief=RIDER, modifier=2),
    "Epic fail": lambda game: game.roll("ann", 1),
    "50% for Ann": lambda game: game.contest(sides=[{"who": "ann"}, {"who": "bo"}]),
    "Bo wins": lambda game: game.duel("ann", "bo", 2, 5),
    "Bo goes first": lambda game: game.fight([2, 6, 4]),
    "Will is restored": lambda game: (game.end_session(), game.table.stage(None)),
}


@pytest.mark.parametrize("headline", MOMENTS)
def test_an_onlookers_phone_says_what_the_window_says(ui, game, headline):
    MOMENTS[headline](game)
    said = told(ui.settle(), "cy")
    assert said.headline == headline and said == told(game, "public")
    assert {said.about, said.headline, said.detail} - {""} <= set(ui.texts)


def test_those_in_a_contest_are_told_their_own_sum_first():
    game = Game("ann", "bo")
    game.duel("ann", "bo", 2, 5)
    said = [result_headline(game.table.view(who), who) for who in ("ann", "bo", "gm")]
    assert [(each.headline, each.detail, each.tone) for each in said] == [
        ("You lose", "A plain 2\nagainst a plain 5", "bad"),
        ("You win", "A plain 5\nagainst a plain 2", "good"),
        ("Bo wins", "Ann 2, Bo 5", "good"),
    ]


def test_a_player_is_told_whose_turn_it_is_and_the_order(ui, game):
    game.start_fight(rolled=False)
    assert [told(game, who).headline for who in ("ann", "bo")] == ["Your turn", "Ann's turn"]
    assert told(game, "bo").detail == "Ann, Bo, Cy" and ui.settle().sees("Ann's turn")


def test_a_spend_has_one_limit_and_one_set_of_chances(ui, game):
    game.set_will(who="ann", will=1)
    game.check(who="ann", belief=RIDER, modifier=2)
    question = asked(game, "ann")
    assert question.form.fields[0].high == 1
    assert ui.settle().press("+", "+").sees("Spend 0")
    chances = question.forecast(Answers(question.form, {"amount": 1})).chances
    shown = [text for text in ui.press("+").texts if text.endswith("%")]
    assert [each.percent for each in chances] == shown == ["0%", "0%", *["17%"] * 4, "33%"]
    assert ui.sees("d6 + 2 for the belief + 1 will, needing 5.")


def test_refusing_a_belief_has_one_warning(ui, game):
    game.roll("ann", 3, belief=RIDER, challenged=True)
    warning = asked(ui.settle(), "ann").form.detail
    assert warning == "Refusing leaves it at −2 on every roll."
    assert ui.press("E").sees(warning)


def test_the_headline_is_the_latest_thing_that_the_table_saw():
    game = Game("ann", "bo", combat=True)
    game.add(id="x", name="Lurker", npc=True, hidden=True, will=2)
    game.add(id="rat", name="Rat", npc=True, will=1)
    game.start_fight(fighters=["rat", "ann", "bo"], rolled=False)
    steps = [
        ({"do": "wound", "who": "ann", "severity": "medium"}, "Ann is hurt", "−2 will"),
        ({"do": "wound", "who": "x", "severity": "light"}, "Ann is hurt", "−2 will"),
        ({"do": "wound", "who": "rat", "severity": "heavy"}, "Rat is out", "−3 will"),
        ({"do": "next_turn"}, "Bo's turn", ""),
        ({"do": "set_out", "who": "rat", "out": False}, "Rat is back up", ""),
        ({"do": "hide", "who": "x", "hidden": False}, "Lurker appears", ""),
        ({"do": "add", "id": "cat", "name": "Cat", "npc": True}, "Cat appears", "With Lurker."),
        ({"do": "remove", "who": "cat"}, "Lurker appears", ""),
        ({"do": "hide", "who": "x"}, "Bo's turn", ""),
        ({"do": "end_fight"}, "The fight is over", "Nobody is down."),
    ]
    for action, headline, detail in steps:
        game.table.act(action)
        said = told(game, "public")
        assert said.headline == headline and said.detail.endswith(detail)
