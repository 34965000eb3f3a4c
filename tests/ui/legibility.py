"""What the room can read from the sofa."""

from itertools import combinations

from game.ui.scenes.table import TableScene
from game.ui.toolkit.geometry import ABOVE_BAR

_SECTION_TITLES = {"So far"}


def small_print(ui):
    """Words on a shared table's board that are under 28 px. Key caps are for the keyboard."""
    if not isinstance(ui.shell.top, TableScene) or ui.shell.top.is_console:
        return []
    board = ABOVE_BAR.cut_top(130)[1]
    return [
        text
        for text, box, size, _ in ui.shell.screen.written
        if size < 28 and len(text) > 1 and board.holds(box.centre) and text not in _SECTION_TITLES
    ]


def overprinted(ui):
    """Pairs of texts whose letters lie on each other. Dialogs and notices are meant to cover."""
    written = () if ui.shell.top.is_overlay else ui.shell.screen.written
    inked = [
        (each.text, each.box.inset(2, each.size * 0.3))  # without the space between lines
        for each in written
        if each.text != ui.shell.notices.text
    ]
    return [
        (text, other)
        for (text, a), (other, b) in combinations(inked, 2)
        if a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
    ]
