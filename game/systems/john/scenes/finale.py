"""Draws the reveal, and steps through it."""

from math import pi, sin
from typing import NamedTuple

from game.presentation.seats import seat_colour
from game.rules.john.view import JohnView, VoiceView
from game.rules.vocabulary import PUBLIC
from game.rules.wording import counted
from game.systems.john.presenter.finale import finale
from game.systems.john.scenes import tray
from game.systems.john.scenes.figures import Figure, John
from game.systems.john.scenes.moods import Face, Pose
from game.systems.john.scenes.surroundings import JOHNS_WIDTH, johns_box
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.widgets.furniture import draw_table_edge
from game.ui.toolkit import GAP, Box, Canvas, Command, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.motion import Change, eased

_ONE_COLUMN = 5
_LEAST_HEIGHT = 700
_SMALL_JOHN = 180
_WORKING = theme.BODY.sized(28).tinted(theme.INK_SOFT)


def next_step(game: OpenGame) -> Command | None:
    def show() -> None:
        game.table.reveal_next()
        game.shell.speaker.play(coming[0].sound)

    coming = finale(game.view_for(PUBLIC, JohnView))[game.table.reveal_step + 1 :]
    return Command(coming[0].button, show, "Space", "main") if coming else None


class Standing(NamedTuple):
    """How much the room has been told of one Voice."""

    turn: float  # from face down to face up
    tally: float | None  # counts the score up
    is_barred: bool
    has_won: bool


def _lay_out(area: Box, count: int) -> tuple[Box, Box, list[Box]]:
    """The tray, John, who stands at the table's edge, and the cards."""
    left, right = area.cut_left(JOHNS_WIDTH - GAP, gap=GAP)
    is_short = area.h < _LEAST_HEIGHT
    if count <= _ONE_COLUMN:
        words, rows = right.cut_top(230, gap=20)
        if is_short:
            words, rows = left.cut_right(100)[1].cut_bottom(230)[0], right
        return (
            words,
            johns_box(area, area.bottom - 70),
            rows.inset(-55, 0).moved(-55, 0).rows(count, 10, 170),
        )
    words, rows = right._replace(h=196), area.moved(0, 20).cut_top(230)[1]
    if is_short:
        # The signs have the right of the page, so he and the tray share the left.
        rows = area.moved(0, 20)
        john, beside = johns_box(area, rows.y - 16).cut_left(_SMALL_JOHN)
        words = beside._replace(w=left.right - beside.x + 12, h=beside.h - 24)
        return words, john, rows.grid(count, 2, 8)
    return words, johns_box(area, rows.y - 16), rows.grid(count, 2, 8)


class Finale:
    def __init__(self) -> None:
        self._change = Change(1.0)

    def draw(self, canvas: Canvas, area: Box, view: JohnView, step: int) -> None:
        steps = finale(view)
        count, last = len(view.characters), len(steps) - 1
        step = min(step, last)
        share = self._change.progress(canvas.motion, step)
        winners = (view.winners or ()) if step == last else ()
        words, stand, places = _lay_out(area, count)
        face: Face = "dead" if view.dead else "pleased" if winners else "tense"
        john, hop = John(stand, face), abs(sin(share * 3 * pi))
        _draw_john(canvas, john, view, winners, share)
        draw_table_edge(canvas, john.box.bottom - 2)
        tray.draw_words(canvas, tray.draw_felt(canvas, words).inset(24, 6), steps[step].headline)
        tally = None if step <= count else eased(share) if step == count + 1 else 1.0
        for number, (place, who) in enumerate(zip(places, view.characters, strict=True), 1):
            turn = 1.0 if number < step else min(1.0, share * 2) if number == step else 0.0
            told = Standing(turn, tally, step > count + 1 and who == view.barred, who in winners)
            stand, card = place.cut_left(min(place.h * 1.1, 130), gap=6)
            _draw_card(canvas, card, view.characters[who], told)
            pose: Pose = "eager" if number == step else "sly" if number > step else "idle"
            if step == last or told.is_barred:
                pose = "cheer" if told.has_won else "sulk"
            if told.has_won or number == step:
                stand = stand.moved(0, -24 * hop * (1 - share))
            prop = "bars" if told.is_barred else "crown" if told.has_won else ""
            Figure.of(view, who).draw(canvas, stand, pose, prop)


def _draw_john(
    canvas: Canvas, john: John, view: JohnView, winners: tuple[str, ...], share: float
) -> None:
    """A lone winner rises out of his head."""
    john.draw_back(canvas)
    if len(winners) == 1:
        risen = john.cockpit.moved(0, john.cockpit.h * (0.9 - eased(share)))
        Figure.of(view, winners[0]).draw(canvas, risen, "cheer", "crown")
    john.draw_front(canvas)
    if winners:
        fallen = john.place(10, 420 * (eased(share) - 1), 700, 420)
        canvas.drawing(Drawing("john/confetti"), fallen)


def _draw_card(canvas: Canvas, box: Box, voice: VoiceView, told: Standing) -> None:
    canvas.card(box, theme.GOLD_PALE if told.has_won else theme.PAPER)
    score, rest = box.inset(18, 4).cut_right(96, gap=8)
    top, secret = rest.cut_top(max(36, rest.h * 0.36))
    working, name = top.cut_right(250, gap=8)
    if told.is_barred:
        tag, name = name.cut_right(124, gap=8)
        canvas.panel(tag.middle(h=36), theme.RED_DARK)
        canvas.text("Barred", tag, theme.BUTTON, "centre")
    size = 36 if box.h > 120 else 28
    canvas.text(voice.label, name, theme.HEADING.sized(size).tinted(theme.INK)._replace(least=28))
    turning = secret.middle(h=max(2, secret.h * abs(2 * told.turn - 1)))
    if told.turn < 0.5:
        back = theme.mixed(seat_colour(voice.seat), theme.INK, 0.62)
        canvas.panel(turning.inset(0, turning.h * 0.08), back, radius=10)
        with canvas.clipped(turning):
            for mark in secret.middle(h=26).columns(9):
                canvas.seat_mark(voice.seat, mark)
    else:
        with canvas.clipped(turning):
            canvas.text(voice.obsession or "", secret, theme.BODY.sized(size).tinted(theme.INK))
    if told.tally is not None:
        points, style = round((voice.score or 0) * told.tally), theme.HERO.tinted(theme.INK)
        canvas.text(str(points), score, style.sized(size * 2), "centre")
    if told.turn == 1:
        times = "" if told.tally is None else f"{counted(voice.completions or 0, 'time')}, "
        canvas.text(f"{times}worth {voice.value}", working, _WORKING, "right")
