"""Turn order, as the room and the GM see it."""

import pytest

from game.systems.willpower.presenter import PRESENTER
from game.table.live import LiveTable
from tests.rules.willpower.playing import BELIEFS


def do(ui, verb, **fields):
    ui.table.act({"do": verb, **fields})
    return ui.settle()


@pytest.fixture
def ui(ui):
    table = LiveTable.new("willpower", seed=1, dice="typed", house_rules={"combat": True})
    for name in ("Ann", "Bo", "Cy", "Di"):
        table.act({"do": "add", "id": name.lower(), "name": name, "beliefs": BELIEFS})
    return ui.open_game(table)


def coming(ui, turns):
    seen = []
    for _ in range(turns):
        seen += [text.removesuffix("'s turn") for text in ui.texts if text.endswith("'s turn")]
        ui.press("N")
    return seen


def test_somebody_moved_to_last_on_their_turn_acts_after_the_others(ui):
    ui.press("F").click("Take turns as seated").press("N", "F").click("Change the order")
    ui.click("Bo").click("Last")
    assert coming(ui, 4) == ["Cy", "Di", "Bo", "Ann"]


def test_somebody_who_was_down_at_the_start_goes_last_once_stood_up(ui):
    ui.press("W", "1").click("Out of the fight").press("F").click("Take turns as seated")
    ui.press("W", "1").click("Back on their feet")
    assert coming(ui, 5) == ["Bo", "Cy", "Di", "Ann", "Bo"]


def test_a_secret_move_is_counted_once_the_figure_is_revealed(ui):
    do(ui, "add", id="x", name="Lurker", npc=True, hidden=True)
    do(ui, "set_grid", width=9, height=5, figures={"x": (0, 0)})
    do(ui, "start_fight", fighters=["x", "ann"], rolled=False)
    do(ui, "move", who="x", square=(3, 0)).press("G").lift().press("5", "H")
    assert not ui.view().characters["x"].hidden and ui.sees("2 squares left")


def top_down(ui, names):
    rows = [each for each in ui.shell.screen.controls if each.box and each.command]
    labels = [row.command.label for row in sorted(rows, key=lambda row: row.box.y)]
    return [label[7:] for label in labels if label.startswith("Select ") and label[7:] in names]


@pytest.mark.parametrize("key", ["G", "F4"])
def test_the_gm_sees_a_hidden_npc_first_in_the_order_and_nobody_else_does(ui, key):
    do(ui, "add", id="x", name="Lurker", npc=True, hidden=True)
    ui.table.act({"do": "start_fight"})
    for who in ("ann", "bo", "cy", "di"):
        ui.table.act({"do": "spend", "who": who, "amount": 0})
    ui.table.act({"do": "faces", "faces": [2, 5, 1, 4]})
    ui.shell.game.land_everything()
    assert PRESENTER.headline(ui.view(), "gm").detail == "A secret throw for Lurker."
    do(ui, "faces", faces=[6])
    assert ui.sees("Bo goes first") and not ui.sees("Lurker")
    assert PRESENTER.headline(ui.view("ann"), "ann").detail == "Bo (5), Di (4), Ann (2)"

    order = ["Lurker", "Bo", "Di", "Ann", "Cy"]
    assert ui.press(key).lift().sees("Lurker goes first. Lurker (hidden), Bo (5), Di (4)")
    assert top_down(ui, order) == order and ui.sees("1st, its turn, hidden")
    assert ui.press("N").sees("Bo's turn") and not ui.sees("Lurker goes first")
