"""What stands between the place and the players: the table's edge, the dice tray, paper slips."""

from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.theme import Colour, Style

FELT = (29, 88, 78)
SLIP = Style(34, theme.INK, italic=True)


def draw_games_ground(canvas: Canvas) -> None:
    """For a page of words. Gold and muted text read anywhere on it."""
    if art := canvas.identity.ground:
        canvas.ground(art, canvas.whole, canvas.mood.edge)
    else:
        canvas.backdrop(theme.FELT)


def draw_table_edge(canvas: Canvas, top: float) -> None:
    """Wood from `top` down, right across the window."""
    whole = canvas.whole
    wood = whole._replace(y=top, h=whole.bottom - top)
    if canvas.settings.high_contrast:
        canvas.fill(wood, theme.BLACK)
        canvas.fill(wood._replace(h=4), theme.MUTED)
    else:
        canvas.drawing(Drawing("table-edge", rim=24), wood._replace(y=top - 12, h=wood.h + 12))


def draw_tray(canvas: Canvas, box: Box, felt: Colour = FELT, *, ruled: bool = True) -> Box:
    """Returns the felt. Give that to `draw_dice` as `walls`, and the dice bounce off the rim."""
    if canvas.settings.high_contrast:
        canvas.panel(box, theme.BLACK, radius=46, outline=theme.MUTED, weight=8)
    else:
        shades = ("#1d584e", felt), ("#0d2b28", theme.mixed(felt, theme.BLACK, 0.52))
        rule = () if ruled else (("#f3b63b", theme.mixed(felt, theme.BLACK, 0.25)),)
        canvas.drawing(Drawing("tray", shades + rule, rim=72), box._replace(h=box.h + 14))
    return box.inset(26).moved(0, 2)


def draw_slip(canvas: Canvas, box: Box, text: str = "", style: Style = SLIP) -> Box:
    """A strip of paper, cut a little crooked. Returns the room for writing on it."""
    paper = ("#f6ecd6", theme.WHITE if canvas.settings.high_contrast else theme.CREAM)
    canvas.drawing(Drawing("slip", (paper,), stretch=True), box._replace(h=box.h * 1.1))
    room = box.inset(24, box.h * 0.06)
    canvas.text(text, room, style, "centre")
    return room
