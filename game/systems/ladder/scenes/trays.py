"""Where one side's dice land, and the track that an obstacle's successes fill."""

from collections.abc import Sequence

from game.rules.ladder.odds import is_success
from game.rules.vocabulary import Die
from game.systems.ladder.scenes.looks import COLOURS, DICE, STAR, draw_passion_mark
from game.ui.scenes.widgets.stage import draw_dice
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.icons import TICK

_LARGEST_DIE = 188
_MOST_DRAWN = 96  # beyond this no numeral could be read; the log has every face
_MOST_PIPS = 36
_CAPTION = theme.STRONG.sized(28).tinted(theme.GOLD)


def _draw_marks(
    canvas: Canvas, dice: Sequence[Die], places: Sequence[Box], seats: dict[str, int]
) -> None:
    for die, place in zip(dice, places, strict=False):
        side = max(place.w * 0.26, min(30, place.w * 0.4))
        if die.free:
            draw_passion_mark(canvas, Box.around(place.at(0.84, 0.16), side))
        if len(seats) > 1 and die.who in seats:
            canvas.badge(seats[die.who], Box.around(place.at(0.16, 0.86), side))


def _room_for(canvas: Canvas, box: Box, dice: Sequence[Die]) -> Box:
    if len(dice) <= _MOST_DRAWN:
        return box
    note, box = box.cut_bottom(36)
    canvas.text(f"and {len(dice) - _MOST_DRAWN} more dice", note, theme.ASIDE, "centre")
    return box


def draw_thrown(
    canvas: Canvas,
    box: Box,
    dice: Sequence[Die],
    faces: Sequence[int],
    seats: dict[str, int],
    progress: float = 1.0,
) -> None:
    """Successes glow and passion dice carry a heart. `seats` marks whose each die is."""
    places = draw_dice(
        canvas,
        _room_for(canvas, box, dice),
        dice[:_MOST_DRAWN],
        faces[:_MOST_DRAWN],
        progress=progress,
        look=lambda die: DICE[die.kind],
        lit=lambda die, face: is_success(face),
        largest=_LARGEST_DIE,
    )
    if progress < 1:
        return
    _draw_marks(canvas, dice, places, seats)
    for die, place in zip(dice, places, strict=False):
        if die.free and place.y == places[0].y == places[-1].y and place.w >= 120:
            canvas.text("passion", place.cut_bottom(36)[0].moved(0, 26), _CAPTION, "centre")


def draw_unthrown(canvas: Canvas, box: Box, dice: Sequence[Die], seats: dict[str, int]) -> None:
    """Counters, not dice, so that nobody reads a face that has not been thrown."""
    places = _room_for(canvas, box, dice).squares(min(len(dice), _MOST_DRAWN), 130)
    for die, place in zip(dice, places, strict=False):
        colour, token = COLOURS[die.kind], place.inset(place.w * 0.08)
        fill = theme.mixed(canvas.mood.panel, colour, 0.14)
        canvas.panel(token, fill, radius=token.w * 0.28, outline=colour)
        style = theme.STRONG.sized(token.w * 0.36).tinted(colour)
        canvas.text(f"d{die.size}", token, style, "centre")
    _draw_marks(canvas, dice, places, seats)


def draw_sure(canvas: Canvas, box: Box, count: int) -> None:
    """Automatic successes, in a tray that has no dice to show."""
    for place in box.squares(min(count, _MOST_PIPS), 130):
        _draw_pip(canvas, place, is_sure=True)


def _draw_pip(canvas: Canvas, place: Box, *, is_sure: bool) -> None:
    canvas.glow(place.centre, place.w * 0.62, theme.GOLD, 80)
    canvas.disc(place.centre, place.w * 0.42, theme.GOLD)
    canvas.icon(STAR if is_sure else TICK, place.inset(place.w * 0.23), theme.INK)


def draw_track(canvas: Canvas, box: Box, needed: int, successes: int, sure: int) -> None:
    """A place for each success needed. Stars are the sure ones, ticks came from dice."""
    if needed > _MOST_PIPS:
        bar = box.middle(h=56)
        canvas.panel(bar, canvas.mood.bar, radius=16, outline=canvas.mood.line)
        if successes:
            canvas.panel(bar.cut_left(bar.w * min(1, successes / needed))[0], theme.GOLD, radius=16)
        return
    for number, place in enumerate(box.squares(needed, 124)):
        if number < successes:
            _draw_pip(canvas, place, is_sure=number < sure)
        else:
            canvas.disc(place.centre, place.w * 0.42, canvas.mood.line)
            canvas.disc(place.centre, place.w * 0.42 - 4, canvas.mood.bar)
            style = theme.STRONG.sized(place.w * 0.36).tinted(canvas.mood.muted)
            canvas.text(str(number + 1), place, style, "centre")
