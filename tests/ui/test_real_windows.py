"""Real windows under Xvfb and a window manager, played with xdotool."""

import os
import shutil
import signal
import subprocess
import sys
import time

import pygame
import pytest
from PIL import Image, ImageChops, ImageGrab, ImageStat

from game.files.recent import saves_newest_first
from game.table.live import LiveTable
from game.ui.toolkit.geometry import ABOVE_BAR
from tests.rules.john.games import playing

MISSING = [tool for tool in ("Xvfb", "openbox", "xdotool") if not shutil.which(tool)]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {' and '.join(MISSING)}")


def xdotool(*words):
    done = subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, timeout=30)
    return done.stdout.strip()


def eventually(condition, meanwhile=lambda: None):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        meanwhile()
        time.sleep(0.1)
    return result


@pytest.fixture
def desktop(monkeypatch, tmp_path):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2400x1000x24", "-nolisten", "tcp"]
    command.append("-noreset")  # or it restarts under openbox whenever xdotool hangs up
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        # A window that opens while openbox is still starting is never shown.
        command = ["openbox", "--startup", f"touch '{tmp_path}/ready'"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as manager:
            try:
                eventually((tmp_path / "ready").exists)
                yield
            finally:
                manager.kill()
                server.terminate()


def saved():
    return LiveTable.copy_of(saves_newest_first()[0]).view("gm")


@pytest.mark.parametrize("ending", ["close", signal.SIGINT, signal.SIGKILL])
def test_however_the_game_is_quit_mid_bid_the_bids_are_kept(desktop, ending):
    command = [sys.executable, "-m", "game", "play", "john", "--seed", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as game:
        try:
            window = eventually(lambda: xdotool("search", "--onlyvisible", "--class", "wills"))
            xdotool("windowactivate", "--sync", window)
            eventually(lambda: saves_newest_first() and len(saved().characters) == 4)
            # Space wakes John, starts the bids and lifts the curtain; the rest waits for that.
            eventually(
                lambda: saved().characters["ann"].has_bid,
                lambda: xdotool("key", "--delay", 200, "space", "4", "Return"),
            )
            xdotool("key", "alt+F4") if ending == "close" else game.send_signal(ending)
            assert "Traceback" not in game.communicate(timeout=30)[1]
        finally:
            game.kill()
    with LiveTable.open(saves_newest_first()[0]) as table:
        assert table.view("gm").characters["ann"].bid == 4
        assert table.view().characters["ann"].bid is None


@pytest.fixture
def two_windows(desktop):
    from tests.ui.driver import Driver

    pygame.display.quit()
    ui = Driver((1280, 720))
    ui.shell.displays.open_tv()
    ui.app.window.position, ui.shell.displays.tv.window.position = (10, 40), (1380, 40)
    ui.open_game(playing(dice="auto", kind=LiveTable))
    yield ui
    ui.app.close()
    pygame.display.quit()


def focus(ui, window):
    """By a real click on a corner, which presses nothing."""

    def click():
        xdotool("mousemove", window.position[0] + 8, window.position[1] + 8, "click", 1)
        ui.wait(0)

    click()
    eventually(lambda: window.focused, click)


def grabbed(window, area=None):
    """What the X server really shows of a window."""
    time.sleep(0.2)
    area = (area or pygame.Rect((0, 0), window.size)).move(window.position)
    box = area.left, area.top, area.right, area.bottom
    return ImageGrab.grab(box, xdisplay=os.environ["DISPLAY"]).resize((96, 54), Image.BOX)


def test_two_windows_take_input_apart_and_show_the_same_throw(two_windows):
    ui, console, tv = two_windows, two_windows.app.window, two_windows.shell.displays.tv.window
    focus(ui, tv)
    xdotool("key", "h", "space")
    focus(ui, console)
    assert ui.view().phase == "playing" and not ui.table.tumble

    xdotool("key", "space")
    eventually(lambda: ui.wait(0).table.tumble)
    side = ABOVE_BAR.inset(30, 20).cut_right(540)[0]
    preview = ui.shell.screen.rect(side.cut_top(side.w * 9 / 16)[0])
    frames = [(ui.wait(step), grabbed(console, preview), grabbed(tv))[1:] for step in (0, 0.3, 1)]
    for moment, (small, _) in enumerate(frames):
        gaps = [sum(ImageStat.Stat(ImageChops.difference(small, big)).rms) for _, big in frames]
        assert gaps.index(min(gaps)) == moment
    assert len({big.tobytes() for _, big in frames}) == 3

    focus(ui, tv)
    xdotool("key", "alt+F4")
    eventually(lambda: ui.wait(0).shell.displays.tv is None)
    assert ui.shell.is_running


def test_a_fullscreen_tv_stays_up_while_the_gm_uses_the_console(two_windows, monkeypatch):
    ui = two_windows
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 2)
    ui.shell.settings.tv_display = 0  # Xvfb has no other
    ui.shell.displays.open_tv()
    eventually(lambda: ui.wait(0).shell.displays.tv.window.size == (2400, 1000))
    focus(ui, ui.app.window)
    xdotool("key", "h")
    eventually(lambda: ui.wait(0).view().phase == "bidding")
    assert len(xdotool("search", "--onlyvisible", "--pid", os.getpid()).split()) == 2


def test_closing_the_window_once_never_loses_an_unsaved_game(two_windows):
    ui = two_windows
    ui.shell.displays.close_tv()
    ui.table.note_unsaved("The disk is full.")
    focus(ui, ui.app.window)
    xdotool("key", "alt+F4")
    eventually(lambda: ui.wait(0).sees("This game is not saved"))
    assert ui.shell.is_running
    xdotool("key", "l")
    eventually(lambda: not ui.wait(0).shell.is_running)
