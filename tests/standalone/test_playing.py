"""The built game in a real window under Xvfb, played with xdotool and a browser."""

import os
import re
import socket
import time

import pygame
import pytest
from PIL import Image, ImageChops, ImageGrab

from game import Table
from game.files.recent import saves_newest_first
from game.files.settings import Settings, save_settings
from game.table.live import LiveTable
from tests.app.test_lab import finish
from tests.phones.browsers import Page, chromium, needs_chromium
from tests.phones.handsets import LOOPBACK, drop_connections
from tests.phones.tables import john_sheet
from tests.standalone.built import PATIENCE
from tests.ui.test_real_windows import desktop, pytestmark, xdotool  # noqa: F401

PROGRAM = "Battle of Wills"


@pytest.fixture(autouse=True)
def on_a_desktop(folder, desktop):  # noqa: F811
    save_settings(Settings(reduced_motion=True))


def eventually(condition, pressing=""):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        if pressing:
            press(pressing)
        time.sleep(0.3)
    return result


def press(keys):
    xdotool("key", "--delay", 200, *keys.split())


def focus(title=PROGRAM):
    found = eventually(lambda: xdotool("search", "--onlyvisible", "--name", f"^{title}$"))
    xdotool("windowactivate", "--sync", found.split()[-1])


def closes_cleanly(game):
    press("alt+F4")
    return game.wait(PATIENCE) == 0


def voices():
    saves = saves_newest_first()
    return LiveTable.copy_of(saves[0]).view("gm").characters if saves else {}


def test_a_save_dropped_on_the_program_opens_at_its_table(built, tmp_path):
    save = tmp_path / "Soirée [2].wills"
    with Table.new("john", 1, path=save) as table:
        for who in ("ann", "bo"):
            table.act({"do": "add", "id": who, "name": who.title(), **john_sheet(who)})
    game = built.start(PROGRAM, save)
    focus()
    assert eventually(
        lambda: LiveTable.copy_of(save).view("gm").characters["ann"].bid == 4, "space 4 Return"
    )
    assert closes_cleanly(game)


def test_an_adventure_plays_as_far_as_a_roll(built):
    game = built.start("wills", "play", "willpower", "--solo", "--seed", 1)
    focus()
    (save,) = eventually(saves_newest_first)
    assert eventually(lambda: re.search(rb'"faces":\[\d', save.read_bytes()), "1 space")
    assert closes_cleanly(game)


def test_the_labs_other_process_gives_the_same_charts_as_the_source(built, drive, monkeypatch):
    def screen():
        return ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).convert("RGB")

    def gap(other):
        """How many patches plainly differ. Not pixels, since Windows spaces letters otherwise."""
        apart = ImageChops.difference(wanted.reduce(16), other.reduce(16))
        return sum(apart.convert("L").histogram()[40:])

    def shown(ui):
        return Image.frombytes("RGB", ui.app.window.size, ui.pixels())

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    pygame.display.quit()
    ui = drive(screen().size).press("L", "3", "H")
    unfinished, wanted = shown(ui), shown(finish(ui))

    save_settings(Settings(reduced_motion=True, fullscreen=True))
    xdotool("mousemove", 0, 0)
    game = built.start(PROGRAM)
    focus()
    eventually(lambda: len(screen().getcolors(1 << 24)) > 1000)
    press("l 3 h")
    assert eventually(lambda: gap(screen()) < gap(unfinished) / 20)
    assert closes_cleanly(game)


@needs_chromium
def test_a_phone_bids_even_after_other_connections_were_dropped(built):
    with socket.create_server((LOOPBACK, 0)) as spare:
        port = spare.getsockname()[1]

    def is_serving():
        with socket.socket() as caller:
            return caller.connect_ex((LOOPBACK, port)) == 0

    game = built.start("wills", "play", "john", "--phones", "--listen", f"{LOOPBACK}:{port}")
    focus()
    eventually(is_serving)
    drop_connections(port)
    with chromium() as browser:
        page = Page(browser, f"http://{LOOPBACK}:{port}/", lambda: None)
        page.tap("Ann").sees("Tell the GM this number")
        eventually(lambda: "this number" not in page.text, "Return")
        press("Escape space")
        page.tap("More", 3).tap("Seal my bid").sees("You bid 3")
        assert page.errors == []
    assert voices()["ann"].bid == 3
    assert closes_cleanly(game)


def test_a_missing_file_is_told_in_a_dialog(built, home):
    (art,) = built.folder.rglob("assets/art")
    aside = art.rename(art.with_name("aside"))
    try:
        game = built.start(PROGRAM)
        focus(f"{PROGRAM} has stopped")
        eventually(lambda: game.poll() is not None, "Return")
    finally:
        aside.rename(art)
    assert game.returncode == 1 and "Unpack its whole archive again" in game.stderr.read()
    (log,) = home.glob("logs/*")
    assert log.read_text("utf-8").startswith("FileNotFoundError")
    log.unlink()
