"""A staged scene's choices, as strips of paper over the place."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.wording import percent
from game.story.pages import Option
from game.ui.scenes.story.tones import ON_CLOTH
from game.ui.toolkit import Box, Canvas, Command, Screen, theme

_GAP = 10
_NUMBER, _ODDS, _SIDES = 66, 140, 20
_TEXT = theme.STRONG.sized(32)._replace(least=26)
_HINT = theme.BODY.sized(28)
_BETWEEN = " · "


def _width(box: Box, option: Option) -> float:
    return box.w - 2 * _SIDES - _NUMBER - _odds_width(option)


def _odds_width(option: Option) -> float:
    return _ODDS * bool(option.stakes) + 50 * any(stake.may_be_short for stake in option.stakes)


def _hints(option: Option) -> str:
    return _BETWEEN.join(hint.text for hint in option.hints)


def _text_style(canvas: Canvas, option: Option, width: float) -> theme.Style:
    return _TEXT if canvas.width_of(option.text, _TEXT) < width else _TEXT.sized(28)


def _heights(canvas: Canvas, box: Box, options: Sequence[Option]) -> list[float]:
    """Roomy if there is room, and squeezed as a last resort."""
    needed = []
    for option in options:
        width = _width(box, option)
        text = canvas.height_of(option.text, _text_style(canvas, option, width), width, 2)
        hints = canvas.height_of(_hints(option), _HINT, width, 2) if option.hints else 0
        needed.append(text + hints + 10)
    room = box.h - _GAP * (len(options) - 1)
    spare = min(36, (room - sum(needed)) / len(options))
    return [height + spare for height in needed]


def banners_height(canvas: Canvas, box: Box, options: Sequence[Option]) -> float:
    return sum(_heights(canvas, box, options)) + _GAP * (len(options) - 1) if options else 0


def draw_banners(
    canvas: Canvas,
    box: Box,
    options: Sequence[Option],
    picked: int | None,
    will: int,
    *,
    are_numbered: bool,
    on_pick: Callable[[int], object] | None,
) -> None:
    for number, height in enumerate(_heights(canvas, box, options) if options else ()):
        row, box = box.cut_top(height, _GAP)
        option, is_picked = options[number], number == picked
        is_gold = option.is_gold
        outline = theme.RED if option.deadly else theme.GOLD if is_gold and not is_picked else None
        # It reaches under the next row: slivers of the place would look like a torn frame.
        shadow = 5 if number == len(options) - 1 else _GAP + 28
        canvas.panel(row._replace(h=row.h + shadow), theme.INK, radius=14)
        canvas.panel(row, theme.GOLD if is_picked else None, radius=14, outline=outline, weight=4)
        ink = theme.INK if is_picked else theme.CREAM
        mark, words = row.inset(_SIDES, 4).cut_left(_NUMBER)
        mark = mark.cut_left(48)[0]
        if are_numbered:
            canvas.disc(mark.centre, 23, theme.GOLD_PALE if is_picked else canvas.mood.bar)
            canvas.text(str(number + 1), mark, theme.HEADING.sized(30).tinted(ink), "centre")
        else:
            canvas.disc(mark.centre, 7, canvas.mood.muted)
        if on_pick and isinstance(canvas, Screen):
            canvas.hotspot(row, Command(option.text, partial(on_pick, number), str(number + 1)))
        if option.stakes:
            odds, words = words.cut_right(_odds_width(option))
            _draw_odds(canvas, odds, option, will if is_picked else option.usual_will, ink)
        _draw_words(canvas, words, option, is_picked=is_picked)


def _draw_odds(canvas: Canvas, box: Box, option: Option, will: int, ink: theme.Colour) -> None:
    """With the will that they count on. A one-line choice has none until the bar shows it."""
    stake = option.stakes[will]
    if will and option.hints:
        box, price = box.middle(h=78).cut_top(42)
        words = f"if you have {will}" if stake.may_be_short else f"for {will} will"
        canvas.text(words, price, _HINT.tinted(ink), "right")
    if stake.chance is not None:
        canvas.text(percent(stake.chance), box, theme.HEADING.tinted(ink), "right")


def _draw_words(canvas: Canvas, box: Box, option: Option, *, is_picked: bool) -> None:
    style = _text_style(canvas, option, box.w).tinted(theme.INK if is_picked else theme.CREAM)
    below = canvas.height_of(_hints(option), _HINT, box.w, 2) if option.hints else 0
    box = box.middle(h=min(box.h, canvas.height_of(option.text, style, box.w, 2) + below))
    line, text = box.cut_bottom(below)
    canvas.text(option.text, text, style)
    plain = theme.INK if is_picked else canvas.mood.muted
    if canvas.width_of(_hints(option), _HINT) + 12 > line.w:
        canvas.text(_hints(option), line, _HINT.tinted(plain))
        return
    for hint in option.hints:
        colour = plain if is_picked or hint.tone == "plain" else ON_CLOTH[hint.tone]
        colour = theme.mixed(colour, theme.CREAM, 0.3) if colour == theme.RED else colour
        width = canvas.text(hint.text, line, _HINT.tinted(colour)).w
        line = line.cut_left(width + canvas.width_of(_BETWEEN, _HINT))[1]
