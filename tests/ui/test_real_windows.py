"""Real windows under Xvfb and a window manager, played with xdotool."""

import os
import shutil
import signal
import subprocess
import sys
import time
from functools import partial
from itertools import cycle

import pygame
import pytest
from PIL import Image, ImageChops, ImageGrab, ImageStat

from game.files.recent import saves_newest_first
from game.table.live import TITLE, LiveTable
from game.ui.scenes.scene import Scene
from game.ui.toolkit.controls import Command
from game.ui.toolkit.geometry import DESK
from game.ui.toolkit.keys import keys_tell_their_signs
from tests.app.adventures.party import HOSTED, each_of
from tests.app.adventures.tour import party_tour
from tests.rules.john.games import playing

MISSING = [tool for tool in ("Xvfb", "openbox", "xdotool", "setxkbmap") if not shutil.which(tool)]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"needs {' and '.join(MISSING)}")
X_NAMES = {"Enter": "Return", "Space": "space", "+": "plus", "-": "minus"}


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


@pytest.mark.parametrize("ending", ["close", "SIGINT", "SIGKILL"])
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
            if ending == "close":
                xdotool("key", "alt+F4")
            else:
                game.send_signal(signal.Signals[ending])  # by name, since Windows has no SIGKILL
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
    yield ui.wait(5)  # at first the TV refuses the keyboard
    ui.app.close()
    pygame.display.quit()


def focus(ui, window):
    """By a real click on a corner, which presses nothing."""
    across = cycle((8, 60))  # so that two tries are no double click

    def click():
        xdotool("mousemove", window.position[0] + next(across), window.position[1] + 8, "click", 1)
        ui.wait(0)

    def has_it():
        """Alt+F4 goes by the window manager's opinion, which can trail SDL's."""
        return window.focused and xdotool("getactivewindow", "getwindowname") == window.title

    click()
    eventually(has_it, click)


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
    side = DESK.cut_right(540)[0]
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


def test_a_tv_that_opens_as_a_window_leaves_the_keyboard_with_the_console(two_windows):
    ui = two_windows
    focus(ui, ui.app.window)
    ui.shell.displays.open_tv()
    eventually(lambda: len(xdotool("search", "--onlyvisible", "--pid", os.getpid()).split()) == 2)
    eventually(lambda: ui.wait(0).app.window.focused)
    xdotool("key", "ctrl+k")
    eventually(lambda: ui.wait(0).sees("Move between controls"))


def test_a_fullscreen_tv_stays_up_while_the_gm_uses_the_console(two_windows, monkeypatch):
    ui = two_windows
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 2)
    ui.shell.settings.tv_display = 0  # Xvfb has no other
    monkeypatch.setattr(ui.shell.displays, "_is_on_the_tv", lambda: False)  # so it must pretend
    ui.shell.displays.open_tv()
    eventually(lambda: ui.wait(0).shell.displays.tv.window.size == (2400, 1000))
    focus(ui, ui.app.window)
    ui.lift()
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


# X's numbers for the keys, by what the American layout has there. 50 is Shift.
AT = dict(zip("1234567890-=", range(10, 22), strict=True))
AT |= {"y": 29, "]": 35, "h": 43, "z": 52, "m": 58, ",": 59, ".": 60, "/": 61, "Shift": 50}
DIGITS = {digit: digit for digit in "1234567890"}
QWERTZ = {**DIGITS, "/": "-", "Shift -": "?", "y": "Z", "z": "Y", ",": ",", ".": "."}
MEANINGS = {
    "us": {**DIGITS, "-": "-", "=": "+", "Shift =": "+", "/": "?", "Shift /": "?"}
    | {"z": "Z", "y": "Y", ",": ",", ".": "."},
    "fr": {**DIGITS, **{f"Shift {digit}": digit for digit in DIGITS}}
    | {"6": "-", "=": "+", "Shift =": "+", "Shift m": "?", "m": ",", "Shift ,": "."}
    | {"z": "W", "y": "Y", "/": None, "-": None},
    "de": {**QWERTZ, "]": "+", "-": None, "=": None},
    "ch": {**QWERTZ, "Shift 1": "+", "]": None},
    "ru": {**DIGITS, "-": "-", "=": "+", "Shift 7": "?", "/": ".", "Shift /": ","}
    | {"h": "H", "z": "Z", "y": "Y"},
}


class EveryKey(Scene):
    def __init__(self, shell):
        super().__init__(shell)
        self.heard = []

    def draw(self, ui):
        for name in ("Home", *"1234567890+-?,.HWYZ"):
            ui.shortcut(Command(name, partial(self.heard.append, name), name))


@pytest.fixture
def with_layout(desktop):
    from tests.ui.driver import Driver

    pygame.display.quit()
    ui = Driver((640, 360))
    focus(ui, ui.app.window)

    def switch(layout):
        """While the game runs, as people with two layouts do."""
        xdotool("key", AT["Shift"])  # X gives xdotool's keyboard a layout when it is first used
        subprocess.run(["setxkbmap", layout], check=True)
        xdotool("key", AT["Shift"])
        eventually(lambda: ui.wait(0) and keys_tell_their_signs() == (layout == "us"))
        return ui.wait(0)

    yield switch
    ui.app.close()
    pygame.display.quit()


def strike(*chords):
    xdotool("key", *("+".join(str(AT.get(key, key)) for key in each.split()) for each in chords))


@pytest.mark.sweep
@pytest.mark.parametrize("layout", MEANINGS)
def test_a_key_means_what_is_printed_on_it(with_layout, layout):
    ui = with_layout(layout)
    ui.shell.push(scene := EveryKey(ui.shell))
    meant = {}
    for chord in MEANINGS[layout]:
        strike(chord, "Home")
        eventually(lambda: ui.wait(0) and "Home" in scene.heard)
        *before, _ = scene.heard
        meant[chord] = "".join(before) or None
        scene.heard.clear()
    assert meant == MEANINGS[layout]


@pytest.mark.sweep
def test_on_a_french_keyboard_three_and_minus_bid_two(with_layout):
    ui = with_layout("fr").open_game(playing(dice="auto", kind=LiveTable))
    ui.press("H").settle().press("Space").lift()
    strike("3", "6", "Return")
    assert eventually(lambda: ui.wait(0).view().characters["ann"].bid) == 2


@pytest.mark.sweep
def test_on_a_french_keyboard_a_shortcuts_letter_is_not_typed_into_its_field(with_layout):
    ui = with_layout("fr").open_game(playing(dice="auto", kind=LiveTable))
    strike("t")
    eventually(lambda: ui.wait(0).shell.screen.fields)
    strike("z", "2", "6", "Return")
    assert eventually(lambda: ui.wait(0).table.latest_note(TITLE)) == "wé-"


@pytest.mark.sweep
def test_a_real_double_click_on_roll_leaves_the_die_in_the_air(with_layout):
    ui = with_layout("us").open_game(playing(dice="auto", kind=LiveTable))
    x, y = map(round, ui.shell.screen.pixel(ui.place_of("Roll")))
    left, top = ui.app.window.position
    xdotool("mousemove", left + x, top + y, "click", "--repeat", 2, "--delay", 30, 1, "key", "F3")
    eventually(lambda: ui.wait(0).sees("Move between controls"))
    assert ui.table.tumble


@pytest.mark.sweep
@each_of(HOSTED)
def test_three_people_on_one_keyboard_play_a_hosted_game_to_its_end(desktop, adventure):
    from tests.ui.driver import Driver

    class AtARealKeyboard(Driver):
        def press(self, *names):
            for name in names:
                xdotool(
                    "key", "--delay", 0, X_NAMES.get(name, name.lower() if len(name) == 1 else name)
                )
                eventually(lambda: pygame.event.peek(pygame.KEYUP))
                self.wait(0)
            return self

    pygame.display.quit()
    ui = AtARealKeyboard((640, 360))
    try:
        focus(ui, ui.app.window)
        *_, referee = party_tour(ui, ("Ann", "Bo", "Cy"), 1, adventure=adventure)
        assert referee.ending and ui.sees("How it ended")
    finally:
        ui.app.close()
        pygame.display.quit()
