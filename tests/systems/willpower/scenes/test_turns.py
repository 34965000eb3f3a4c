"""Turn order, as the room and the GM see it."""

import pytest

from game.systems.willpower.presenter import PRESENTER
from game.table.live import LiveTable
from game.ui.toolkit import Canvas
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
    assert PRESENTER.headline(ui.view("ann"), "ann").detail == "Bo (5), Di (4), Ann (2), Cy (1)"

    order = ["Lurker", "Bo", "Di", "Ann", "Cy"]
    assert ui.press(key).lift().sees("Lurker goes first. Lurker (hidden), Bo (5), Di (4)")
    assert top_down(ui, order) == order and ui.sees("1st, its turn, hidden")
    assert ui.press("N").sees("Bo's turn") and not ui.sees("Lurker goes first")


def order(ui):
    return [ui.view().characters[who].label for who in ui.view().fight.order]


def test_the_gm_chooses_who_fights_and_people_join_and_leave(ui):
    assert coming(ui.press("F", "2", "4", "S"), 3) == ["Ann", "Cy", "Ann"]
    assert coming(ui.press("F", "F", "3", "4", "Space"), 3) == ["Di", "Ann", "Di"]
    assert order(ui.press("F", "F", "3", "Space")) == ["Ann", "Di", "Cy"]


def test_leaving_and_coming_back_earns_no_second_turn(ui):
    ui.press("F", "S", "N", "F", "F", "1", "Space", "F", "F", "1", "Space")
    assert coming(ui, 4) == ["Bo", "Cy", "Di", "Bo"] and ui.view().fight.round == 2


@pytest.mark.parametrize("at_the_table", [True, False])
def test_the_next_scenes_hidden_boss_gets_no_turn(ui, at_the_table):
    do(ui, "add", id="x", name="Boss", npc=True, hidden=True)
    if not at_the_table:
        ui.press("G").lift()
    assert order(ui.press("F", "S")) == ["Ann", "Bo", "Cy", "Di"]


def test_in_a_fight_an_npc_in_view_joins_and_a_hidden_one_waits(ui):
    ui.press("F", "S", "G").lift().press("P", "1", "P", "H", "2")
    assert order(ui)[4:] == ["Reed bandit"] and ui.sees("not fighting, hidden")


def test_the_table_cannot_see_or_change_a_hidden_fighter(ui):
    do(ui, "add", id="x", name="Boss", npc=True, hidden=True)
    do(ui, "start_fight", rolled=False)
    assert ui.press("F", "F").sees("4 fighters") and not ui.sees("Boss")
    assert order(ui.press("2", "Space")) == ["Ann", "Cy", "Di", "Boss"]


def test_a_hidden_group_springs_an_ambush_in_one_step(ui):
    before = ui.press("G").lift().press("P", "H", "+", "+", "1").view()
    ui.press("F", "5", "6", "H", "S")
    assert order(ui)[4:] == ["Reed bandit", "Reed bandit 2"]
    assert len(ui.view("public").characters) == 6 and len(ui.view().characters) == 7
    assert ui.press("Z").view() == before


def test_one_key_leaves_a_crowd_out_of_the_fight(ui):
    ui.press("P", "+", "+", "+", "1", "F", "1", "P", "6", "S")
    assert order(ui) == ["Ann", "Bo", "Cy", "Di", "Reed bandit 2"]


@pytest.mark.parametrize("has_grid", [False, True])
def test_first_throws_lie_in_turn_order_with_tie_breaks_marked(ui, monkeypatch, has_grid):
    for name in ("Ed", "Flo", "Gus"):
        ui.table.act({"do": "add", "id": name.lower(), "name": name, "npc": True})
    ui.table.act({"do": "add", "id": "x", "name": "Lurker", "npc": True, "hidden": True})
    if has_grid:
        ui.table.act({"do": "set_grid", "width": 9, "height": 5})
    ui.table.act({"do": "start_fight"})
    for who in ui.view().waiting:
        ui.table.act({"do": "spend", "who": who, "amount": 2 * (who == "di")})
    for faces in ([1, 2, 2, 3, 3, 3, 6], [5, 3, 6, 4], [4]):
        ui.table.act({"do": "faces", "faces": faces})
        ui.shell.game.land_everything()
    ui.settle()
    lying = []
    monkeypatch.setattr(Canvas, "die", lambda _, box, size, face, *a, **k: lying.append(face))
    ui.app.frames.draw()
    said = PRESENTER.headline(ui.view("public"), "public")
    assert lying == [die.face for die in said.faces] == [6, 3, 3, 3, 2, 2, 1]
    assert [die.owner for die in said.faces] == [who for who in order(ui) if who != "Lurker"]
    marks = ["+2", *"6453"] if has_grid else ["+2 will", *(f"then {face}" for face in "6453")]
    assert ui.texts[ui.texts.index(marks[0]) :][:5] == marks
    assert said.detail == "Gus (6), Di (3+2), Ed (3, then 6), Flo (3, then 4) and 3 more"


@pytest.mark.parametrize(("leave", "offer"), [("Esc", "Set up the grid"), ("N", "Lay out a grid")])
def test_the_grid_leads_back_to_the_fight_with_the_same_fighters(ui, leave, offer):
    ui.press("F", "2").click("Lay out a grid").press(leave).settle()
    assert ui.sees("Who fights? 3 fighters") and ui.sees(offer)
    assert ui.press("Space").view().fight.order == ("ann", "cy", "di")


def crowded_fight(ui, **options):
    for name in ("Drowned soldier", "Marsh hound", "Toll guard", "Reed bandit"):
        ui.table.act({"do": "add", "id": name.split()[0].lower(), "name": name, "npc": True})
    ui.table.act({"do": "set_grid", "width": 16, "height": 10})
    ui.table.act({"do": "start_fight", **options})


def test_a_spend_shows_on_a_tied_die_however_little_room_there_is(ui):
    crowded_fight(ui)
    for who in ui.view().waiting:
        ui.table.act({"do": "spend", "who": who, "amount": int(who == "ann")})
    for faces in ([2, 3, 1, 1, 4, 5, 6, 6], [3, 4, 1, 2, 1, 2], [5, 2]):
        ui.table.act({"do": "faces", "faces": faces})
        ui.shell.game.land_everything()
    assert ui.view().fight.round == 1
    assert any(text.startswith("+1") for text in ui.settle().texts)


def test_whoever_has_the_turn_keeps_their_name_on_a_crowded_strip(ui):
    for who in ("ann", "bo", "cy", "di"):
        ui.table.act({"do": "rename", "who": who, "name": f"Brother {who.title()} Moss"})
    crowded_fight(ui, rolled=False)
    turn = ui.view().characters[ui.view().fight.turn].label
    written = ui.settle().press("8").settle().shell.screen.written
    assert any(each.text == turn and each.box.y < 220 for each in written)
