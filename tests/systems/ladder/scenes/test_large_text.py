"""With text at its largest, nothing lies on anything else."""

import pytest

from game.ui.toolkit import theme
from tests.systems.ladder.scenes.seating import seated
from tests.ui.legibility import overprinted


def test_an_approach_s_key_is_clear_of_its_words(ui):
    ui.shell.settings.text_size = 130
    seated(ui).press("C", "1", "2", "O", "Enter").settle()
    assert ui.sees("Ends on") and not overprinted(ui)


@pytest.mark.parametrize("text_size", [100, 130])
def test_a_session_s_stamp_is_clear_of_the_line_below(ui, text_size):
    ui.shell.settings.text_size = text_size
    screen = seated(ui).press("Esc", "9").settle().shell.screen
    line = next(each.box for each in screen.written if "keeps their rung" in each.text)
    area = screen.rect(line.inset(0, 4))
    along = (screen.surface.get_at((x, area.top))[:3] for x in range(area.left, area.right))
    assert theme.GOLD not in along
