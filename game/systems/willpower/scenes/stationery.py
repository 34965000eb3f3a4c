"""A session's ending and "Last time", as a page of the storybook."""

from game.presentation.portrait_art import Expression
from game.rules.willpower.view import SheetView
from game.systems.willpower.scenes.faces import draw_bust, draw_spotlight
from game.systems.willpower.scenes.paper import NAME, RUBRIC, draw_paper, draw_ribbon
from game.ui.scenes.interlude_pages import Stationery
from game.ui.scenes.widgets.furniture import draw_table_edge
from game.ui.toolkit import Box, Canvas


def _draw_title(canvas: Canvas, box: Box, words: str, share: float) -> None:
    draw_ribbon(canvas, box.moved(0, -22), words, style=NAME.sized(58).tinted(RUBRIC))


def _draw_figure(canvas: Canvas, box: Box, sheet: SheetView, look: Expression) -> None:
    draw_spotlight(canvas, box.middle(box.h * 0.7))
    draw_bust(canvas, box, sheet, look, None)


STATIONERY = Stationery(_draw_title, _draw_figure, draw_paper, draw_table_edge)
