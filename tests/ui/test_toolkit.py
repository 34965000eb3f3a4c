"""The traps of pygame and pygame_gui, each met through a real scene."""

import string

import pygame
import pytest

from game.files.places import logs_folder, settings_file
from game.files.settings import load_settings
from game.table.live import TITLE, LiveTable
from game.ui.scenes.form import Form
from game.ui.toolkit.fonts import Face, render_line
from game.ui.toolkit.lettering import fitted
from game.ui.toolkit.widgets.rows import SwitchRow, TextRow
from tests.rules.john.games import playing

AWKWARD = [
    "<img src=x> <b>hi",
    "pygame-gui.OK",
    "太郎 철수 ნინო",
    "שלום עולם 12 مرحبا",
    "\u200b",
    "\u00ad\u200d\ufe0f",
    "🎲 e\u0301",
    "%{x} %s {0}",
]


@pytest.fixture
def at_table(ui):
    return ui.open_game(playing(dice="auto", kind=LiveTable))


@pytest.mark.parametrize("text", AWKWARD)
def test_any_text_is_typed_kept_drawn_and_edited_as_it_is(at_table, text):
    at_table.press("T").type(text).press("Home", "Right", "End", "Enter", "T", "Enter")
    assert at_table.table.latest_note(TITLE) == text and text in at_table.texts


def test_other_scripts_are_drawn_with_their_own_letters(ui):
    def drawn(text):
        return pygame.image.tobytes(render_line(text, Face(30), (0, 0, 0)), "RGBA")

    letters = ["太", "郎", "철", "Ж", "ש", "ب", "ნ", "\U0001f3b2"]
    assert len({drawn(letter) for letter in letters}) == len(letters)


def test_an_input_method_shows_its_composition_and_keeps_enter_for_itself(at_table):
    at_table.press("T").post(pygame.TEXTEDITING, text="たろう", start=3, length=0)
    assert at_table.wait(0).sees("たろう")
    at_table.press("Enter").type("太郎").press("Enter")
    assert at_table.table.latest_note(TITLE) == "太郎"


def test_pasted_lines_become_one_and_too_much_is_refused(at_table, monkeypatch):
    at_table.press("T")
    for clipboard in ("one\r\ntwo\tthree\x00", "x" * 600):
        monkeypatch.setattr(pygame.scrap, "get_text", lambda clipboard=clipboard: clipboard)
        at_table.press("V", mod=pygame.KMOD_CTRL)
    assert "at most 500" in at_table.shell.notices.text
    assert at_table.press("Enter").table.latest_note(TITLE) == "one two three"


def test_typing_every_shortcut_changes_only_the_text(at_table):
    before, letters = at_table.view(), string.ascii_uppercase + string.digits + "+-?"
    at_table.press("T", *letters, "Space", "Enter")
    assert at_table.view() == before
    assert at_table.table.latest_note(TITLE) == letters.lower()


def test_a_draft_survives_a_resize_and_a_curtain(at_table):
    at_table.press("T").type("The z").resize((1000, 900)).type("oo").press("F2").lift()
    assert at_table.press("Enter").table.latest_note(TITLE) == "The zoo"


def test_tab_and_shift_tab_walk_the_controls_and_space_presses(ui):
    ui.press("Tab", "Tab", "Tab").press("Tab", mod=pygame.KMOD_SHIFT).press("Space")
    assert ui.shell.top.system.key == "ladder"


def test_tab_goes_from_field_to_field_past_the_controls_between(at_table):
    rows = [TextRow("One"), SwitchRow("Between", False), TextRow("Two")]
    at_table.shell.push(Form(at_table.app, "Form", rows, lambda: None))
    at_table.type("a").press("Tab").type("b").press("Tab", "Space")
    assert (rows[0].text, rows[1].value, rows[2].text) == ("a", True, "b")


def test_shortcuts_work_on_a_russian_keyboard(at_table):
    at_table.post(pygame.KEYDOWN, key=ord("р"), scancode=pygame.KSCAN_H, mod=0, unicode="р")
    assert at_table.wait(0).view().phase == "bidding"


def test_a_still_table_stops_drawing(at_table):
    drawn = at_table.settle().app.frames.shown
    for _ in range(100):
        at_table.wait(0.1)
    assert at_table.app.frames.shown == drawn


def test_text_wraps_then_shrinks_then_is_cut(ui):
    def fit(words):
        return fitted("word " * words, Face(30), 30, 300, 80)

    assert (len(fit(6).lines), fit(6).face.pixels) == (2, 30)
    assert fit(10).face.pixels < 30 and not fit(10).cut
    assert fit(99).cut and fit(99).lines[-1].endswith("…")


def test_settings_take_effect_and_are_remembered(drive):
    ui = drive()
    plain = ui.pixels()
    ui.press("F10").click("High contrast").click("Reduced motion").click("More: Text size")
    ui.click("Less: Volume").click("Mute").click("More: Animation speed").press("Enter")
    ui = drive()
    kept = ui.shell.settings
    assert (kept.volume, kept.mute, kept.text_size, kept.animation_speed) == (60, True, 110, 125)
    assert ui.pixels() != plain
    ui.open_game(playing(dice="auto", kind=LiveTable)).press("Space")
    assert ui.sees("needed 6")


def test_damaged_settings_are_set_aside_with_a_message(drive):
    settings_file().parent.mkdir(parents=True)
    settings_file().write_text('{"volume": 900}')
    assert drive().sees("$.volume")
    assert [path.read_text() for path in settings_file().parent.glob("*.json")] == [
        '{"volume": 900}'
    ]


def test_settings_saved_by_notepad_read_the_same():
    settings_file().parent.mkdir(parents=True)
    settings_file().write_bytes(b'\xef\xbb\xbf{\r\n"volume": 20\r\n}\r\n')
    settings, notice = load_settings()
    assert (settings.volume, notice) == (20, None)


def test_one_key_lists_the_shortcuts_of_the_scene_below(at_table):
    assert {"Restart the sleep clock", "John dies", "Open the TV"} <= set(
        at_table.press("F3").texts
    )


def test_with_no_audio_device_play_is_silent_and_goes_on(drive, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    ui = drive().open_game(playing(dice="auto", kind=LiveTable)).press("Space").settle()
    assert pygame.mixer.get_init() is None and ui.sees("needed 6")


def test_an_unexpected_error_hides_everything_logs_no_secret_and_carries_on(at_table):
    def fail(ui):
        raise KeyError(at_table.view().characters["ann"].obsession)

    at_table.app.recovers_from_errors = True
    at_table.press("G").lift().press("2", "C").shell.top.draw = fail
    at_table.press("Tab").wait(0)
    assert at_table.sees("Something went wrong") and not at_table.sees("Pet a dog")
    (log,) = (path.read_text() for path in logs_folder().iterdir())
    assert "KeyError" in log and "Pet a dog" not in log
    assert at_table.press("Enter").lift().sees("Ann has control")
    assert at_table.view().characters["bo"].score == 1


def test_a_game_that_cannot_be_saved_plays_on_warns_and_saves_elsewhere(ui, home, tmp_path):
    home.write_text("a file where the folder should be")
    assert ui.play("john").press("Space").sees("Not saved")
    ui.post(pygame.QUIT)
    assert ui.wait(0).shell.is_running
    ui.press("F9").type(str(tmp_path / "rescued")).press("Enter")
    assert not ui.sees("Not saved")
    assert LiveTable.copy_of(tmp_path / "rescued.wills").view().phase == "bidding"
