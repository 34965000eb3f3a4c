"""The GM's private notes, and the page of many lines that they are written on."""

from unittest import mock

import pygame
import pytest

from game.app.unsaved import Unsaved
from game.table.live import NOTES, LiveTable
from tests.ui.disk import Disk

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT


@pytest.fixture
def gm(ui):
    return ui.play("ladder").press("F4").lift().press("Q")


def notes(ui):
    return ui.table.notes(NOTES, "gm")


def page(ui):
    return ui.shell.screen.focused.draft


def test_notes_have_many_lines_and_the_console_counts_them(gm):
    gm.type("The clerk").press("Enter").type("did it").submit().type("Second").press("Esc")
    assert notes(gm) == ["The clerk\ndid it", "Second"]
    assert gm.sees("2 private notes") and gm.sees("The clerk · did it")


def test_a_note_is_edited_and_deleted_for_good_and_can_be_brought_back(gm):
    for text in ("One", "Two", "Three"):
        gm.type(text).submit()
    gm.click("One").type(" more").click("Two").click("Delete it")
    assert notes(gm) == ["One more", "Three"]
    assert LiveTable.copy_of(gm.table.path).notes(NOTES, "gm") == ["One more", "Three"]
    assert notes(gm.click("Bring it back")) == ["One more", "Two", "Three"]
    assert LiveTable.copy_of(gm.table.path).notes(NOTES, "gm") == ["One more", "Two", "Three"]
    gm.assert_whole()


def test_a_note_that_is_emptied_goes_and_the_next_one_still_opens(gm):
    gm.type("One").submit().type("Two").submit().click("One")
    gm.press("A", mod=CTRL).press("Backspace").click("Two")
    assert (notes(gm), page(gm).text) == (["Two"], "Two")


@pytest.mark.parametrize("keys", [["Q"], ["T"]])
def test_a_draft_is_not_wiped_by_the_first_key_after_a_curtain(ui, keys):
    ui.play("ladder").press("F4").lift().press(*keys).type("The clerk").press("F4").lift()
    assert page(ui.type(" did it")).text == "The clerk did it"


def test_a_draft_is_kept_when_the_window_closes(gm):
    path = gm.type("Half a thought").table.path
    gm.shell.close_table()
    assert LiveTable.copy_of(path).notes(NOTES, "gm") == ["Half a thought"]


def test_keys_move_select_paste_and_undo(gm):
    gm.type("ab").press("Enter").type("cd 太郎").press("Up").type("!")
    assert page(gm).text == "ab!\ncd 太郎"
    gm.press("Home", mod=SHIFT)
    with mock.patch("pygame.scrap.get_text", return_value="<b>x\r\ny\x00\t"):
        assert page(gm.press("V", mod=CTRL)).text == "<b>x\ny \ncd 太郎"
    gm.press("Z", mod=CTRL).press("End", mod=CTRL).press("Backspace", mod=CTRL)
    assert page(gm).text == "ab!\ncd "
    assert page(gm.type("e\u0301").press("Left", "Del")).text == "ab!\ncd "


def test_the_longest_note_wraps_scrolls_to_its_cursor_and_takes_no_more(gm):
    text = ("word " * 3000 + "W" * 4990).ljust(19_996) + " END"
    assert gm.type(text).sees("END")
    assert gm.type("!").sees("at most 20,000 letters") and page(gm).text == text
    box = gm.press("Home", mod=CTRL).shell.screen.focused.box
    gm.click_at((box.x + 20, box.y + 20), to=(box.x + 88, box.y + 20)).type("X")
    assert page(gm).text == "X" + text[4:]


def test_a_note_that_is_still_being_typed_counts_as_unsaved_on_a_full_disk(gm):
    with Disk() as disk:
        gm.type("The clerk did it")
        disk.is_full = True
        gm.post(pygame.QUIT)
        assert isinstance(gm.wait(0).shell.top, Unsaved) and gm.shell.is_running
    assert gm.table.try_saving()
    assert LiveTable.copy_of(gm.table.path).notes(NOTES, "gm") == ["The clerk did it"]
