"""The dice tray: the throw, the will that went into it, and the verdict."""

from game.presentation.headline import Headline
from game.rules.john.view import JohnView, Result
from game.systems.john.presenter.headlines import TIE
from game.table.live import Tumble
from game.ui.scenes.widgets.furniture import draw_tray
from game.ui.scenes.widgets.stage import colour_of, draw_dice
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.widgets.counters import draw_counters

_FELT = (23, 74, 66)
_BAD = theme.mixed(theme.RED, theme.CREAM, 0.35)  # our red is too dark to read on felt


def draw_felt(canvas: Canvas, box: Box) -> Box:
    return draw_tray(canvas, box, _FELT)


def draw_words(canvas: Canvas, box: Box, said: Headline, drop: float = 0) -> None:
    """`drop` is how far the verdict still has to fall into place, from 1 to 0."""
    big = theme.VERDICT.tinted(_BAD if said.tone == "bad" else colour_of(said.tone))
    small = theme.LEAD.sized(36 if canvas.width_of(said.detail, theme.LEAD) < box.w else 30)
    if canvas.width_of(said.headline, big) > box.w or box.h < 150:
        big = big.sized(56)
    lines = 2 if box.h > 230 else 1
    if lines == 1 and canvas.width_of(said.headline, big.sized(40)) > box.w:
        big, lines = big.sized(36), 2
    tall = canvas.height_of(said.headline, big, box.w, lines)
    if tall + canvas.height_of(said.detail, small.sized(28), box.w, 2) > box.h:
        big = big.sized(36)  # it gives way, so that the reason can have two lines
        tall = canvas.height_of(said.headline, big, box.w, lines)
    below = canvas.height_of(said.detail, small, box.w, 4) + 4 if said.detail else 0
    verdict, why = box.middle(h=tall + below).cut_top(tall)
    canvas.text(said.headline, verdict.moved(0, -36 * drop), big, "centre")
    canvas.text(said.detail, why, small._replace(least=28), "centre")


def split(felt: Box, dice: int) -> tuple[Box, Box]:
    """The room for dice, and the room for words."""
    return felt.inset(24, 16).cut_left(230 if dice < 2 else 400, gap=12)


def draw_tumble(canvas: Canvas, felt: Box, view: JohnView, tumble: Tumble, progress: float) -> None:
    owners = view if len(tumble.dice) > 1 else None
    dice, words = split(felt, len(tumble.dice))
    draw_words(
        canvas,
        words,
        TIE if owners else Headline("Rolling…", "", tone="neutral"),
    )
    draw_dice(
        canvas,
        dice,
        tumble.dice,
        tumble.faces,
        progress=progress,
        owners=owners,
        largest=200,
        walls=felt,
    )


def draw_result(canvas: Canvas, box: Box, view: JohnView, result: Result) -> None:
    owners, best = view if len(result.dice) > 1 else None, max(result.faces, default=0)
    draw_dice(
        canvas,
        box,
        result.dice,
        result.faces,
        lit=lambda die, face: face == best if owners else result.success or None,
        owners=owners,
        largest=200,
    )
    if result.spend:
        coins = box.cut_bottom(52)[0] if result.dice else box.middle(h=96)
        draw_counters(canvas, coins, result.spend, align=0.5)
