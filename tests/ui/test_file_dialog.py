import os

import pygame
import pytest
from PIL import Image

from game.table.live import PLACE_PICTURE, LiveTable
from game.ui.scenes.file_dialog import FileDialog

TOWER = "Tower &amp;.PNG" if os.name == "nt" else "Tower <b>.PNG"  # markup that a name may hold


@pytest.fixture
def maps(tmp_path, monkeypatch):
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path / "me")
    (folder := tmp_path / "me" / "Maps").mkdir(parents=True)
    for name in ("cellar.png", TOWER, ".hidden.png"):
        Image.new("RGB", (8, 8), "red").save(folder / name, "PNG")
    (folder / "list.txt").write_text("not a picture")
    return folder


def is_open(ui):
    return isinstance(ui.shell.top, FileDialog)


def browse(ui):
    return ui.play("john").press("F12").click("My own picture")


@pytest.mark.parametrize(
    "pick",
    [
        lambda ui, _: ui.press("Enter", "Down", "Enter"),
        lambda ui, _: ui.click("Maps").double_click("Tower"),
        lambda ui, _: ui.type("ma").press("Enter").type("tow").press("Enter"),
        lambda ui, maps: ui.type(f'"{maps / "cellar.png"}"').press("Enter"),
        lambda ui, maps: ui.drop(maps / "cellar.png"),
    ],
)
def test_a_file_is_found_by_keys_clicks_typing_or_a_drop(ui, maps, pick):
    pick(browse(ui), maps)
    assert ui.table.latest_note(PLACE_PICTURE) and not is_open(ui)


def test_only_folders_and_files_of_the_right_kind_are_listed(ui, maps):
    browse(ui).click("Maps").assert_whole()
    assert ui.sees(TOWER) and ui.sees("cellar.png")
    assert not ui.sees("list.txt") and not ui.sees("hidden")
    assert ui.press("Up", "Enter").sees("Maps") and not ui.sees("cellar.png")


def test_a_wrong_name_or_a_lost_folder_is_said_and_the_dialog_stays(ui, maps):
    assert browse(ui).type("nowhere.png").press("Enter").sees("nowhere.png cannot be read")
    ui.press("A", mod=pygame.KMOD_CTRL).press("Backspace").click("Maps")
    maps.parent.rename(maps.parent.with_name("gone"))
    assert ui.click("Up a folder").sees("cannot be read") and is_open(ui)


def test_it_opens_where_the_last_file_was_found(ui, maps):
    browse(ui).press("Enter", "Enter")
    assert ui.press("F12", "P").sees("cellar.png")


def test_a_save_is_opened_from_anywhere(ui, maps):
    LiveTable.new("ladder", path=maps / "Friday.wills").close()
    ui.press("S", "F", "Enter", "Enter")
    assert ui.table.path.name == "Friday.wills"


def test_enter_waits_for_a_listing_that_is_slow(ui, maps, monkeypatch):
    listings = []
    browse(ui)
    with monkeypatch.context() as slow:
        slow.setattr("game.ui.toolkit.background.start", lambda *job, **_: listings.append(job))
        ui.click("Maps").type("cel").press("Enter")
    assert is_open(ui) and not ui.sees("cannot be read")
    for work, then in listings:
        then(work())
    assert ui.settle().table.latest_note(PLACE_PICTURE) and not is_open(ui)
