"""Two low strips on the table: the challenges since the last rest, and the end of the log."""

from collections.abc import Sequence

from game.rules.ladder import words
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import Line
from game.rules.wording import counted
from game.systems.ladder.scenes.looks import NIGHT
from game.ui.scenes.widgets.log import log_line
from game.ui.toolkit import Box, Canvas, theme

STRIP_HEIGHT = 88
_WORDS = theme.BODY.sized(28)


def _draw_strip(canvas: Canvas, box: Box, *, lit: bool = False) -> Box:
    canvas.panel(box, NIGHT, radius=10, outline=theme.GOLD if lit else canvas.mood.line, weight=2)
    return box.inset(20, 7)


def draw_rest(canvas: Canvas, box: Box, view: LadderView) -> None:
    is_due = view.since_rest >= words.REST_EVERY
    track, room = _draw_strip(canvas, box, lit=is_due).cut_right(40 * words.REST_EVERY, gap=8)
    for number, place in enumerate(track.columns(words.REST_EVERY)):
        canvas.disc(place.centre, 16, theme.GOLD if number < view.since_rest else canvas.mood.line)
        if number >= view.since_rest:
            canvas.disc(place.centre, 13, NIGHT)
    above, below = room.rows(2)
    done = counted(view.since_rest, "challenge") if view.since_rest else "No challenge yet"
    canvas.text(
        "Time to rest?" if is_due else "Since the last rest", above, _WORDS.tinted(theme.GOLD)
    )
    canvas.text(done, below, _WORDS)


def draw_latest(canvas: Canvas, box: Box, lines: Sequence[Line], view: LadderView) -> None:
    """The last line, and the one before it if both are short."""
    room = _draw_strip(canvas, box)
    latest = list(reversed(lines[-2:]))
    if any(canvas.width_of(line.text, _WORDS) > room.w - 40 for line in latest):
        latest = latest[:1]
    for age, (line, row) in enumerate(zip(latest, room.rows(len(latest)), strict=True)):
        style = _WORDS.tinted(canvas.mood.muted if age else theme.CREAM)
        log_line(
            canvas, row.middle(h=canvas.height_of(line.text, style, row.w - 36)), line, view, style
        )
