"""What the lobby asks, what it remembers, and where the names lead."""

import json

import pytest

from game.app.phones.serving import host_of
from game.files.places import settings_file
from game.systems.john.ways import way_of
from game.systems.registry import MANIFESTS
from tests.app.lobby.playing import FRIENDS, name_players, write

DOZEN = [f"Bartholomew Fitzgerald {letter}" for letter in "ABCDEFGHIJKL"]


def names(ui):
    return [each.name for each in ui.view().cast.values()]


def test_names_the_seating_and_the_way_to_bid_are_remembered(drive):
    name_players(drive().press("1", "G", "B"), [" Ann ", "Жанна"]).press("Esc", "Esc")
    ui = drive().press("1", "Enter")
    assert (names(ui), ui.shell.seating, way_of(ui.table)) == (["Ann", "Жанна"], "gm", "fingers")
    assert not host_of(ui.shell.game)
    assert names(drive().press("2", "Enter")) == ["Ann", "Жанна"]


def test_names_are_kept_when_the_window_is_closed_on_them(drive):
    drive().press("1", "N").type("Ann")
    assert drive().press("3").sees("Ann")


def test_a_name_is_changed_where_it_stands_and_a_blank_one_leaves(ui):
    name_players(ui.press("2"), ["Ann", "Bo", "Cy"]).press("Esc")
    ui.click("Rename Ann").press("Backspace", "Enter").type("Mo").press("Esc", "Enter")
    assert names(ui) == ["Mo", "Cy"]


def test_the_sample_party_stays_one_key_away_once_there_are_names(ui):
    assert names(name_players(ui.press("1"), ["Zed"]).press("Esc", "S")) == FRIENDS[:4]


def test_answers_that_this_version_does_not_know_are_not_given(drive):
    answers = {"players": ["", "A\x00nn", "x" * 99], "seating": "moon", "customs": {"john": "?"}}
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text(json.dumps(answers))
    ui = drive().press("1", "Enter")
    assert (names(ui), ui.shell.seating, way_of(ui.table)) == (["Ann", "x" * 60], "room", "unseen")


def test_the_tv_opens_with_the_game_and_opening_it_answers_the_question(drive):
    ui = drive().press("2", "T")
    assert not ui.shell.tv and ui.press("Enter").shell.tv
    assert drive().press("2", "E", "F4", "Enter").shell.seating == "tv"


def test_house_rules_and_real_dice_reach_the_table(ui):
    ui.press("1", "H").click("Real dice").click("Free scoring").press("Enter", "Enter")
    assert ui.table.dice_mode == "typed" and ui.view().house_rules.free_scoring


@pytest.mark.parametrize("game", "23")
def test_each_of_a_dozen_takes_a_different_ready_made_character(ui, game):
    name_players(ui.press(game), DOZEN)
    sheets = ui.view().characters.values()
    held = {getattr(each, "beliefs", None) or (each.abilities, each.passions) for each in sheets}
    assert names(ui) == DOZEN and len(held) == len(DOZEN)


@pytest.mark.parametrize("game", "23")
def test_each_player_makes_their_own_in_turn_and_never_sees_the_console(ui, game):
    name_players(ui.press(game, "G"), ["Ann", "Bo", "Cy"]).press("Esc", "M")
    if game == "3":
        write(ui, "Duluth", "It is cold.")
    for key in ("Ctrl+Enter", "Esc", "Ctrl+Enter"):
        assert not ui.wait(0).shell.gm_holds_screen and not ui.is_covered
        ui.press("Ctrl+R", key)
    assert names(ui) == ["Ann", "Cy"] and len(ui.wait(0).shell.stack.scenes) == 1


@pytest.mark.sweep
@pytest.mark.parametrize("game", "123")
@pytest.mark.parametrize("count", [0, 1, 6, 12])
def test_long_names_are_whole_and_large_enough_for_the_room(ui, game, count):
    ui.shell.settings.players = tuple(["Bartholomew Fitzgerald"] * count)
    ui.press(game).assert_whole()
    written = ui.shell.screen.written
    assert not [each.text for each in written if each.cut]
    assert all(each.size >= 27 for each in written if "Fitz" in each.text)
    ui.press("N").assert_whole()


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_room_can_read_each_games_blurb(drive, size):
    ui = drive(size)
    for key, manifest in zip("123", MANIFESTS.values(), strict=True):
        written = {each.text: each for each in ui.press(key).shell.screen.written}
        assert written[manifest.cover.blurb].size >= 28
        ui.press("Esc")
