"""A binder is written on one day, and found and played on another."""

import pygame
import pytest

from game.app.binder.shelf import Shelf
from game.app.lobby.scene import Lobby
from game.files.recent import saves_newest_first
from game.table.live import TITLE
from game.table.pictures import picture_path
from tests.binder.binders import binder_of, exported, picture

EMPTY = {"john": "6", "ladder": "7", "willpower": "8"}
GAME = {"john": "1", "ladder": "2", "willpower": "3"}


def saves():
    return [path.stem for path in saves_newest_first()]


def written(ui, system):
    ui.press("P", EMPTY[system], "Enter", "A").type("The quay").press("Esc", "M")
    return ui.click("Name the binder").type("The Salt Thief").submit()


def test_looking_at_an_adventure_leaves_nothing_behind(ui):
    ui.press("P", "2", "Enter", "Down", "3", "Esc")
    assert isinstance(ui.shell.top, Shelf) and saves() == []
    assert not ui.press("Esc").sees("Continue")
    ui.press("P", "2", "Enter").shell.close_table()
    assert saves() == []


def test_ones_own_binder_is_first_in_every_list_by_its_name(ui):
    written(ui, "willpower").press("Esc")
    assert saves() == ["The Salt Thief binder"] and ui.sees("Saved as “The Salt Thief binder”")
    assert ui.press("Enter").sees("The quay")
    assert ui.press("Esc", "Esc", "S").sees("Willpower · Binder · 1 scene")
    assert ui.press("Esc", "Space").sees("Start a game with it")
    ui.press("Esc", "Esc").play("willpower").press("U").lift().press("L", "Enter")
    assert binder_of(ui.table).contents().scenes[0].title == "The quay"


def test_a_binder_with_no_title_is_named_after_its_first_scene(ui):
    ui.press("P", "7", "Enter", "A").type("The quay").shell.close_table()
    assert saves() == ["The quay binder"]


@pytest.mark.parametrize("system", EMPTY)
@pytest.mark.parametrize("way", ["binder", "shelf", "lobby"])
def test_a_game_starts_through_the_lobby_with_a_copy(ui, tmp_path, system, way):
    written(ui, system).drop(picture(tmp_path / "seal.png", "red"))
    keys = {"binder": ["Space"], "shelf": ["Esc", "G"], "lobby": ["Esc", "Esc", GAME[system]]}
    ui.press(*keys[way])
    if way == "lobby":
        ui.press("U", "Enter")
    assert isinstance(ui.shell.top, Lobby) and ui.sees("The Salt Thief · 1 scene")
    ui.assert_whole()
    ui.press("Enter").settle().press("U", "1")
    assert ui.view().cast and ui.table.latest_note(TITLE) == "The quay"
    (handout,) = binder_of(ui.table).contents().scenes[0].handouts
    assert picture_path(ui.table.path, handout.picture).is_file()
    assert "The Salt Thief binder" in saves() and len(saves()) == 2


def test_a_lobby_takes_a_dropped_binder_only_for_its_own_game(ui, tmp_path):
    file = exported(written(ui, "ladder").table, tmp_path / "a.binder")
    assert ui.press("Esc", "Esc", "1").drop(file).sees("That binder is for Fight or Persuade")
    assert ui.press("Esc", "2").drop(file).sees("The Salt Thief · 1 scene")
    assert not ui.click("Drop it").sees("The Salt Thief ·")


def test_turning_back_at_its_curtain_leads_to_the_list_too(ui):
    written(ui, "ladder").post(pygame.WINDOWFOCUSLOST)
    assert ui.wait(0).is_covered
    assert isinstance(ui.press("Esc").shell.top, Shelf) and saves() == ["The Salt Thief binder"]
