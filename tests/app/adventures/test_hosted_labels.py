"""John's hosted page says what things are, and which key reaches them."""

from random import Random

import pytest

from game.rules.wording import counted
from game.systems.solo import part_for
from tests.app.adventures.party import choose_voices, host
from tests.app.adventures.playing import referee_of
from tests.app.adventures.test_hosted_evening import about_to_roll
from tests.story.playthrough import stand_in


@pytest.fixture
def bidding(ui):
    return choose_voices(host(ui, bots=0))


def questions(ui):
    """Plays on without drawing, and stops at each question."""
    referee, rng = referee_of(ui), Random(1)
    while referee.at.stage != "last_call":
        ui.table.land()
        if not referee.step() and referee.prompt:
            yield referee
            referee.answer(stand_in(referee.prompt, rng))


def test_no_two_scenes_share_a_number(bidding):
    labels = {}
    for referee in questions(about_to_roll(bidding).press("S").settle()):
        labels.setdefault(referee.at.visited[-1], bidding.shell.top.hero_panel.progress())
        if referee.at.is_detour:
            break
    assert "Extra scene 1" in labels.values() and len(set(labels.values())) == len(labels)
    assert list(labels.values())[-2] == f"Scene {len(labels) - 1} of 16"


def test_a_latecomers_sheet_names_its_parts_and_the_obsessions_worth(bidding):
    ui = bidding.press("Esc", "P", "J").type("Zed").press("Enter").lift()
    zed = ui.view().characters["p4"]
    assert ui.sees(f"Obsession, worth {counted(zed.value, 'point')}") and ui.sees("Score 0")
    assert ui.sees(f"Skills: {zed.skills[0]}")
    ui.assert_whole()


@pytest.mark.parametrize("stage", ["read", "bid"])
def test_g_at_the_table_leads_to_a_guess_behind_the_curtain(bidding, stage):
    next(r for r in questions(bidding) if r.at.stage == stage and r.side_questions("p1"))
    ui = bidding.settle()
    assert "Guess" in ui.texts and "Press G" in part_for("john").notes["guess"].text
    assert ui.press("G", "1").is_covered
    ui.lift().press("1", "2")
    (guess,) = ui.view().characters["p1"].guesses
    assert ui.sees(guess.text) and ui.press("Esc").is_covered
    assert not ui.lift().sees(guess.text)


def test_players_is_on_the_bar_in_play_unless_a_spend_fills_it(bidding):
    ui = about_to_roll(bidding)
    assert "Players" not in ui.texts
    assert {"Players", "Guess", "Menu"} <= set(ui.press("Space").settle().texts)
    ui.assert_whole()


def test_a_bidder_is_told_to_type_a_zero(bidding):
    assert bidding.press("Enter").sees("Ann, your bid") and bidding.sees("Type 0 for none")
    assert not any(each.cut for each in bidding.shell.screen.written)


def test_a_plea_names_the_action(bidding):
    ui = about_to_roll(bidding).press("S").settle()
    assert ui.sees(f"Which Skill fits “{referee_of(ui).choice.text}”?")


def test_the_purse_is_shut_until_a_voice_is_chosen(ui):
    host(ui).press("Space").lift().press("2")
    assert ui.sees("Which Voice are you?")
    assert str(ui.view().characters["p1"].will) not in ui.texts
