import pygame
import pytest

from game.table.live import LiveTable
from tests.rules.john.games import bidding


@pytest.fixture
def covered(ui):
    return ui.open_game(bidding(kind=LiveTable)).press("Space")


def test_a_doubled_key_or_click_never_lifts_it(covered):
    assert covered.wait(0.2).press("Space").click("Lift").is_covered
    assert not covered.wait(0.3).press("Space").is_covered


def test_a_held_key_never_lifts_it(ui):
    ui.open_game(bidding(kind=LiveTable))
    for _ in range(10):
        ui.key_down("Space")
        assert ui.wait(0.5).is_covered


def test_the_key_that_seals_a_bid_never_lifts_the_next_curtain(covered):
    assert covered.lift().press("Enter").wait(2).press("Enter").sees("Pass to Bo")


def test_it_drops_when_the_window_loses_focus_and_keeps_what_was_entered(covered):
    covered.lift().press("4").post(pygame.WINDOWFOCUSLOST)
    assert covered.wait(0).is_covered and not covered.sees("Pet a dog")
    assert covered.lift().sees("Win and you keep 6")


def test_one_key_drops_it_and_wipes_a_private_message(covered):
    covered.lift().press("Enter").lift().press("9")
    assert covered.sees("You have 7")
    assert covered.press("X").is_covered and not covered.sees("You have 7")


def test_the_rules_open_over_a_private_screen_without_uncovering_it_to_others(covered):
    assert covered.lift().press("?").sees("The Voices")
    assert covered.press("F2").sees("Pass to Ann")


def test_backing_out_never_shows_the_private_screen(covered):
    assert covered.press("Esc").sees("Back to the table")
    assert covered.lift().sees("Start the bids")
