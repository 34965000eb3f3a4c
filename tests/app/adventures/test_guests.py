import pytest

from game.systems.john.scenes.guests import THINKING_SECONDS

BOT = "bot-hothead1"


@pytest.fixture
def table(ui):
    """Four people and Blaze, at the first bid."""
    ui.play("john").press("Esc").click("Seat a bot Voice").click("Blaze")
    return ui.press("Space").settle()


def people_bid_nothing(ui):
    for who in ("ann", "bo", "cy", "dee"):
        ui.table.act({"do": "bid", "who": who, "amount": 0}, by=who)
    return ui.settle()


def test_a_bot_bids_once_the_people_have_and_is_never_passed_the_screen(table):
    assert table.shell.game.waiting_here() == ["ann", "bo", "cy", "dee"]
    assert not table.wait(5).view().cast[BOT].has_bid
    assert people_bid_nothing(table).view().controller == BOT


def test_a_bot_in_control_decides_its_own_spend_and_the_gm_can_undo_past_it(table):
    ui = people_bid_nothing(table).press("S", "Space")
    assert ui.view().waiting == (BOT,) and not ui.is_covered
    assert ui.wait(THINKING_SECONDS).settle().view().result.who == BOT
    ui.press("Z").wait(0.5).press("Z").wait(5)
    assert (ui.view().roll, ui.view().controller) == (None, BOT)


def test_bots_are_still_seated_in_a_reopened_game(table, drive):
    path = table.table.path
    ui = drive()
    ui.shell.open_save(path)
    assert people_bid_nothing(ui).view().phase == "playing"
