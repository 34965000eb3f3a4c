"""Prepared on Tuesday, carried to another computer, and run on two Fridays."""

import re

import pytest

from game.binder.store import OFFSTAGE
from game.systems.registry import manifest_for
from game.table.live import HANDOUT, PICTURE, TITLE
from game.table.pictures import picture_path
from tests.binder.binders import binder_of, npcs_at, picture
from tests.games import write_recap

EMPTY = {"ladder": "7", "willpower": "8"}


def write_scene(ui, title, words, notes):
    ui.press("A").type(title).press("Enter").type(words).press("Tab").type(notes).press("Esc")


def write_npc(ui, name):
    ui.press("C").click("Write my own").type(name).submit()


def prepare(ui, system, folder):
    ui.press("P", EMPTY[system], "Enter")
    assert not ui.view().cast
    write_scene(ui, "The toll house", "Rain drums on the roof.", "The keeper is lying.")
    write_npc(ui, "Keeper")
    ui.press("P").click("Starship").drop(picture(folder / "seal.png", "red"))
    ui.press("T").type("Force the gate").submit()
    if system == "willpower":
        ui.press("R", "Esc")
    write_scene(ui, "The crypt", "It is cold.", "The boss waits.")
    write_npc(ui, "Boss")
    ui.press("I").type("Letter").press("Tab").type("Come at midnight").submit()
    ui.click("Offstage")
    write_npc(ui, "Guard")
    ui.click("Guard").click("Duplicate")
    assert not ui.view().cast and not ui.table.log()
    ui.press("S").type(str(folder / "Campaign")).press("Enter")
    return folder / "Campaign.binder"


def first_evening(ui, file):
    ui.press("F4").drop(file)
    manifest_for(ui.table.system.key).seat_ready_made(ui.table)
    ui.press("Esc", "U", "1")
    assert ui.sees("Rain drums on the roof.") and ui.sees("The keeper is lying.")
    assert npcs_at(ui.table) == ["Keeper"] and ui.shell.game.public().place.name == "starship"
    ui.press("H", "Space")
    assert picture_path(ui.table.path, ui.table.latest_note(PICTURE)).is_file()
    ui.press("Space", "U", "O")
    ui.press("1", "Enter") if ui.table.system.key == "ladder" else ui.press("Space")
    assert any("Force the gate" in line for line in ui.settle().table.log())
    keeper = next(who for who, sheet in ui.view().cast.items() if sheet.npc)
    ui.table.act({"do": "set_will", "who": keeper, "will": 1})
    left = ui.view().cast[keeper]
    recap = write_recap(ui.table, "html", gm=False)
    assert "The toll house" in recap and "data:image" in recap
    recap = re.sub(r"base64,[\w+/=]+", "", recap)
    assert not [word for word in ("crypt", "Boss", "Guard", "lying", "midnight") if word in recap]
    ui.press("U", "N", "Space")
    return keeper, left


@pytest.mark.sweep
@pytest.mark.parametrize("system", EMPTY)
def test_a_campaign_of_two_evenings(drive, tmp_path, monkeypatch, system):
    file = prepare(drive(), system, tmp_path)
    monkeypatch.setenv("WILLS_HOME", str(other := tmp_path / "another computer"))
    keeper, left = first_evening(drive(), file)

    ui = drive().press("Space").settle()
    ui.shell.displays.seat("gm")
    while ui.wait(0).is_covered:
        ui.lift()
    assert ui.table.path.is_relative_to(other) and npcs_at(ui.table) == ["Boss"]
    ui.press("U", "H")
    assert ui.table.latest_note(HANDOUT) == "Come at midnight"
    ui.click("Offstage").press("B")
    assert npcs_at(ui.table) == ["Boss", "Guard", "Guard 2"]
    assert binder_of(ui.table).setup(OFFSTAGE).npcs == ()
    ui.press("1", "Space")
    assert ui.table.latest_note(TITLE) == "The toll house" and not ui.table.latest_note(HANDOUT)
    assert npcs_at(ui.table) == ["Keeper"] and ui.view().cast[keeper] == left
    assert (left.will, getattr(left, "square", True) is not None) == (1, True)
