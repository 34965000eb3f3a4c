"""The choices of a scene, each with what fits it and its odds."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.wording import percent
from game.story.pages import Option
from game.ui.scenes.story.tones import CHIP_GAP, CHIP_HEIGHT, chip_lines, draw_chips
from game.ui.toolkit import Box, Canvas, Command, Screen, theme

_GAP = 8
_MOST_LINES = 3
_PADDING = (14, 6)
_KEY_WIDTH = 48
_ODDS_WIDTH = 146
_TEXT = theme.STRONG.sized(29)
_WARNING = ((0, -0.9), (1, 0.8), (-1, 0.8))


def _words_width(box: Box, option: Option) -> float:
    return box.w - 2 * _PADDING[0] - _KEY_WIDTH - (_ODDS_WIDTH if option.stakes else 0)


def _height(ui: Canvas, box: Box, option: Option) -> float:
    width = _words_width(box, option)
    chips = len(chip_lines(ui, option.tags, width, _MOST_LINES))
    text = ui.height_of(option.text, _TEXT, width, _MOST_LINES)
    least = 90 if option.stakes else 60
    return max(least, text + chips * (CHIP_HEIGHT + CHIP_GAP / 2) + 2 * _PADDING[1])


def _heights(ui: Canvas, box: Box, options: Sequence[Option]) -> list[float]:
    """Squeezed as a last resort."""
    room = box.h - _GAP * (len(options) - 1)
    heights = [_height(ui, box, option) for option in options]
    return [height * min(1, room / sum(heights)) for height in heights]


def options_height(ui: Canvas, box: Box, options: Sequence[Option]) -> float:
    return sum(_heights(ui, box, options)) + _GAP * (len(options) - 1)


def draw_options(
    ui: Canvas,
    box: Box,
    options: Sequence[Option],
    picked: int | None,
    will: int,
    on_pick: Callable[[int], object] | None,
    *,
    are_numbered: bool = False,
) -> None:
    """Without `on_pick` they are only there to be seen."""
    # Slivers of the place between the rows would look like a torn frame.
    ui.panel(box.cut_top(options_height(ui, box, options))[0], ui.mood.bar, radius=16)
    for number, height in enumerate(_heights(ui, box, options)):
        row, box = box.cut_top(height, _GAP)
        option, is_picked = options[number], number == picked
        outline = theme.GOLD if is_picked else theme.RED_DARK if option.deadly else None
        colour = theme.mixed(ui.mood.panel, ui.mood.line, 0.42 if is_picked else 0.16)
        ui.panel(row, colour if are_numbered else None, radius=16, outline=outline)
        key, rest = row.inset(*_PADDING).cut_left(_KEY_WIDTH)
        if on_pick and isinstance(ui, Screen):
            ui.key_cap(str(number + 1), key, theme.GOLD if is_picked else ui.mood.muted)
            ui.hotspot(row, Command(option.text, partial(on_pick, number), str(number + 1)))
        elif are_numbered:
            ui.text(str(number + 1), key.cut_left(38)[0], _TEXT.tinted(theme.GOLD), "centre")
        elif option.deadly:
            ui.icon(_WARNING, key.cut_left(38)[0], theme.RED)
            ui.text("!", key.cut_left(38)[0].moved(0, 2), theme.KEY.tinted(theme.INK), "centre")
        else:
            ui.disc(key.cut_left(38)[0].centre, 6, ui.mood.line)
        if option.stakes:
            odds, rest = rest.cut_right(_ODDS_WIDTH)
            _draw_odds(ui, odds, option, will if is_picked else option.usual_will, is_picked)
        _draw_words(ui, rest, option)


def _draw_words(ui: Canvas, box: Box, option: Option) -> None:
    step = CHIP_HEIGHT + CHIP_GAP / 2
    room_for = max(1, int((box.h + 2 - ui.height_of(option.text, _TEXT, box.w, 2)) // step))
    for hints in reversed(chip_lines(ui, option.tags, box.w, room_for)):
        chips, box = box.cut_bottom(CHIP_HEIGHT, CHIP_GAP / 2)
        draw_chips(ui, chips, hints)
    ui.text(option.text, box, _TEXT)


def _draw_odds(ui: Canvas, box: Box, option: Option, will: int, is_picked: bool) -> None:
    chance = option.stakes[will].chance
    if chance is not None:
        number, price = box.middle(h=78).cut_top(42)
        colour = theme.GOLD if is_picked else theme.CREAM
        ui.text(percent(chance), number, theme.HEADING.sized(34).tinted(colour), "right")
        words = f"for {total} will" if (total := will + option.help) else "for free"
        ui.text(words, price, theme.BODY.sized(28).tinted(ui.mood.muted), "right")
