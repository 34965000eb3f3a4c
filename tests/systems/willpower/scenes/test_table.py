from random import Random

import pytest

from game.systems.willpower.content import willpower_content
from game.table.pictures import picture_path
from game.ui.scenes.add_on import AddOn
from tests.systems.willpower.scenes.playing import drag, point, sheet
from tests.systems.willpower.scenes.tour import picture_file


@pytest.fixture
def ui(ui):
    ui.play("willpower").table.act({"do": "set_rule", "key": "combat", "value": True})
    return ui.wait(0)


def test_a_plain_roll_takes_one_key(ui):
    assert ui.press("Space").settle().view().result.sides[0].bonus == 0


@pytest.mark.parametrize(("key", "spend"), [("+", 1), ("-", 2)])
def test_anybodys_roll_with_a_belief_and_a_spend_takes_four_keys(ui, key, spend):
    (side,) = ui.press("3", "D", key, "Space").settle().view().result.sides
    assert (side.belief, side.modifier, side.spend) == ("Deep water will bear my weight", 2, spend)


def test_a_roll_with_a_belief_a_modifier_and_a_spend_takes_four_clicks(ui):
    ui.click("Every lock").click("Modifier: −1").click("Will: 2").click("Roll").settle()
    (side,) = ui.view().result.sides
    assert (side.label, side.modifier, side.spend, ui.inputs) == ("Teasel", -1, 2, 4)


def test_a_general_belief_cannot_be_raised_past_one(ui):
    ui.press("D", "Up").click("Modifier: +2").press("Space").settle()
    assert ui.view().result.sides[0].modifier == 1


def test_a_wound_and_a_change_of_will_take_three_inputs_and_an_npc_two(ui):
    ui.press("W", "2", "2").press("P", "7").press("M", "3", "Left")
    assert [sheet(ui, name).will for name in ("Teasel", "The Tide Queen", "Brother Moss")] == [
        3,
        10,
        4,
    ]


def test_two_guards_can_be_told_apart_and_only_one_is_wounded(ui):
    ui.press("P", "2", "P", "2", "W", "6", "1")
    assert ui.sees("Toll guard 2")
    assert (sheet(ui, "Toll guard").will, sheet(ui, "Toll guard 2").will) == (3, 2)


def test_a_group_comes_in_on_squares_of_its_own_and_one_undo_sends_it_away(ui):
    before = ui.press("R", "Esc").view()
    cast = ui.press("P", "+", "+", "2").view().characters.values()
    assert [each.label for each in cast][4:] == ["Toll guard", "Toll guard 2", "Toll guard 3"]
    assert len({each.square for each in cast} - {None}) == 7
    assert ui.press("Z").view() == before


def test_a_copy_of_an_npc_has_its_face_and_beliefs_and_none_of_its_wounds(ui):
    ogre = {"name": "Ogre", "npc": True, "will": 6, "speed": 4, "beliefs": [{"text": "Big"}]}
    ui.table.act({"do": "add", "id": "boss", **ogre, "name": "Boss", "hidden": True})
    ui.table.act({"do": "add", "id": "ogre", **ogre, "portrait": "bear"})
    ui.table.act({"do": "wound", "who": "ogre", "severity": "heavy"})
    assert not ui.wait(0).press("P", "D").sees("Boss") and not ui.sees("6 will")
    copy = sheet(ui.press("1"), "Ogre 2")
    assert (copy.will, copy.speed, copy.portrait, copy.wounds) == (6, 4, "bear", ())
    assert beliefs_of(copy) == ["Big"]
    assert sheet(ui.press("G").lift().press("7").click("Copy"), "Boss 2").hidden


@pytest.mark.parametrize(("key", "will"), [("Space", 5), ("L", 10)])
def test_switching_combat_on_says_what_becomes_of_will(drive, key, will):
    ui = drive().play("willpower")
    assert ui.press("F").sees("unless you light them now")
    teasel = sheet(ui.press(key), "Teasel")
    assert (teasel.will, teasel.max_will) == (will, 10)
    assert ui.sees("nobody has lost any") == (will == 5)


def test_mid_tumble_the_odds_stand_and_nothing_is_paid_or_told(ui):
    ui.press("A", "+", "Space").wait(0.5)
    assert ui.table.tumble and ui.sees("83% to succeed") and not ui.sees(" = ")
    assert ui.view().characters["player1"].will == 5
    assert ui.settle().sees(" = ")


def test_a_plan_follows_changes_to_its_sheet(ui):
    belief = sheet(ui, "Dame Orla").beliefs[0].text
    ui.press("A", "-")
    ui.table.act({"do": "set_will", "who": "player1", "will": 1})
    assert ui.wait(0).sees("+ 1 will")
    ui.table.act({"do": "exchange", "who": "player1", "belief": belief, "text": "Mud is home"})
    assert ui.wait(0).sees("33% to succeed")
    ui.press("C", "2")
    ui.table.act({"do": "remove", "who": "player1"})
    assert ui.press("Space").settle().view().result.sides[0].label == "Teasel"


def test_a_player_on_a_phone_is_left_to_answer(ui):
    class Phone(AddOn):
        def covers(self, who):
            return who == "player1"

    ui.shell.game.add_ons.append(Phone())
    assert ui.press("A", "Space").sees("Waiting for answers")
    ui.table.act({"do": "spend", "who": "player1", "amount": 2}, by="player1")
    assert ui.settle().view().result.sides[0].bonus == 4


def test_the_gm_picks_an_npcs_belief_in_private_and_throws_in_public(ui):
    ui.press("P", "1", "G").lift().press("5", "A", "Enter").lift().press("Space").settle()
    assert ui.view().result.sides[0].belief == "Nobody looks down in the reeds"
    assert ui.sees("+ 2 from the GM") and not ui.sees("looks down")


def test_one_stroke_paints_a_wall_without_gaps_and_one_undo_removes_it(ui):
    drag(ui.press("R", "W"), (6, 0), (9, 6))
    walls = ui.view().grid.walls
    assert {row for _, row in walls} == set(range(7)) and len(walls) == 10
    drag(ui, (6, 0), (6, 1))
    assert len(ui.view().grid.walls) == 8
    assert ui.press("Z", "Z").view().grid.walls == ()


def test_a_click_moves_within_reach_and_the_map_places_anywhere(ui):
    ui.press("R", "Esc", "F", "S")
    column, row = sheet(ui, "Dame Orla").square
    ui.click_at(point(ui, (column + 6, row))).click_at(point(ui, (column + 2, row)))
    assert ui.sees("3 squares left")
    ui.press("R").click_at(point(ui, (15, 9)))
    assert sheet(ui, "Dame Orla").square == (15, 9)


def test_a_dropped_picture_becomes_the_map_and_a_lost_one_a_placeholder(ui, drive, tmp_path):
    bare = ui.press("R", "Esc").settle().pixels()
    assert ui.drop(picture_file(tmp_path)).settle().pixels() != bare and ui.sees("Dame Orla")
    save = ui.table.path
    picture_path(save, ui.view().grid.picture.name).unlink()
    ui = drive((1300, 730))
    ui.shell.open_save(save)
    assert ui.wait(0).sees("The picture is missing")


def test_another_ready_made_party_brings_its_world_and_npcs(ui):
    ui.press("M", "R", "3", "Enter", "P", "1")
    names = [each.name for each in ui.view().characters.values()]
    assert names == ["Captain Ives", "Sprocket", "Dr Amadi", "Unit Nine", "Sentry drone"]


def test_another_party_takes_the_grid_in_one_step_that_one_undo_takes_back(ui):
    before = ui.press("P", "1", "R", "Esc", "F", "Space").view()
    cast = ui.press("M", "R", "3").view().characters.values()
    assert len({each.square for each in cast} - {None}) == 5 and sheet(ui, "Sprocket")
    assert ui.press("Z").view() == before


def test_a_rival_is_picked_by_the_number_on_their_card(ui):
    sides = ui.press("2", "C", "3", "Space").settle().view().result.sides
    assert [side.label for side in sides] == ["Teasel", "Brother Moss"]


def test_enter_leaves_the_map_once_the_figure_stands_at_the_cursor(ui):
    column, row = sheet(ui.press("R"), "Dame Orla").square
    ui.press("Right", "Enter", "Enter")
    assert sheet(ui, "Dame Orla").square == (column + 1, row) and ui.sees("Contest")


def beliefs_of(sheet):
    return [belief.text for belief in sheet.beliefs]


def test_borrowing_fills_the_blanks_and_keeps_what_was_typed(ui):
    ui.press("M", "A").type("Edda").press("Tab").type("I never fall").press("F7", "F7", "Enter")
    typed, *borrowed = beliefs_of(sheet(ui, "Edda"))
    assert typed == "I never fall" and len(borrowed) == 2
    assert set(borrowed) <= set(willpower_content().beliefs)


def test_two_characters_never_get_the_same_beliefs_at_random(ui):
    ui.press("M")
    for name in ("Edda", "Finn", "Gus"):
        ui.press("A").type(name).press("F7", "Enter")
    held = [text for each in ui.view().characters.values() for text in beliefs_of(each)]
    assert len(set(held)) == len(held) == 21


def offered(ui):
    ui.press("A", "F7", "Enter")
    made = list(ui.view("public").characters.values())[-1]
    ui.press("Z")
    return made.name, *beliefs_of(made)


def test_filling_a_sheet_again_draws_afresh(ui):
    assert offered(ui.press("M")) != offered(ui)


def test_what_is_offered_does_not_depend_on_an_npcs_secrets(ui, monkeypatch):
    monkeypatch.setattr(ui.table, "fresh_chance", lambda: Random(1))
    name, *beliefs = first = offered(ui.press("M"))
    npc = {"do": "add", "npc": True, "beliefs": [{"text": text} for text in beliefs]}
    ui.table.act({**npc, "id": "hidden", "name": name, "hidden": True})
    ui.table.act({**npc, "id": "face-down", "name": "Guard"})
    assert offered(ui) == first


def test_a_still_table_stops_drawing(ui):
    frames = ui.press("R", "Esc", "Space").settle().wait(5).app.frames.shown
    assert ui.wait(1).wait(1).app.frames.shown == frames
