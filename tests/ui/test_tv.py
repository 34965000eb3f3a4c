from unittest import mock

import pygame
import pytest

from game.app.displays import console_display
from game.files.settings import Settings, load_settings
from game.table.live import LiveTable
from tests.rules.john.games import bidding, playing


def with_tv(ui, table):
    return ui.press("F4").open_game(table)


@pytest.fixture
def console(ui):
    return with_tv(ui, playing(dice="auto", kind=LiveTable))


def test_opening_the_tv_mid_game_curtains_the_console_once(ui):
    ui.open_game(playing(kind=LiveTable)).press("F4")
    assert ui.sees("Pass to the GM")
    assert ui.lift().sees("Pet a dog") and ui.sees("Own a canoe")
    ui.post(pygame.WINDOWFOCUSLOST)
    assert not ui.wait(0).press("E").is_covered


def test_input_to_the_tv_never_acts_on_the_game(console):
    tv, before = console.shell.displays.tv.window, console.view()
    hurt = next(c for c in console.shell.screen.controls if c.command and c.command.label == "Hurt")
    console.key_down("H", window=tv)
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        console.post(kind, pos=console.shell.screen.pixel(hurt.box.centre), button=1, window=tv)
    assert console.wait(0).view() == before


def test_errors_notes_and_silent_completions_never_reach_the_tv(console):
    before = console.settle().tv_pixels()
    console.press("Y", "2", "C", "Q").type("The otter did it").press("Enter", "Esc")
    assert console.sees("The otter did it") and console.view().characters["bo"].score == 1
    assert console.tv_pixels() == before


def test_title_narration_picture_and_blank_change_the_tv(ui, tmp_path):
    with_tv(ui, playing(dice="auto", kind=LiveTable, path=tmp_path / "night.wills"))
    picture = pygame.Surface((40, 30))
    picture.fill("magenta")
    pygame.image.save(picture, tmp_path / "map.png")
    frames = [ui.tv_pixels(), ui.press("T").type("The zoo").press("Enter").tv_pixels()]
    frames.append(ui.press("J").type("It is raining").press("Enter").settle().tv_pixels())
    assert len(set(frames)) == 3
    glass = ui.drop(tmp_path / "map.png").shell.displays.tv.window.get_surface()
    assert (
        glass.get_at(glass.get_rect().center).g < 5 < 245 < glass.get_at(glass.get_rect().center).r
    )
    assert set(ui.press("F6").tv_pixels()) == {0}
    assert ui.press("F6", "Space").tv_pixels() == frames[2]


def test_a_dropped_file_that_is_no_picture_gets_a_message(ui, tmp_path):
    (tmp_path / "map.png").write_text("not really")
    assert ui.play("john").drop(tmp_path / "map.png").sees("not a picture")


def test_the_console_stays_hidden_while_the_laptop_goes_round(ui):
    with_tv(ui, bidding(kind=LiveTable)).press("Space")
    for name in ("Ann", "Bo", "Cy"):
        assert ui.sees(f"Pass to {name}")
        assert ui.lift().sees("Pet a dog") is (name == "Ann")
        ui.press("Enter")
    assert ui.sees("Pass to the GM") and not ui.sees("Pet a dog")


def test_closing_or_unplugging_the_tv_leaves_the_game_running(console, monkeypatch):
    console.post(pygame.WINDOWCLOSE, window=console.shell.displays.tv.window)
    assert console.wait(0).shell.is_running and console.lift().sees("Ann has control")
    console.press("F4").lift()
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 0)
    assert console.wait(0).shell.displays.tv is None and console.sees("unplugged")
    assert not console.sees("Pet a dog")


def test_a_fullscreen_tv_that_the_desktop_moves_onto_the_laptop_is_closed(console):
    tv = console.shell.displays.tv
    tv.is_fullscreen, tv.display = True, 1
    console.post(pygame.WINDOWDISPLAYCHANGED, window=tv.window, display_index=1)
    assert console.wait(0).shell.displays.tv is tv
    console.post(pygame.WINDOWDISPLAYCHANGED, window=tv.window, display_index=0)
    assert console.wait(0).shell.displays.tv is None and console.is_covered


def test_the_tv_takes_the_other_display_or_the_one_remembered(drive, monkeypatch):
    ui = drive()
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 3)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(800, 600)] * 3)
    assert ui.shell.displays.tv_display() == 1
    ui.press("F10").click("3: 800×600")
    assert drive().shell.displays.tv_display() == 2
    assert [console_display(Settings(tv_display=n)) for n in (None, 0, 1, 2)] == [0, 1, 0, 0]


def test_presentation_mode_warns_that_the_room_can_see_private_screens(ui):
    ui.open_game(bidding(kind=LiveTable)).press("F5")
    assert not ui.sees("My sheet")
    assert ui.press("Space").sees("The room can see") and ui.lift().sees("The room can see")


def plug_in(monkeypatch, count=2):
    """The dummy driver has one desktop, so these displays lie side by side only in name."""
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: count)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(800, 600)] * count)
    monkeypatch.setattr(
        "game.app.displays.area_of",
        lambda window: pygame.Rect(900 * (" TV" in window.title), 0, 800, 600),
    )


def test_with_two_displays_no_secret_opens_until_the_gm_says_which_is_theirs(ui, monkeypatch):
    plug_in(monkeypatch)
    with_tv(ui, playing(kind=LiveTable))
    assert ui.sees("swap the screens") and ui.shell.tv.display == 1
    assert ui.open_game(playing(kind=LiveTable)).is_covered
    assert ui.press("S").is_covered and ui.shell.tv.display == 0
    assert load_settings()[0].tv_display == 0
    assert ui.lift().sees("Pet a dog")
    assert not ui.press("X").sees("swap the screens")


def test_the_tv_opens_on_the_display_that_the_console_is_not_on(ui, monkeypatch):
    plug_in(monkeypatch)
    ui.post(pygame.WINDOWDISPLAYCHANGED, display_index=1)
    assert ui.wait(0).press("Ctrl+D").shell.tv.display == 0


def test_no_curtain_lifts_on_the_tvs_display(ui, monkeypatch):
    plug_in(monkeypatch)
    with_tv(ui, playing(kind=LiveTable)).lift().wait(5)
    ui.post(pygame.WINDOWDISPLAYCHANGED, display_index=1)
    assert ui.wait(0).sees("This window is on the TV") and ui.lift().is_covered
    ui.assert_whole()
    assert ui.press("S").shell.tv.display == 0 and ui.lift().sees("Pet a dog")


def test_a_screen_that_faces_the_gm_is_curtained_when_it_changes_display(ui, monkeypatch):
    plug_in(monkeypatch)
    ui.open_game(playing(kind=LiveTable)).shell.displays.seat("gm")
    ui.post(pygame.WINDOWDISPLAYCHANGED, display_index=1)
    assert ui.wait(0).is_covered and ui.lift().sees("Pet a dog")


def test_a_macs_late_tv_is_known_by_where_the_windows_are(console, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    beyond = pygame.display.get_desktop_sizes()[0][0] + 50, 0
    console.shell.tv.window.position = beyond
    assert console.wait(0).sees("Pet a dog")
    console.app.window.position = beyond
    assert console.wait(0).sees("This window is on the TV") and console.lift().is_covered
    console.app.window.position = 0, 0
    assert console.wait(0).lift().sees("Pet a dog")


def test_a_windowed_tv_says_how_to_fill_the_real_one(console):
    tv, plain = console.shell.tv, console.settle().tv_pixels()
    assert "double-click" in tv.window.title
    console.post(pygame.MOUSEMOTION, window=tv.window, pos=(9, 9))
    assert console.wait(0).tv_pixels() != plain
    for is_fullscreen in (True, False):
        console.post(pygame.MOUSEBUTTONDOWN, window=tv.window, pos=(9, 9), button=1, clicks=2)
        assert console.wait(0).shell.tv.is_fullscreen is is_fullscreen


def test_the_tvs_window_gives_the_keyboard_back_but_lets_itself_be_dragged(console, monkeypatch):
    tv, given = console.shell.tv.window, []
    stand_in = mock.Mock(focus=lambda: given.append(True))
    monkeypatch.setattr(console.shell.displays, "_window", stand_in)

    def gives_back(kind):
        given.clear()
        console.shell.displays.handle_tv_event(pygame.Event(kind, window=tv))
        return bool(given)

    assert gives_back(pygame.WINDOWFOCUSGAINED)  # as it opens
    console.shell.seconds += 5
    assert not gives_back(pygame.WINDOWFOCUSGAINED) and gives_back(pygame.KEYDOWN)
