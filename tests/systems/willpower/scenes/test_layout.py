from itertools import combinations
from math import dist

import pytest

from tests.systems.willpower.scenes.tour import tour
from tests.ui.legibility import overprinted, small_print


@pytest.mark.parametrize(
    ("size", "cast"),
    [
        ((1280, 720), {"players": 12, "npcs": 40, "long_names": True, "grid": (40, 40)}),
        ((1920, 1080), {"players": 4, "npcs": 0}),
        ((3840, 2160), {"players": 2, "npcs": 1}),
        ((1024, 768), {"players": 5, "npcs": 2, "grid": (40, 3)}),
        ((2520, 1080), {"players": 7, "npcs": 6}),
    ],
)
@pytest.mark.sweep
def test_every_scene_is_whole_and_ordinary_text_is_never_cut(drive, tmp_path, size, cast):
    ui = drive(size)
    for scene in tour(ui, tmp_path, **cast):
        ui.assert_whole()
        assert not overprinted(ui), scene
        cut = [each.text for each in ui.shell.screen.written if each.cut]
        # A log's side panel has room for only the start of its longest lines.
        assert cast.get("long_names") or all(len(text) > 90 for text in cut), (scene, cut)
    assert scene == "between sessions" and ui.sees("Will is restored")


@pytest.mark.parametrize(("players", "long_names"), [(4, False), (5, False), (5, True), (12, True)])
@pytest.mark.sweep
def test_the_room_reads_nothing_under_28_px(drive, tmp_path, players, long_names):
    ui = drive((1920, 1080))
    for scene in tour(ui, tmp_path, players, npcs=2, long_names=long_names):
        assert not small_print(ui), scene


@pytest.mark.parametrize("out", [False, True])
def test_a_card_counts_the_beliefs_that_it_leaves_out(ui, out):
    beliefs = [f"Belief {letter} is a long one, and takes a line" for letter in "ABCDEFGHI"]
    act = ui.play("willpower").table.act
    act({"do": "set_rule", "key": "combat", "value": True})
    act({"do": "edit", "who": "player1", "beliefs": [{"text": text} for text in beliefs]})
    if out:
        act({"do": "set_out", "who": "player1"})
    left_out = sum(text not in ui.settle().texts for text in beliefs)
    assert left_out and ui.sees(f"{left_out} more") and not overprinted(ui)


def test_the_sheets_list_the_party_large_enough_for_the_room(ui):
    names = [sheet.label for sheet in ui.play("willpower").view().characters.values()]
    listed = [each for each in ui.press("M").settle().shell.screen.written if each.text in names]
    assert {each.text for each in listed} == set(names)
    assert all(each.size >= 28 and not each.cut for each in listed)


@pytest.mark.parametrize("has_grid", [False, True])
def test_a_long_name_keeps_its_will_on_a_full_strip_and_keys_keep_under_the_header(ui, has_grid):
    act = ui.play("willpower").table.act
    act({"do": "set_rule", "key": "combat", "value": True})
    act({"do": "rename", "who": "player4", "name": "Captain Ysolde of the Long Haul"})
    act({"do": "set_will", "who": "player4", "will": 17})
    for number, name in enumerate(("Old Gullet", "Sentry drone", "Sentry drone")):
        act({"do": "add", "id": f"foe{number}", "name": name, "npc": True})
    if has_grid:
        act({"do": "set_grid", "width": 9, "height": 5})
    act({"do": "start_fight", "rolled": False})
    written = ui.settle().shell.screen.written
    caption = next(each.box for each in written if each.text == "Round 1" and each.box.y < 200)
    strip = {each.text: each.box for each in written if abs(each.box.y - caption.y) < 40}
    assert "17" in strip and all(strip[key].y > caption.y for key in "467")
    assert not has_grid or all(any(name in text for text in strip) for name in ("Capt", "Old"))


def test_a_fourth_belief_has_a_key_and_larger_text_hides_and_shrinks_nothing(drive):
    def size_of_the_odds():
        written = ui.settle().shell.screen.written
        return next(each.size for each in written if each.text.endswith("to succeed"))

    ui, gained = drive((1920, 1080)).play("willpower"), "Monsters remember my name"
    ui.table.act({"do": "level_up", "who": "player1", "belief": gained})
    ui.table.act({"do": "add", "id": "foe", "name": "Gullet", "npc": True})
    assert "B" in ui.settle().texts and ui.press("B", "+").sees(f"“{gained}”")
    usual = size_of_the_odds()
    ui.shell.settings.text_size = 130
    assert ui.press("B", "B", "B").sees(gained) and not ui.sees("1 more")
    assert size_of_the_odds() >= usual
    twos = [each.box for each in ui.shell.screen.written if each.text == "2"]
    assert all(dist(a.centre, b.centre) > 70 for a, b in combinations(twos, 2))


def test_a_face_down_card_says_so_in_words(ui):
    act = ui.play("willpower").table.act
    act({"do": "set_rule", "key": "combat", "value": True})
    act({"do": "add", "id": "foe", "name": "Gullet", "npc": True})
    act({"do": "set_grid", "width": 9, "height": 5})
    assert ui.settle().press("5").sees("only the GM knows")
