"""One laptop that only the GM sees, turned to the room now and then."""

import pytest

from game.binder.format import Page
from game.rules.willpower.grid import steps_from
from game.systems.willpower.presenter import PRESENTER
from game.systems.willpower.scenes.deploying import free_squares
from game.table.live import LiveTable
from tests.binder.binders import binder_of, ready_table
from tests.rules.willpower.playing import BELIEFS
from tests.systems.willpower.scenes.test_dungeon import OUTSIDE, party, put_up, tomb
from tests.systems.willpower.scenes.test_turns import do


def facing_the_gm(ui, table):
    ui.shell.displays.seat("gm")
    ui.open_game(table)
    return (ui.lift() if ui.is_covered else ui).settle()


def back_to_the_gm(ui):
    ui.shell.turn_screen(to_room=False)
    return (ui.lift() if ui.settle().is_covered else ui).settle()


def typed_table(*names):
    table = LiveTable.new("willpower", seed=1, dice="typed", house_rules={"combat": True})
    for name in names:
        table.act({"do": "add", "id": name.lower(), "name": name, "beliefs": BELIEFS})
    return table


@pytest.mark.parametrize("key", ["T", "J"])
def test_the_world_gives_way_to_a_title_or_a_narration(ui, key):
    world = facing_the_gm(ui, ready_table("willpower")).view().world.name
    assert ui.sees(world)
    ui.press(key).type("The inn").press("Enter")
    assert not ui.sees(world)
    assert ui.press("V").sees("The inn") and not ui.sees(world)


def test_after_a_tie_the_words_name_the_dice_on_show():
    table = typed_table("Ann", "Bob", "Cleo", "Di")
    table.act({"do": "start_fight"})
    for who in ("ann", "bob", "cleo", "di"):
        table.act({"do": "spend", "who": who, "amount": int(who == "di")})
    for faces in ([1, 1, 1, 5], [4, 5, 6]):
        table.act({"do": "faces", "faces": faces})
    said = PRESENTER.headline(table.view(), "public")
    assert said.detail == "Di (5+1), Cleo (1, then 6), Bob (1, then 5), Ann (1, then 4)"


@pytest.mark.parametrize("hidden", [False, True])
def test_new_npcs_arrive_a_short_walk_from_the_party_whatever_the_fog_hides(hidden):
    def arriving(page):
        table = put_up(page)
        table.act({"do": "set_fog", "squares": [*OUTSIDE, (28, 12)], "fog": False})
        view = table.view("gm")
        squares = free_squares(view, 3, npc=True, hidden=hidden)
        assert len(set(squares) - set(party(table))) == 3
        assert set(squares) <= steps_from(view.grid, party(table)[0], (), 4).keys()
        return squares

    assert arriving(tomb()) == arriving(tomb(walls=[(9, 12, 13, 12)], ghoul=(9, 3)))


def test_the_console_names_and_chooses_a_hidden_fighter_and_the_room_learns_nothing(drive):
    def turned_to_the_room(*lurkers):
        table = typed_table("Ann", "Bob")
        for who in lurkers:
            table.act({"do": "add", "id": who, "name": "Lurker", "npc": True, "hidden": True})
        table.act({"do": "start_fight", "fighters": [*lurkers, "ann", "bob"], "rolled": False})
        return back_to_the_gm(facing_the_gm(drive(), table).press("V")).press("V")

    without = turned_to_the_room().pixels()
    ui = turned_to_the_room("x")
    assert ui.pixels() == without
    assert back_to_the_gm(ui).sees("Hidden. The room is told: Ann's turn")
    assert "Lurker's turn" in ui.texts and ui.sees("Reveal")
    assert not ui.press("1").sees("Reveal")


@pytest.mark.parametrize("who", ["ann", "x"])
def test_a_result_and_its_wound_stay_behind_in_their_scene(who):
    table = typed_table("Ann")
    table.act({"do": "add", "id": "x", "name": "Lurker", "npc": True, "hidden": True})
    table.act({"do": "check", "who": who, "spend": 0})
    table.act({"do": "faces", "faces": [1]})
    before, binder = table.view("gm"), binder_of(table)
    assert before.result_is_news and before.suggested_wound
    binder.put_up(*binder.insert([Page("The road")]))
    for view in (table.view(), table.view("gm")):
        assert not view.result_is_news and not view.suggested_wound
    table.undo()
    assert table.view("gm") == before


def test_the_npc_button_stays_on_the_bar_beside_a_map(ui):
    do(facing_the_gm(ui, ready_table("willpower", combat=True)), "set_grid", width=9, height=5)
    assert "NPC" in ui.texts and ui.click("NPC").sees("NPCs from")
