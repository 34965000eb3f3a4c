import json
import os
import re
import sys
import time
from datetime import datetime
from pathlib import Path

import pytest

import game
from game import Table
from game.app.library.opening import extras_of
from game.app.library.previews import when
from game.files.settings import Settings, save_settings
from game.table import journal
from game.table.live import LiveTable
from tests.cli.running import wills
from tests.games import SYSTEM_KEYS
from tests.table.saves import copied, sample, voice

NOON = datetime(2024, 3, 9, 12, 5).timestamp()


def shelve(home, **systems):
    """Newest first."""
    paths = [copied(system, home / "saves" / f"{name}.wills") for name, system in systems.items()]
    for age, path in enumerate(paths):
        os.utime(path, (NOON - age, NOON - age))
    return paths


def names(folder):
    return sorted(path.stem for path in folder.glob("*.wills"))


def test_each_save_shows_its_system_players_and_day(ui, home):
    shelve(home, Friday="john", Bridge="willpower")
    ui.press("S")
    assert ui.sees("Everyone is John · Ann, Bo, Cy and Dee")
    assert ui.sees("Willpower · Dame Orla, Teasel, Brother Moss and Toll guard")
    assert ui.sees("9 Mar 2024")
    ui.press("Down", "Enter")
    assert ui.table.path.stem == "Bridge"


def test_recent_games_are_dated_by_the_clock():
    now = datetime(2024, 3, 9, 0, 10)
    assert when(datetime(2024, 3, 9, 0, 5), now) == "Today, 00:05"
    assert when(datetime(2024, 3, 8, 23, 50), now) == "Yesterday, 23:50"


def test_continue_offers_the_game_last_played_though_the_clock_was_set_back(drive, home):
    tomorrow, _ = shelve(home, Before="john", After="john")
    os.utime(tomorrow, (time.time() + 86_400,) * 2)
    ui = drive().press("S", "Down", "Enter")
    ui.table.act(voice("eve"))
    ui = drive()
    assert ui.sees("Continue: After")
    ui.press("S", "N").type("Renamed").press("Enter")
    assert drive().sees("Continue: Renamed")
    drive().play("ladder")
    assert drive().sees("Continue: Fight or Persuade")
    os.utime(tomorrow, (time.time() + 90_000,) * 2)  # played since, on another computer
    assert drive().sees("Continue: Before")


def test_a_save_with_a_line_doubled_opens_under_a_notice(ui, home):
    (path,) = shelve(home, Friday="john")
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(b"".join(lines[:6] + lines[5:]))
    failing = next(at for at in range(6, 99) if b'"sum"' in lines[at - 1]) + 1
    assert ui.drop(path).sees(f"the sum on line {failing} fails")
    assert len(ui.view().characters) == 4


@pytest.mark.parametrize(
    ("system", "key"), [(system, each.key) for system in SYSTEM_KEYS for each in extras_of(system)]
)
def test_a_damaged_extra_is_named_by_check_open_and_the_window(ui, home, system, key):
    (path,) = shelve(home, Friday=system)
    line = json.dumps({"line": "keep", "key": key, "value": [["miser"]]})
    path.write_bytes(content := path.read_bytes() + line.encode() + b"\n")
    cause = f"ine {len(content.splitlines())}: the saved “{key}” is damaged"
    assert cause in wills("check", path)[2]
    assert ui.press("S").sees(cause)
    table = ui.play("john").table
    assert ui.drop(path).sees(cause) and ui.table is table
    assert cause in wills("open", path)[2]


def test_no_extra_goes_unchecked():
    source = "".join(each.read_text("utf-8") for each in Path(game.__file__).parent.rglob("*.py"))
    checked = {extra.key for system in SYSTEM_KEYS for extra in extras_of(system)}
    assert set(re.findall(r'\bExtra(?:\[.*\])?\(\s*"(\w+)"', source)) == checked


def test_one_click_chooses_a_save_and_the_next_opens_it(ui, home):
    shelve(home, Friday="john", Other="john")
    ui.press("S").click("Other")
    assert ui.shell.game is None
    assert ui.click("Other").table.path.stem == "Other"


@pytest.mark.parametrize(
    ("system", "secret"),
    [
        ("john", {"do": "complete", "who": "ann"}),
        ("ladder", {"do": "set_will", "who": "clerk", "will": 9}),
        ("willpower", {"do": "rename", "who": "bandit", "name": "The Tide Queen"}),
    ],
)
def test_a_secret_changes_no_pixel_of_the_preview(ui, home, system, secret):
    (path,) = shelve(home, Friday=system)
    before = ui.press("S").pixels()
    with Table.open(path) as table:
        table.act(secret)
    os.utime(path, (NOON, NOON))
    assert ui.press("Esc", "S").pixels() == before


def test_rename_and_duplicate(ui, home):
    shelve(home, Friday="john", Taken="john")
    ui.press("S", "N").type("Taken").press("Enter")
    assert ui.sees("There is already a game called “Taken”.")
    ui.type(" 太郎").press("Enter", "C")
    assert names(home / "saves") == ["Taken", "Taken 太郎", "Taken 太郎 copy"]
    assert ui.press("Enter").table.path.stem == "Taken 太郎 copy"


def test_deleting_is_undone_by_a_key_or_after_a_restart(drive, home):
    shelve(home, Friday="john", Saturday="ladder")
    ui = drive().press("S", "D", "D")
    assert ui.sees("No saved games yet")
    ui.press("Z")
    assert names(home / "saves") == ["Saturday"]
    ui = drive().press("S", "B", "Enter")
    assert names(home / "saves") == ["Friday", "Saturday"]
    assert ui.press("Enter").view().controller == "dee"


def test_erasing_asks_first(ui, home):
    shelve(home, Friday="john")
    ui.press("S", "D", "B", "E", "Esc")
    assert names(home / "saves" / "deleted") == ["Friday"]
    ui.press("E", "Enter", "Esc", "Z")
    assert list(home.rglob("*.wills")) == []


def test_a_damaged_save_is_listed_with_its_cause_and_can_be_deleted(ui, home):
    (path,) = shelve(home, Future="john")
    path.write_bytes(path.read_bytes().replace(b'"format":1', b'"format":7'))
    ui.press("S")
    assert ui.sees("needs a newer Battle of Wills")
    ui.press("Enter", "R", "C", "D")
    assert ui.shell.game is None
    assert (names(home / "saves"), names(home / "saves" / "deleted")) == ([], ["Future"])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_save_whose_name_is_not_utf_8_is_listed_and_can_be_renamed(ui, home):
    copied("john", home / "saves" / os.fsdecode(b"Caf\xe9\n.wills"))
    ui.press("S", "R", "Esc", "D", "Z", "N").type("Café").press("Enter")
    assert names(home / "saves") == ["Café"]


def test_a_save_that_vanishes_while_listed_gets_a_message(ui, home):
    (path,) = shelve(home, Friday="john")
    ui.press("S")
    path.unlink()
    assert ui.press("D").sees("“Friday” cannot be deleted")
    assert ui.press("Enter").sees("cannot be read")


def test_of_many_long_games_only_those_in_view_are_read_and_only_once(ui, home, monkeypatch):
    for path in shelve(home, **{f"Game {number:02}": "john" for number in range(40)}):
        path.write_bytes(path.read_bytes() + b"\n" * 40_000)
        os.utime(path, (NOON, NOON))
    read, real = [], journal.read
    monkeypatch.setattr(journal, "read", lambda path: read.append(path.stem) or real(path))
    ui.press("S")
    assert ui.sees("Everyone is John · Reading…")
    for _ in range(5000):
        if ui.wait(0).sees("Reading…"):
            time.sleep(0.002)
    assert read == [f"Game {number:02}" for number in range(7)]
    frames = ui.app.frames.shown
    assert ui.wait(1).wait(1).app.frames.shown == frames
    assert ui.press(*["Down"] * 9).sees("Game 09")
    assert not ui.sees("Game 00")


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_a_sample_is_played_as_a_copy(ui, home, system):
    shipped = {path: path.read_bytes() for path in sample(system).parent.iterdir()}
    ui.press("E").click(LiveTable.new(system).system.title).settle().assert_whole()
    assert ui.view() == LiveTable.copy_of(sample(system)).view("gm")
    ui.table.undo()
    first = ui.table.path
    ui.drop(sample(system))
    assert first.parent == ui.table.path.parent == (home / "saves").resolve()
    assert {path: path.read_bytes() for path in sample(system).parent.iterdir()} == shipped


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080), (1024, 768), (2560, 1080)])
def test_every_scene_is_whole_with_a_crowd_and_large_text(drive, home, size):
    save_settings(Settings(text_size=130))
    with LiveTable.new("ladder", path=home / "saves" / f"{'W' * 60}.wills") as table:
        table.write_note("title", "W " * 250)
        for number in range(60):
            table.act({"do": "add", "id": str(number), "name": "W" * 60})
    ui = drive(size)
    for tour in ("S R Esc N Esc D B E Esc Enter Esc", "E Esc", "2 R F Esc"):
        for key in tour.split():
            ui.press(key).assert_whole()
    assert ui.sees("and 55 more")
