"""Reaching Willpower's grid and people with the test driver."""

from game.rules.willpower.view import WillpowerView
from game.systems.willpower.scenes.grid_frame import Frame


def sheet(ui, label):
    return next(each for each in ui.view().characters.values() if each.label == label)


def point(ui, square):
    """The middle of a square, on a screen that shows the whole grid."""
    view = ui.shell.game.view_for("gm", WillpowerView)
    window = next(each.box for each in ui.shell.screen.controls if each.on_other_button)
    return Frame(view.grid, window, window).box_of(square).centre


def drag(ui, start, end):
    return ui.click_at(point(ui, start), point(ui, end))
