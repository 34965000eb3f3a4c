"""What each task may cost, through the real screens."""

import pytest

from tests.app.costs import costing_at_most


@pytest.mark.parametrize("game", "123")
def test_launch_to_a_table_with_ready_made_characters(ui, game):
    with costing_at_most(ui, 3):
        ui.press(game, "Enter")
    assert len(ui.view().cast) == 4 and ui.shell.top is ui.shell.stack.scenes[0]
