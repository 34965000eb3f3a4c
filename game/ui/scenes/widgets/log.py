"""The latest lines of a log, newest first."""

from collections.abc import Sequence

from game.rules.vocabulary import Line, View
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.widgets.headings import section

_MARK, _FACE = 22, 36
WORDS_AT = _MARK + 14
_MOST_LINES = 6


def log_line(canvas: Canvas, box: Box, line: Line, view: View, style: theme.Style) -> None:
    mark, words = box.cut_left(_MARK, gap=WORDS_AT - _MARK)
    mark = mark._replace(h=min(box.h, style.size * 1.3))
    if line.who in view.cast and view.cast[line.who].portrait is not None:
        canvas.portrait(view.cast[line.who], Box.around(mark.centre, _FACE))
    elif line.who in view.cast:
        canvas.seat_mark(view.cast[line.who].seat, mark)
    else:
        canvas.disc(mark.centre, 4, canvas.mood.muted)
    canvas.text(line.text, words, style, level="top")


def log_panel(
    canvas: Canvas,
    box: Box,
    lines: Sequence[Line],
    view: View,
    title: str = "So far",
    size: float = 28,
) -> None:
    room = section(canvas, box, title)
    for age, line in enumerate(each for each in reversed(lines) if not each.is_detail):
        style = theme.BODY.sized(size).tinted(canvas.mood.muted if age else theme.CREAM)
        style = style._replace(least=size)
        height = canvas.height_of(line.text, style, room.w - WORDS_AT, _MOST_LINES)
        if height > room.h and age:
            break
        row, room = room.cut_top(min(height, room.h), gap=12)
        log_line(canvas, row, line, view, style)
