"""Every way out of a game whose saving is failing."""

import signal

import pygame
import pytest

from game.app.adventures import start_adventure
from game.files.places import samples_folder
from game.files.recent import saves_newest_first
from game.table.live import LiveTable
from tests.ui.disk import Disk

ASKS = "This game is not saved"


@pytest.fixture
def disk():
    with Disk() as disk:
        yield disk


@pytest.fixture
def unsaved(ui, disk):
    ui.play("john")
    disk.is_full = True
    assert ui.press("Space").sees("Not saved")
    return ui


def close(ui):
    ui.post(pygame.QUIT)
    return ui.wait(0)


def interrupt(ui):
    ui.app._interrupt(signal.SIGINT, None)
    return ui.wait(0)


def another_adventure(ui):
    start_adventure(ui.shell, "ladder", 1)
    return ui.wait(0)


WAYS_OUT = [
    close,
    interrupt,
    another_adventure,
    lambda ui: ui.press("Esc").click("Leave for the main menu"),
    lambda ui: ui.drop(samples_folder() / "ladder.wills"),
]


@pytest.mark.parametrize("leave", WAYS_OUT)
def test_every_way_out_asks_each_time_and_goes_on_once_it_is_safe(unsaved, disk, leave, tmp_path):
    ui, table = unsaved, unsaved.table
    for _ in range(2):
        assert leave(ui).sees(ASKS) and ui.shell.is_running
        assert ui.wait(1).press("Esc").table is table
    leave(ui)
    disk.is_full = False
    ui.wait(1).press("Enter").type(str(tmp_path / "rescued")).press("Enter").wait(0)
    assert ui.shell.table is not table or not ui.shell.is_running
    assert LiveTable.copy_of(table.path).view().phase == "bidding"


def test_close_asks_again_after_saving_has_recovered_and_failed_again(unsaved, disk):
    ui = close(unsaved).press("Esc")
    disk.is_full = False
    assert not ui.press("Z").sees("Not saved")
    disk.is_full = True
    assert close(close(ui.press("Y"))).sees(ASKS) and ui.shell.is_running
    assert not ui.press("L").shell.is_running


def test_close_asks_nothing_if_the_disk_has_room_again(unsaved, disk):
    disk.is_full = False
    assert not close(unsaved).shell.is_running
    assert LiveTable.copy_of(saves_newest_first()[0]).view().phase == "bidding"


def test_the_question_is_no_way_round_a_curtain(unsaved):
    assert close(unsaved.press("F4")).sees(ASKS)
    assert unsaved.press("Esc").sees("Pass to the GM")


def test_after_an_error_the_warning_and_the_rescue_stay(unsaved, disk, tmp_path):
    ui = unsaved
    ui.app.recovers_from_errors = True
    ui.shell.top.draw = lambda screen: 1 / 0
    ui.press("Tab").wait(0)
    assert ui.sees("Something went wrong") and ui.sees("Not saved") and not ui.sees("is kept")
    assert ui.press("Esc").sees(ASKS)
    disk.is_full = False
    ui.press("Esc", "F9").type(str(tmp_path / "rescued")).press("Enter")
    assert LiveTable.copy_of(tmp_path / "rescued.wills").view().phase == "bidding"
    assert ui.press("Enter").lift().sees("John wakes")


def test_a_damaged_adventure_opened_during_a_game_leaves_it_playing(ui, tmp_path):
    damaged = tmp_path / "damaged.wills"
    LiveTable.new("ladder", path=damaged).close()
    with damaged.open("a") as file:
        file.write('{"line":"keep","key":"adventure","value":{"title":"Half"}}\n')
    assert ui.play("john").drop(damaged).sees("line 2")
    assert ui.press("Space").view().phase == "bidding" and not ui.table.warning


def test_a_game_whose_save_was_deleted_is_rescued_to_where_the_menu_finds_it(ui):
    ui.play("john").table.path.unlink()
    assert ui.press("Space").sees("Not saved")
    ui.press("F9", "Enter")
    assert saves_newest_first() == [ui.table.path]
