"""What each task may cost, through the real screens."""

import pytest

from game.systems.john.ways import set_way
from tests.app.costs import costing_at_most
from tests.rules.john.games import seat


@pytest.mark.parametrize("game", "123")
def test_launch_to_a_table_with_ready_made_characters(ui, game):
    with costing_at_most(ui, 3):
        ui.press(game, "Enter")
    assert len(ui.view().cast) == 4 and ui.shell.top is ui.shell.stack.scenes[0]


def test_one_secret_bid_among_five_on_one_keyboard(ui):
    table = ui.play("john").table
    seat(table, "eli")
    set_way(table, "unseen")
    ui.press("Space")
    with costing_at_most(ui, 11):
        ui.press("Space")
        for bid in "20314":
            ui.press(bid, "Enter")
    assert ui.view().controller == "eli" and ui.sees("Eli has control")
