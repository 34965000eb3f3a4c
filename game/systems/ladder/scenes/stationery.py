"""A session's ending and "Last time", as a poster: each stands in the ink of their rung."""

from game.presentation.portrait_art import Expression
from game.rules.ladder.rungs import CENTRE
from game.rules.ladder.view import SheetView
from game.systems.ladder.scenes.looks import DEEP, NIGHT, draw_likeness, draw_paper
from game.ui.scenes.interlude_pages import Stationery
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.widgets.stamp import draw_stamp


def _draw_title(canvas: Canvas, box: Box, words: str, share: float) -> None:
    """Nearly level, and of one size whatever the text's, to keep clear of the lines around it."""
    box = box.middle(h=box.h * 100 / canvas.settings.text_size).moved(0, -10)
    draw_stamp(canvas, box, words, theme.GOLD, NIGHT, min(1, 0.1 + 3 * share), tilt=2)


def _draw_figure(canvas: Canvas, box: Box, sheet: SheetView, look: Expression) -> None:
    ink = (
        None if sheet.rung == CENTRE else DEEP["violence" if sheet.rung > CENTRE else "persuasion"]
    )
    draw_likeness(canvas, box, sheet, ink, look)


def _draw_ground(canvas: Canvas, top: float) -> None:
    ground = canvas.whole.cut_top(top - canvas.whole.y)[1]
    canvas.fill(ground, NIGHT)
    for stripe, ink in zip(ground._replace(h=8).columns(2), (theme.RED, theme.TEAL), strict=True):
        canvas.fill(stripe, ink)


STATIONERY = Stationery(_draw_title, _draw_figure, draw_paper, _draw_ground)
