"""What each task may cost, through the real screens."""

import pytest

from game.binder.format import Handout, Page
from game.systems.john.ways import set_way
from game.table.live import HANDOUT, TITLE, LiveTable
from tests.app.costs import costing_at_most
from tests.app.lobby.playing import FRIENDS, choose_all, dealt, finish, name_players, write
from tests.binder.binders import binder_of
from tests.rules.john.games import playing, seat


@pytest.mark.parametrize("game", "123")
def test_launch_to_a_table_with_ready_made_characters(ui, game):
    with costing_at_most(ui, 3):
        ui.press(game, "Enter")
    assert len(ui.view().cast) == 4 and ui.shell.top is ui.shell.stack.scenes[0]


def test_one_secret_bid_among_five_on_one_keyboard(ui):
    table = ui.play("john").table
    seat(table, "eli")
    set_way(table, "unseen")
    ui.press("Space")
    with costing_at_most(ui, 11):
        ui.press("Space")
        for bid in "20314":
            ui.press(bid, "Enter")
    assert ui.view().controller == "eli" and ui.settle().sees("Eli has control")


@pytest.mark.parametrize("game", ["john", "willpower"])
def test_a_plain_roll_and_one_with_a_skill_or_belief_and_a_spend(ui, game):
    def last_roll(keys, most):
        if game == "john":
            ui.open_game(playing(dice="auto", kind=LiveTable))
        else:
            ui.play(game)
        with costing_at_most(ui, most):
            ui.press(*keys)
        result = ui.settle().view().result
        roll = result if game == "john" else result.sides[0]
        return bool(roll.skilled if game == "john" else roll.belief), roll.spend

    assert last_roll(["Space"], 1) == (False, 0)
    aided = ["S", "1", "Space"] if game == "john" else ["3", "D", "+", "Space"]
    assert last_roll(aided, 4) == (True, 1)


@pytest.mark.parametrize("gm_checks", [False, True])
def test_three_players_against_four_npcs_and_the_next_exchange(ui, gm_checks):
    def throw():
        ui.lift().press(*["Space"] * gm_checks)

    def brought():
        parts = ui.settle().view().result.parts
        return [(p.effort.automatic, p.effort.free_dice, p.effort.dice) for p in parts]

    ui.play("ladder").press("M", "Del", "Enter", "N", "4", "B")
    ui.press("C", *["D"] * gm_checks, "Esc")  # the game remembers it
    with costing_at_most(ui, 22, hand_overs=3):
        ui.press("C", "E", "Enter").lift()
        ui.press("A", "D", "2", "V", "B", "E", "3", "P", "A", "D", "1", "V")
        ui.lift().press("A", "2", "V")
        throw()
    assert brought() == [(1, 1, 2), (1, 1, 3), (1, 1, 1), *[(1, 0, 2)] * 4]
    with costing_at_most(ui, 16, hand_overs=3):
        ui.press("A").lift().press("1", "V", "B", "A", "2", "V", "3", "P")
        ui.lift().press("1", "V")
        throw()
    assert brought() == [(1, 1, 1), (1, 1, 2), (1, 1, 3), *[(1, 0, 1)] * 4]


def to_the_first_roll(ui):
    """From the curtain after the last player, with the first bid typed unseen."""
    ui.lift().press("Enter", "Space")
    for amount in "12345":
        ui.press(amount, "Enter")
    assert ui.settle().press("Space").settle().view().result.kind == "attempt"
    assert [voice.name for voice in ui.view().cast.values()] == FRIENDS


def test_five_friends_reach_johns_first_roll_writing_their_own_voices(ui):
    with costing_at_most(ui, 50, hand_overs=6):
        name_players(ui.press("1"), FRIENDS).press("Esc", "M")
        for name in FRIENDS:
            write(ui.lift(), f"Whatever {name} wants", "Knots", "Soup", "")
        to_the_first_roll(ui)
    assert ui.view().characters["voice5"].obsession == "Whatever Eli wants"


def test_five_friends_reach_johns_first_roll_with_dealt_voices(ui):
    with costing_at_most(ui, 32, hand_overs=6):
        name_players(ui.press("1"), FRIENDS).press("Enter")
        for card in "12321":
            ui.lift().press(card)
        to_the_first_roll(ui)


def test_another_game_with_the_same_people(ui):
    finish(dealt(ui, FRIENDS), "voice2")
    with costing_at_most(ui, 1):
        ui.press("Enter")
    assert ui.sees("Pass to Ann") and ui.view().phase == "setup"
    with costing_at_most(ui, 2 * len(FRIENDS) + 1, hand_overs=6):
        choose_all(ui)
    assert ui.press("Enter").view().phase == "bidding"


@pytest.mark.parametrize("seating", ["room", "gm"])
@pytest.mark.parametrize("system", ["john", "ladder", "willpower"])
def test_put_up_a_prepared_scene_or_a_handout(ui, system, seating):
    pages = [Page("The gate"), Page("The inn", handouts=(Handout(words="No credit"),))]
    binder_of(ui.play(system).table).insert(pages)
    ui.shell.displays.seat(seating)
    for key, kind, shown in (
        ("N", TITLE, "The gate"),
        ("2", TITLE, "The inn"),
        ("H", HANDOUT, "No credit"),
    ):
        while ui.wait(0).is_covered or ui.shell.top is not ui.shell.stack.scenes[0]:
            ui.lift() if ui.is_covered else ui.press("Space")
        with costing_at_most(ui, 2):
            ui.press("U", key)
        assert ui.table.latest_note(kind) == shown


def test_undo_the_curtain_a_pause_and_the_rules_take_one_key_each(ui):
    ui.play("john").press("Space").table.act({"do": "award_control", "who": "bo", "amount": 0})
    assert ui.settle().press("P").sees("paused")
    assert ui.press("Z").view().controller is None
    assert ui.press("X").is_covered
    assert ui.lift().press("?").sees("Our rulings")
