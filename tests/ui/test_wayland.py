"""Real windows on two outputs of a headless sway, read back with grim."""

import io
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.table.live import LiveTable
from tests.rules.john.games import playing
from tests.ui.test_real_windows import eventually

MISSING = [tool for tool in ("sway", "swaymsg", "grim") if not shutil.which(tool)]
pytestmark = [
    pytest.mark.sweep,
    pytest.mark.skipif(bool(MISSING), reason=f"needs {' and '.join(MISSING)}"),
]
LAPTOP, TV = "HEADLESS-1", "HEADLESS-2"
CONSOLE = '[title="^Battle of Wills$"]'
CONFIG = """
xwayland disable
default_border none
seat seat0 fallback true
output HEADLESS-1 mode 1600x900 position 0 0 scale {scale}
output HEADLESS-2 mode 1920x1080 position 1600 0 scale {scale}
"""


def swaymsg(*words):
    done = subprocess.run(["swaymsg", *words], capture_output=True, check=True, timeout=30)
    return json.loads(done.stdout)


def layout():
    """Each output's windows, by whether they are the TV's and whether they are fullscreen."""
    return {
        output["name"]: [
            ("tv" if " TV" in window["name"] else "console", bool(window["fullscreen_mode"]))
            for space in output["nodes"]
            for window in space["nodes"]
        ]
        for output in swaymsg("-t", "get_tree")["nodes"]
        if output["name"] in (LAPTOP, TV)
    }


def glass(output):
    shot = subprocess.run(["grim", "-t", "ppm", "-o", output, "-"], capture_output=True, check=True)
    return Image.open(io.BytesIO(shot.stdout))


@pytest.fixture
def under_sway(monkeypatch, places_are_painted_once):
    from tests.ui.driver import Driver

    folder, ends = Path(tempfile.mkdtemp()), []

    def start(scale=1, focus=LAPTOP, *, opens_a_window=True):
        (folder / "config").write_text(CONFIG.format(scale=scale))
        env = {"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": str(folder)}
        env |= {"WLR_BACKENDS": "headless", "WLR_HEADLESS_OUTPUTS": "2", "WLR_RENDERER": "pixman"}
        user = None if os.geteuid() else "nobody"  # sway is not for root
        if user:
            shutil.chown(folder, user)
        command = ["sway", "--config", folder / "config"]
        sway = subprocess.Popen(
            command, env=env, user=user, group=user and 65534, stderr=subprocess.DEVNULL
        )
        ends.extend([sway.wait, sway.terminate])
        monkeypatch.setenv("SWAYSOCK", str(eventually(lambda: [*folder.glob("sway-ipc*")])[0]))
        eventually(lambda: len(swaymsg("-t", "get_outputs")) == 2)
        swaymsg(f"focus output {focus}")
        monkeypatch.setenv("XDG_RUNTIME_DIR", str(folder))
        monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-1")
        monkeypatch.setenv("SDL_VIDEODRIVER", "wayland")
        # A window that an earlier test opened under X11 leaves this behind.
        monkeypatch.delenv("SDL_FRAMEBUFFER_ACCELERATION", raising=False)
        if not opens_a_window:
            return None
        pygame.display.quit()
        ui = Driver(None)
        ends.extend([pygame.display.quit, ui.app.close])
        return ui

    yield start
    for end in reversed(ends):
        end()
    shutil.rmtree(folder)


def until(ui, condition):
    eventually(lambda: ui.wait(0.02) and condition())


def with_tv(ui):
    """As `play --tv` does it."""
    ui.shell.displays.open_tv()
    ui.open_game(playing(dice="auto", kind=LiveTable))
    until(ui, lambda: layout() == {LAPTOP: [("console", False)], TV: [("tv", True)]})
    until(ui, lambda: ui.sees("swap the screens"))
    return ui


@pytest.mark.parametrize("scale", [1, 2])
def test_the_tv_stays_fullscreen_and_both_screens_are_drawn_pixel_for_pixel(under_sway, scale):
    ui = with_tv(under_sway(scale))
    assert ui.lift().press("H").settle().view().phase == "bidding"
    swaymsg(f"{CONSOLE} focus")
    until(ui, lambda: glass(TV).tobytes() == ui.tv_pixels())
    until(ui, lambda: glass(LAPTOP).tobytes() == ui.pixels())
    assert (glass(LAPTOP).size, glass(TV).size) == ((1600, 900), (1920, 1080))
    assert layout()[TV] == [("tv", True)] and ui.sees("Pet a dog")


def test_at_double_scale_the_mouse_and_the_input_method_count_in_points(under_sway, monkeypatch):
    ui, rects = with_tv(under_sway(2)).lift(), []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", rects.append)
    point = tuple(round(each / 2) for each in ui.shell.screen.pixel(ui.place_of("Title")))
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        ui.post(kind, pos=point, button=1)
    assert ui.wait(0).sees("Scene title")
    x, y = ui.shell.screen.pixel(ui.shell.screen.focused.box.centre)
    assert rects[-1].center == pytest.approx((x / 2, y / 2), abs=2)


def test_a_console_that_the_desktop_opens_on_the_tv_leaves_it_before_any_secret(under_sway):
    ui = under_sway(focus=TV)
    ui.shell.settings.tv_display = 1
    assert with_tv(ui).is_covered and ui.lift().sees("Pet a dog")


def test_play_with_tv_parts_the_windows_whichever_output_has_the_focus(under_sway):
    under_sway(focus=TV, opens_a_window=False)
    with subprocess.Popen([sys.executable, "-m", "game", "play", "john", "--tv"]) as game:
        try:
            eventually(lambda: layout() == {LAPTOP: [("console", False)], TV: [("tv", True)]})
        finally:
            game.kill()


def test_swapping_the_screens_moves_both_windows(under_sway):
    ui = with_tv(under_sway()).press("S")
    until(ui, lambda: layout() == {LAPTOP: [("tv", True)], TV: [("console", False)]})
    until(ui, lambda: ui.sees("swap the screens"))
    assert ui.shell.settings.tv_display == 0 and ui.lift().sees("Pet a dog")


def test_a_console_dragged_to_the_tv_is_curtained_until_it_is_back(under_sway):
    ui = with_tv(under_sway()).lift().wait(5)
    ui.shell.displays.toggle_tv_fullscreen()  # or sway would keep the console out of sight
    until(ui, lambda: layout()[TV] == [("tv", False)])
    swaymsg(f"{CONSOLE} move to output {TV}")
    until(ui, lambda: ui.sees("This window is on the TV"))
    assert ui.lift().is_covered
    swaymsg(f"{CONSOLE} move to output {LAPTOP}")
    until(ui, lambda: ui.sees("Pass to the GM"))
    assert ui.lift().sees("Pet a dog")


def test_a_windowed_tv_is_dragged_over_and_a_double_click_fills_that_screen(under_sway):
    ui = under_sway()
    with pytest.MonkeyPatch.context() as mac:
        mac.setattr(pygame.display, "get_num_displays", lambda: 1)
        until(ui.press("Ctrl+D"), lambda: len(layout()[LAPTOP]) == 2)
        swaymsg(f'[title=" TV"] move to output {TV}')
        until(ui, lambda: ui.shell.tv.display == 1)
        ui.post(pygame.MOUSEBUTTONDOWN, window=ui.shell.tv.window, pos=(9, 9), button=1, clicks=2)
        until(ui, lambda: layout() == {LAPTOP: [("console", False)], TV: [("tv", True)]})
        until(ui, lambda: glass(TV).tobytes() == ui.tv_pixels())
        assert ui.open_game(playing(kind=LiveTable)).sees("Pet a dog")
