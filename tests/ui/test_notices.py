"""Passing messages and the red warning cover nothing."""

import pygame
import pytest

from tests.games import SYSTEM_KEYS

LONG = "The recap is in " + "/a rather long folder" * 14


def bands(ui):
    """What is written in the notices, and everything else."""
    written = ui.shell.screen.written
    ours = [each for each in written if each.text.startswith(("Not saved", "The recap", "Undone"))]
    return ours, [each for each in written if each not in ours]


@pytest.mark.sweep
@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.parametrize("size", [(640, 360), (800, 600)])
def test_no_notice_covers_words_or_controls(drive, home, system, size):
    ui = drive(size)
    home.write_text("a file where the folder should be")
    ui.play(system)
    for keys in ([], ["F1"], ["Esc", "G"], ["Space"], ["Esc", "F4"], ["Space"]):
        ui.wait(1).press(*keys)
        for message in ("Undone", LONG):
            ui.shell.say(message)
            screen = ui.wait(0).shell.screen
            notices, others = bands(ui)
            assert len(notices) == 2 and not any(each.cut for each in notices)
            assert notices[0].box.bottom <= notices[1].box.y + 2
            assert screen.pixel((0, notices[0].box.y))[1] >= -1
            tops = [each.box.y for each in (*others, *screen.controls) if each.box]
            assert notices[1].box.bottom <= min(tops) + 4


def test_a_short_message_moves_nothing(ui):
    below = pygame.Rect(0, 21, 1280, 699)

    def page():
        return pygame.image.tobytes(ui.app.window.get_surface().subsurface(below), "RGB")

    before = ui.play("john").settle() and page()
    ui.shell.say("Undone")
    assert ui.wait(0).sees("Undone") and page() == before


def test_clicks_land_while_the_page_makes_room_for_the_warning(ui, home):
    home.write_text("a file where the folder should be")
    assert ui.play("john").shell.screen.headroom
    assert ui.click("Wake John").view().phase == "bidding"
