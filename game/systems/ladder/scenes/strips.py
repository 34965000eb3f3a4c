"""Two low strips on the table: the challenges since the last rest, and the end of the log."""

from collections.abc import Sequence

from game.rules.ladder import words
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import Line
from game.rules.wording import counted
from game.systems.ladder.scenes.looks import NIGHT
from game.ui.toolkit import Box, Canvas, theme

STRIP_HEIGHT = 88
_FACE = 36
_WORDS = theme.BODY.sized(28)._replace(least=28)


def _draw_strip(canvas: Canvas, box: Box, *, lit: bool = False) -> Box:
    canvas.panel(box, NIGHT, radius=10, outline=theme.GOLD if lit else canvas.mood.line, weight=2)
    return box.inset(16, 5)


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


def _outcome(lines: Sequence[Line], view: LadderView) -> list[Line]:
    """The last result's line, while only its own refreshes and moves have followed it."""
    if view.result is None:
        return []
    after = sum(bool(part.refreshed) + bool(part.effort.approach) for part in view.result.parts)
    return [line for line in lines[-after - 1 :] if line.text == words.outcome(view.result)][-1:]


def draw_latest(canvas: Canvas, box: Box, lines: Sequence[Line], view: LadderView) -> None:
    """A fresh outcome or else the last line, and one more if both are short."""
    room, outcome = _draw_strip(canvas, box), _outcome(lines, view)
    latest = list(reversed(lines[-2:]))
    if outcome and outcome[0] is not lines[-1]:
        latest = [*outcome, lines[-1]]
    if any(canvas.width_of(line.text, _WORDS) > room.w - _FACE - 12 for line in latest):
        latest = latest[:1]
    for age, (line, row) in enumerate(zip(latest, room.rows(len(latest)), strict=True)):
        face, rest = row.cut_left(_FACE, gap=10)
        if line.who in view.characters:
            canvas.portrait(view.characters[line.who], face)
        else:
            canvas.disc(face.centre, 4, canvas.mood.muted)
        canvas.text(line.text, rest, _WORDS.tinted(canvas.mood.muted if age else theme.CREAM))
