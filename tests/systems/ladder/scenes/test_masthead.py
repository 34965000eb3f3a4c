"""The top of the poster, whatever has to be said there."""

import pytest

from game.systems.ladder.scenes.looks import NIGHT
from game.table.live import NARRATION
from game.ui.scenes.add_on import AddOn
from game.ui.toolkit import theme
from tests.rules.ladder.tables import do
from tests.systems.ladder.scenes.seating import seated
from tests.ui.legibility import contrast, overprinted


class Corner(AddOn):
    def draw_corner(self, canvas, header):
        corner, header = header.cut_right(500)
        canvas.text("Join by phone", corner, theme.BUTTON, "right")
        return header


def colour_at(ui, *point):
    screen = ui.shell.screen
    return screen.surface.get_at(screen.pixel(point))[:3]


def with_a_corner(ui, narration, about):
    seated(ui).shell.game.add_ons.append(Corner())
    ui.table.write_note(NARRATION, narration)
    do(ui.table, "obstacle", number=3, who=["ann"], about=about)
    return ui.settle()


def test_short_words_get_plates_and_leave_the_ladder_its_whole_height(ui):
    with_a_corner(ui, "The lamps gutter.", "The locked cellar")
    assert colour_at(ui, 50, 20) == colour_at(ui, 50, 165) == colour_at(ui, 1870, 20) == NIGHT
    assert NIGHT not in (colour_at(ui, 700, 20), colour_at(ui, 1250, 20))
    assert colour_at(ui, 752, 4) == colour_at(ui, 1168, 4) == colour_at(ui, 752, 600)
    assert contrast(NIGHT, theme.GOLD) > 4.5 and not overprinted(ui)


@pytest.mark.parametrize(
    ("narration", "about"), [("The lamps gutter. " * 4, ""), ("Fog.", "The locked cellar " * 4)]
)
def test_long_words_get_one_masthead_that_the_ladder_s_borders_meet(ui, narration, about):
    with_a_corner(ui, narration.strip(), about.strip())
    assert {colour_at(ui, x, y) for x in (10, 1910) for y in (4, 170)} == {NIGHT}
    down = [colour_at(ui, 1168, y) for y in range(4, 205)]
    assert list(dict.fromkeys(down)) == [NIGHT, theme.TEAL, colour_at(ui, 752, 600)]
