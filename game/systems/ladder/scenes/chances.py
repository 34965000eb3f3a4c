"""The odds of a commitment, shown before any will is spent."""

from game.rules.ladder.odds import likeliest_successes, most_successes
from game.systems.ladder.presenter.questions import Prospect
from game.ui.toolkit import Box, Canvas, theme

_MOST_BARS = 9


def _draw_bars(
    canvas: Canvas, box: Box, ahead: Prospect, needed: int | None, colour: theme.Colour
) -> None:
    """The chance of at least each number of successes, around where it matters most."""
    middle = needed or likeliest_successes(ahead.pools)
    beyond = max(most_successes(ahead.pools), needed or 0) + 1
    first = max(1, min(middle - _MOST_BARS // 2, beyond - _MOST_BARS))
    counts = range(first, first + max(5, min(_MOST_BARS, beyond - first)))
    columns = box.columns(len(counts), 8, 120)
    for count, chance, column in zip(counts, ahead.at_least(counts), columns, strict=True):
        label, rest = column.cut_bottom(38)
        bar, above = rest.cut_bottom(max(4, (rest.h - 38) * chance.share))
        is_lit = needed in (None, count)
        fill = colour if is_lit and chance.share else canvas.mood.line
        canvas.panel(bar.inset(8, 0), fill, radius=8)
        style = theme.STRONG.sized(28).tinted(theme.CREAM if is_lit else canvas.mood.muted)
        canvas.text(chance.percent, above.cut_bottom(38)[0], style._replace(bold=is_lit), "centre")
        canvas.text(f"{count}+", label, style, "centre")


def draw_chances(
    canvas: Canvas, box: Box, ahead: Prospect, needed: int | None, colour: theme.Colour
) -> None:
    big = ahead.chances[0].percent if ahead.chances else ""
    top, bars = box.cut_top(96 if big else 44, gap=6)
    if big:
        style = theme.VERDICT.sized(72)
        number, top = top.cut_left(canvas.width_of(big, style), gap=20)
        canvas.text(big, number, style)
    canvas.text(ahead.caption, top, theme.BODY.tinted(theme.CREAM if big else canvas.mood.muted))
    _draw_bars(canvas, bars, ahead, needed, colour)
