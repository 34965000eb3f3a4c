"""Enter in a form does what the screen says, and never leaves a secret in a public field."""

import pytest

from game.table.live import LiveTable
from game.ui.scenes.form import Form
from game.ui.toolkit.widgets.rows import TextRow
from tests.rules.john.games import playing


def new_voice(ui):
    return ui.press("1", "M", "Space").lift()


def write(ui, *lines):
    for line in lines:
        ui.type(line).press("Enter")
    return ui


def key_on(ui, label):
    """The key that is drawn on a button, if any."""
    screen = ui.shell.screen
    box = next(c.box for c in screen.controls if c.box and c.command and c.command.label == label)
    inside = [each.text for each in screen.written if box.holds(each.box.centre)]
    return next((text for text in inside if text in ("Enter", "Ctrl+Enter", "Space", "O")), None)


def only_character(ui):
    (character,) = ui.view().characters.values()
    return character


def test_enter_moves_from_field_to_field_and_submits_from_the_last(ui):
    write(new_voice(ui), "Ann", "Pet a dog", "Knots", "Soup")
    assert not ui.view().characters and not ui.shell.notices.text
    voice = only_character(ui.press("Enter"))
    assert (voice.name, voice.obsession, voice.skills) == ("Ann", "Pet a dog", ("Knots", "Soup"))


def test_the_main_button_shows_enter_only_where_enter_presses_it(ui):
    join = "Move into John's head"
    assert key_on(new_voice(ui), join) == "Ctrl+Enter"
    assert key_on(write(ui, "Ann", "Pet a dog", "Knots", "Soup"), join) == "Enter"
    assert key_on(ui.press("Tab", "Tab"), join) == "Ctrl+Enter"  # Enter is for Surprise me
    assert only_character(ui.submit()).name == "Ann"


@pytest.mark.parametrize("send", [lambda ui: ui.submit(), lambda ui: ui.click("Move into")])
def test_after_a_refusal_typing_goes_into_what_is_missing_and_not_the_name(ui, send):
    assert send(new_voice(ui).type("Ann")).sees("needs this Obsession")
    voice = only_character(write(ui, "Pet a dog", "Knots", "Soup", ""))
    assert (voice.name, voice.obsession) == ("Ann", "Pet a dog")


def test_a_refusal_for_want_of_a_name_does_not_move_typing_into_the_name(ui):
    write(new_voice(ui), "", "Pet a dog", "Knots", "Soup", "")
    assert ui.sees("needs a name")
    ui.type("Lying")
    assert [field.text for field in ui.shell.screen.fields[::4]] == ["", "Lying"]


def test_enter_does_not_stop_at_what_was_filled_in_for_the_player(ui):
    assert only_character(new_voice(ui).type("Ann").press("F7", "Enter")).name == "Ann"


def test_an_empty_line_ends_a_list_and_enter_goes_on_to_the_next_list(ui):
    ui.press("2", "M", "A")
    sheet = only_character(write(ui, "Ann", "Maps", "", "Home", "", "Rope", ""))
    assert (sheet.abilities, sheet.passions, sheet.held) == (("Maps",), ("Home",), ("Rope",))


def test_enter_reaches_fields_that_are_scrolled_out_of_view(ui):
    rows, sent = [TextRow(f"Line {number}") for number in range(14)], []
    ui.shell.push(Form(ui.shell, "Form", rows, lambda: sent.append([row.text for row in rows])))
    write(ui, *"abcdefghijklmn")
    assert sent == [list("abcdefghijklmn")]


def test_a_held_enter_moves_one_field(ui):
    new_voice(ui).type("Ann")
    for _ in range(9):
        ui.key_down("Enter")
    assert ui.wait(0).shell.screen.focused.draft is ui.shell.screen.fields[1]


def test_on_a_house_rules_switch_space_flips_and_enter_saves(ui):
    ui.open_game(playing(dice="auto", kind=LiveTable)).press("Esc")
    ui.click("House rules")
    before = ui.view().house_rules
    while not (ui.press("Tab").shell.screen.focused.is_switch):
        assert key_on(ui, "Save") is None  # on a stepper, Enter steps
    assert key_on(ui.press("Space"), "Save") == "Enter"
    assert not isinstance(ui.press("Enter").shell.top, Form)
    assert ui.view().house_rules != before


def test_a_letter_is_not_shown_as_a_key_while_it_would_be_typed(ui):
    assert key_on(ui.play("ladder").press("C"), "Commit in the open") == "O"
    assert key_on(ui.press("Tab"), "Commit in the open") is None


@pytest.mark.parametrize("system", ["ladder", "willpower"])
def test_ctrl_r_fills_a_sheet_while_typing_and_names_are_trimmed(ui, system):
    ui.play(system).press("M", "A").type("  Zed ").press("Ctrl+R").submit()
    assert list(ui.view().cast.values())[-1].name == "Zed"
