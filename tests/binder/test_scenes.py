"""Scenes go up, come down, and are as they were left."""

import re

import pytest
from msgspec.structs import replace

from game.binder.adventure import binder_of as rewritten
from game.binder.faces import faces_in
from game.binder.format import MOST_SCENES, Page, Setup
from game.binder.store import OFFSTAGE, TABLE, wings_of
from game.rules.errors import IllegalAction
from game.systems.binders import load_binder
from game.systems.solo import every_shipped_adventure
from game.table.live import MAP, PLACE, TITLE, LiveTable
from tests.binder.binders import binder_of, exported, npc, npcs_at, ready_table
from tests.games import write_recap

DOOR = [4.0, 1.0, 4.0, 2.0]
CRYPT = {
    "grid": {"width": 8, "height": 4, "doors": [{"line": DOOR}], "fog": ["....####"] * 4},
    "figures": {"party": [0, 0], "guard": [3, 3], "ghoul": [6, 1]},
}
with_npcs = pytest.mark.parametrize("system", ["ladder", "willpower"])


def prepared(system, first=None):
    binder = binder_of(ready_table(system))
    first = first or Setup("tavern", npcs=(npc("guard", resources=["Key", "Rope"]),))
    if system == "willpower" and not first.map:
        first = replace(first, npcs=(npc("guard"),))
    pages = [Page("The gate", setup=first), Page("The road", setup=Setup(npcs=(npc("wolf"),)))]
    return binder, binder.table, *binder.insert(pages)


def crypt():
    return prepared("willpower", Setup(npcs=(npc("guard"), npc("ghoul")), map=CRYPT))


def test_a_willpower_scene_is_as_it_was_left_even_after_the_save_is_reopened():
    binder, table, gate, road = crypt()
    binder.put_up(gate)
    assert npcs_at(table, "public") == ["Guard"] and table.view("gm").cast["ghoul"].fogged
    assert all(sheet.square[0] < 4 for sheet in table.view().cast.values())
    for action in (
        {"do": "wound", "who": "guard", "severity": "medium"},
        {"do": "set_out", "who": "guard"},
        {"do": "show", "who": "guard"},
        {"do": "set_door", "line": DOOR, "open": True},
        {"do": "set_fog", "squares": [[4, 1]], "fog": False},
        {"do": "place", "who": "player2", "square": [4, 1]},
    ):
        table.act(action)
    left = table.view("gm")
    binder.put_up(road)
    assert npcs_at(table) == ["Wolf"] and table.view("gm").grid is None
    table.close()
    with LiveTable.open(table.path) as table:
        told = len(table.log())
        binder_of(table).put_up(gate)
        assert (table.view("gm").grid, table.view("gm").cast) == (left.grid, left.cast)
        assert not any("wound" in line or "Ghoul" in line for line in table.log()[told:])
        table.act({"do": "set_fog", "fog": False})
        assert "Ghoul" in npcs_at(table, "public")


def test_a_ladder_scene_is_as_it_was_left():
    binder, table, gate, road = prepared("ladder")
    binder.put_up(gate)
    table.act({"do": "edit", "who": "guard", "will": 2, "rung": 1})
    table.act({"do": "lose", "who": "guard", "resource": "Key"})
    table.act({"do": "show", "who": "guard"})
    left = table.view("gm").cast
    binder.put_up(road)
    assert "Guard leaves the scene" in table.log()
    binder.put_up(gate)
    assert table.view("gm").cast == left


def test_the_next_scenes_boss_has_no_turn_and_a_fight_ends_with_its_scene():
    binder, table, gate, road = crypt()
    binder.put_up(gate)
    table.act({"do": "start_fight", "rolled": False})
    assert "wolf" not in table.view("gm").fight.order
    binder.put_up(road)
    assert table.view("gm").fight is None


@pytest.mark.parametrize("viewer", ["gm", "public"])
@pytest.mark.parametrize("system", ["john", "ladder", "willpower"])
def test_one_undo_takes_back_a_scene_with_its_title_and_place(system, viewer):
    binder = binder_of(table := ready_table(system))
    inn, ambush = binder.insert([Page("Inn", setup=Setup("tavern")), Page("Ambush")])
    binder.put_up(inn)
    binder.put_up(ambush)
    table.undo_for(viewer)
    for each in (table, LiveTable.copy_of(table.path)):
        assert (each.latest_note(TITLE), each.latest_note(PLACE)) == ("Inn", "tavern")
    assert binder.up == inn and "Ambush" not in write_recap(table, "md", gm=False)
    table.redo()
    assert (binder.up, table.latest_note(TITLE)) == (ambush, "Ambush")


@with_npcs
def test_what_was_undone_in_a_scene_is_not_there_when_it_comes_up_again(system):
    binder, table, gate, road = prepared(system)
    binder.put_up(gate)
    table.act({"do": "set_will", "who": "guard", "will": 1})
    binder.put_up(road)
    for _ in range(3):
        table.undo()
    binder.put_up(gate)
    assert table.view("gm").cast["guard"].will == 6


@with_npcs
def test_npcs_wait_offstage_are_duplicated_and_come_in_as_one_step(system):
    binder, table, gate, _ = prepared(system)
    binder.move_npcs(binder.setup(gate).npcs, gate, OFFSTAGE)
    binder.copy_npcs(OFFSTAGE, binder.setup(OFFSTAGE).npcs * 2)
    assert npcs_at(table) == [] and binder.setup(gate).npcs == ()
    binder.move_npcs(binder.setup(OFFSTAGE).npcs, OFFSTAGE, TABLE)
    assert npcs_at(table, "public") == ["Guard", "Guard 2", "Guard 3"]
    assert binder.setup(OFFSTAGE).npcs == ()
    table.undo()
    assert npcs_at(table) == [] and len(binder.setup(OFFSTAGE).npcs) == 3


def test_a_hidden_npc_sent_offstage_survives_an_undo_by_the_table():
    binder, table, gate, _ = crypt()
    binder.put_up(gate)
    table.act({"do": "set_will", "who": "player1", "will": 1})
    binder.move_npcs(binder.setup(gate).npcs[:1], gate, OFFSTAGE)
    (ghoul,) = binder.setup(OFFSTAGE).npcs
    table.undo_for("public")
    assert ghoul.name == "Ghoul" and binder.setup(OFFSTAGE).npcs == (ghoul,)


@with_npcs
def test_a_companion_goes_with_the_party_and_strays_are_kept_as_a_scene(system):
    binder, table, gate, road = prepared(system)
    for who in ("mule", "stray"):
        table.act({"do": "add", "id": who, "name": who.title(), "npc": True})
    binder.arrange(replace(binder.index, with_party=("mule",)))
    binder.put_up(road)
    table.undo()
    binder.put_up(gate)
    binder.put_up(road)
    assert npcs_at(table) == ["Mule", "Wolf"] and len(binder.index.order) == 3
    binder.put_up(binder.index.order[-1])
    assert npcs_at(table) == ["Mule", "Stray"]


def test_the_map_picture_of_an_older_save_comes_back_with_its_grid():
    binder, table, gate, _ = prepared("willpower")
    table.act({"do": "set_rule", "key": "combat", "value": True})
    table.act({"do": "set_grid", "width": 8, "height": 4})
    table.write_note(MAP, "bridge.png")
    binder.put_up(gate)
    binder.put_up(binder.index.order[-1])
    picture = table.view().grid.picture
    assert (picture.name, picture.width, picture.height) == ("bridge.png", 8, 4)


def test_an_npc_whose_id_is_a_players_gets_another():
    binder, table, gate, _ = prepared("ladder", Setup(npcs=(npc("character1", "Twin"),)))
    binder.put_up(gate)
    assert npcs_at(table) == ["Twin"] and not table.view().cast["character1"].npc


def test_a_scene_that_cannot_go_up_changes_nothing():
    binder, table, gate, _ = prepared("willpower")
    table.act({"do": "check", "who": "player1"})
    saved = table.path.read_bytes()
    with pytest.raises(IllegalAction, match="Finish the roll first"):
        binder.put_up(gate)
    with pytest.raises(IllegalAction, match="at most 200 scenes"):
        binder.insert([Page()] * (MOST_SCENES - 1))
    assert table.path.read_bytes() == saved


@pytest.mark.parametrize("adventure", every_shipped_adventure(), ids=lambda each: each.title)
def test_every_scene_of_a_shipped_adventure_can_be_put_up(adventure):
    binder = binder_of(table := ready_table(adventure.system))
    ids, met = binder.take_in(rewritten(adventure, binder.part)), set()
    assert len(ids) == 1 + len(adventure.scenes) + len(adventure.endings)
    for scene in ids:
        binder.put_up(scene)
        assert table.latest_note(TITLE) == binder.page(scene).title and binder.page(scene).notes
        met |= {npc.name for npc in binder.setup(scene).npcs}
        if table.system.key == "willpower" and table.view().grid:
            assert all(sheet.square for sheet in table.view().cast.values())
    assert met == {person.name for person in adventure.npcs.values()}


@with_npcs
def test_a_villain_waits_in_the_wings_and_travels_in_the_file(system, tmp_path):
    binder, table, gate, road = prepared(system)
    binder.copy_npcs(wings_of(gate), [npc("villain")])
    binder.put_up(gate)
    assert npcs_at(table) == ["Guard"] and "Villain" not in "".join(table.log("gm"))
    page = load_binder(exported(table, tmp_path / "a.binder")).contents.scenes[0]
    assert [each.name for each in page.wings] == ["Villain"]
    binder.move_npcs(binder.setup(wings_of(gate)).npcs, wings_of(gate), gate)
    assert npcs_at(table, "public") == ["Guard", "Villain"]
    table.undo_for("public")
    binder.put_up(road)
    assert binder.whole_page(gate).wings == page.wings


@with_npcs
def test_the_binder_knows_npcs_by_the_tables_names_and_colours(system):
    binder, table, gate, road = prepared(system)
    binder.put_up(road)
    for home in (gate, gate, wings_of(gate)):
        binder.copy_npcs(home, [npc("guard")])
    foretold = [(each.label, each.seat) for each in faces_in(binder, gate)]
    binder.put_up(gate)
    binder.move_npcs(binder.setup(wings_of(gate)).npcs, wings_of(gate), gate)
    assert foretold == [(it.label, it.seat) for it in table.view().cast.values() if it.npc]
    assert foretold[-1][0] == "Guard 4"


@with_npcs
def test_a_scene_that_comes_back_is_not_told_as_the_gms_doing(system):
    binder, table, gate, road = prepared(system)
    binder.copy_npcs(gate, [npc("guard")])
    binder.put_up(gate)
    table.act({"do": "set_will", "who": "guard", "will": 1})
    table.act({"do": "show", "who": "guard"})
    binder.put_up(road)
    told = len(table.log("gm"))
    binder.put_up(gate)
    assert not [line for line in table.log("gm")[told:] if "The GM" in line or "sheet" in line]
    assert "Guard and Guard 2 leave the scene" in write_recap(table, "md", gm=False)


def test_an_adventures_notes_give_the_options_first_and_no_names_from_its_script():
    adventure = next(each for each in every_shipped_adventure() if each.title == "High Water")
    opening, _, bridge, *_ = rewritten(adventure, binder_of(ready_table("ladder")).part).scenes
    assert bridge.notes.splitlines()[:2] == [
        "They might:",
        "A. Ask Bruin where his mother lives (persuasion against Sergeant Bruin)",
    ]
    assert "Harder by 1 if they failed at “Leave quietly" in bridge.notes
    assert "Success: [Helping hands +1.]" in bridge.notes
    assert "expected" not in bridge.notes and "bruin" not in bridge.notes
    for page in (opening, bridge):
        assert "Hours lost, a clock against them, from 0 to 5. At 5: Go to scene" in page.notes


@pytest.mark.parametrize("adventure", every_shipped_adventure(), ids=lambda each: each.title)
def test_whatever_the_notes_ask_about_they_said_to_note_down(adventure):
    pages = rewritten(adventure, binder_of(ready_table(adventure.system)).part).scenes
    notes = "".join(page.notes for page in pages)
    assert set(re.findall("noted “(.*?)”", notes)) == set(re.findall("Note down “(.*?)”", notes))


def test_a_recap_files_departures_under_their_own_scene_and_leaves_out_the_grid():
    binder, table, gate, road = crypt()
    binder.put_up(gate)
    table.act({"do": "wound", "who": "guard", "severity": "medium"})
    binder.put_up(road)
    first, _, second = write_recap(table, "md", gm=False).partition("### The road")
    assert "Guard leaves the scene" in first and "Wolf comes into view" in second
    assert "grid" not in first + second
    binder.put_up(gate)
    assert sum("wound" in line for line in table.log("gm")) == 1
