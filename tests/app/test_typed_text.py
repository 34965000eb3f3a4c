"""What is still being typed as the window closes is kept, even if the disk is full."""

import pygame
import pytest

from game.app.free_play.start import begin
from game.app.unsaved import Unsaved
from game.binder.format import Handout, Page
from game.table.live import HANDOUT, LiveTable
from tests.binder.binders import binder_of
from tests.ui.disk import Disk

WORDS = "The clerk did it"


def binder(ui):
    binder_of(ui.play("ladder").table).insert([Page()])
    return ui.press("F4").lift().press("U")


def journal(ui):
    begin(ui.shell, "ladder", 1)
    return ui.wait(0).press("Esc", "J")


def handouts(table):
    return binder_of(table).contents().scenes[0].handouts


def quit_on_a_full_disk(ui):
    with Disk() as disk:
        disk.is_full = True
        ui.post(pygame.QUIT)
        assert isinstance(ui.wait(0).shell.top, Unsaved) and ui.shell.is_running
        ui.press("Esc")
    assert ui.table.try_saving()
    return ui.lift() if ui.is_covered else ui


FORMS = {
    "a scene": lambda ui: binder(ui).press("E"),
    "a handout's name": lambda ui: binder(ui).press("I"),
    "a handout's words": lambda ui: binder(ui).press("I", "Tab"),
    "an obstacle": lambda ui: binder(ui).press("T"),
    "the binder's title": lambda ui: binder(ui).press("M").click("Name the binder"),
    "a thread": lambda ui: journal(ui).click("Add a thread"),
    "the table's title": lambda ui: ui.play("ladder").press("T"),
}


@pytest.mark.parametrize("form", FORMS)
def test_it_counts_as_unsaved_and_is_saved_once_there_is_room(ui, form):
    quit_on_a_full_disk(FORMS[form](ui).type(WORDS))
    assert WORDS in ui.table.path.read_text("utf-8")


def test_a_handout_that_is_written_on_after_that_is_still_one_handout(ui):
    quit_on_a_full_disk(binder(ui).press("I", "Tab").type("Keep")).type(" out").press("Esc")
    assert handouts(LiveTable.copy_of(ui.table.path)) == (Handout("", "Keep out"),)


def test_a_handout_with_only_a_name_waits_for_its_words(ui):
    binder(ui).press("I").type("Letter").press("Esc", "I", "Tab").type(WORDS).press("Esc", "1", "H")
    assert [each.title for each in handouts(ui.table)] == ["Letter", ""]
    assert ui.table.latest_note(HANDOUT) == WORDS


def test_a_form_that_is_cancelled_writes_nothing(ui):
    path = binder(ui).press("T").type(WORDS).press("Esc").table.path
    ui.shell.go("menu")
    assert WORDS not in path.read_text("utf-8")
