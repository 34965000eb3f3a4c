"""Where one side's dice land, and the track that an obstacle's successes fill."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil

from game.presentation.seats import seat_colour
from game.rules.ladder.effort import Effort
from game.rules.ladder.odds import is_success
from game.rules.vocabulary import Die
from game.systems.ladder.scenes.cards import Standing
from game.systems.ladder.scenes.looks import (
    COLOURS,
    DEEP,
    DICE,
    PLUS,
    draw_paper,
    draw_passion_mark,
)
from game.ui.scenes.widgets.furniture import draw_tray
from game.ui.scenes.widgets.stage import draw_dice
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.icons import TICK

_LARGEST_DIE = 188
_MOST_DRAWN = 96  # beyond this no numeral could be read; the log has every face
_MOST_PIPS = 36
USUAL_HEIGHT, CAPTION_HEIGHT = 290, 80
_ONE_ROW, _ACROSS, _SMALL_DIE = 5, 8, 75
# Dark, so that dice of the same ink stand out.
_FELTS: dict[str, theme.Colour] = {
    "violence": (62, 22, 30),
    "persuasion": (12, 54, 58),
    "": (54, 38, 52),
}
REASON = theme.BODY.sized(28)
RIM_SLIP = 140
_SOURCE = theme.STRONG.sized(28).tinted(theme.INK)._replace(least=28)
_APPROACH = theme.HEADING.sized(28)
_TOTAL = theme.VERDICT.sized(40)


def height_for(dice: int) -> float:
    """Of a tray in which so many can still be read."""
    if dice <= _ONE_ROW:
        return USUAL_HEIGHT
    return max(2.5, ceil(dice / _ACROSS)) * _SMALL_DIE + CAPTION_HEIGHT + 64


def draw_inked_tray(canvas: Canvas, box: Box, approaches: Sequence[str] = ()) -> Box:
    """Returns the felt. It has no ruled line, which would strike through the caption."""
    return draw_tray(
        canvas, box, _FELTS[approaches[0] if len(approaches) == 1 else ""], ruled=False
    )


def draw_caption(canvas: Canvas, felt: Box, total: str, why: str, *, is_lit: bool = False) -> Box:
    """At the foot of a tray. Returns the room above it."""
    room = felt.inset(10, 4)
    if canvas.width_of(why, REASON) > room.w:
        why = why.replace(" · ", "\n", 1)
    height = canvas.height_of(why, REASON, room.w, 2) if total else 2 * 36
    reason, room = room.cut_bottom(max(36, height))
    canvas.text(why, reason, REASON, "centre", "bottom")
    if total:
        row, room = room.cut_bottom(46)
        canvas.text(total, row, _TOTAL.tinted(theme.GOLD if is_lit else theme.CREAM), "centre")
    return room


def draw_approaches(canvas: Canvas, tray: Box, approaches: Sequence[str]) -> None:
    """In words on the rim, since colour is never the only sign."""
    widths = [canvas.width_of(each.upper(), _APPROACH) + 32 for each in approaches]
    rim = tray.cut_left(RIM_SLIP)[1] if approaches[1:] else tray
    tabs = rim.cut_top(36)[0].moved(0, -4).spread(widths, 8)
    for approach, tab in zip(approaches, tabs, strict=True):
        canvas.panel(tab, DEEP[approach], radius=8, outline=theme.CREAM, weight=2)
        canvas.text(approach.upper(), tab, _APPROACH, "centre")


def _draw_marks(
    canvas: Canvas, dice: Sequence[Die], places: Sequence[Box], owners: Mapping[str, Standing]
) -> None:
    """A face starts each owner's dice, and a line in the seat's colour runs under them."""
    before = None
    for die, place in zip(dice, places, strict=False):
        side = max(place.w * 0.26, min(30, place.w * 0.4))
        if die.free:
            draw_passion_mark(canvas, Box.around(place.at(0.84, 0.16), side))
        if len(owners) > 1 and (owner := owners.get(die.who or "")):
            is_first, before = die.who != before, die.who
            line = place.cut_bottom(4)[0].cut_left(place.w * 0.12 * is_first)[1]
            canvas.fill(line, seat_colour(owner.sheet.seat))
            if is_first:
                size = max(place.w * 0.36, min(36, place.w * 0.6))
                canvas.portrait(
                    owner.sheet, Box.around(place.at(0.1, 0.86), size), owner.expression
                )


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
    owners: Mapping[str, Standing],
    progress: float = 1.0,
    counted: int = _MOST_DRAWN,
    walls: Box | None = None,
) -> None:
    """The successes `counted` so far glow. `owners` marks whose each die is."""
    lights = (
        (so_far <= counted or None) if is_success(face) else False
        for face, so_far in zip(faces, accumulate(map(is_success, faces)), strict=True)
    )
    places = draw_dice(
        canvas,
        _room_for(canvas, box, dice),
        dice[:_MOST_DRAWN],
        faces[:_MOST_DRAWN],
        progress=progress,
        look=lambda die: DICE[die.kind],
        lit=lambda die, face: next(lights),
        largest=_LARGEST_DIE,
        walls=walls,
    )
    if progress == 1:
        _draw_marks(canvas, dice, places, owners)


def draw_envelopes(canvas: Canvas, box: Box, cast: Sequence[Standing]) -> None:
    """One for each participant, sealed once its commitment is in."""
    cells = box._replace(w=box.w / 1.5).squares(len(cast))
    for cell, (sheet, *_) in zip(cells, cast, strict=True):
        place = Box(box.x + (cell.x - box.x) * 1.5, cell.y, cell.w * 1.5, cell.h).inset(
            cell.h * 0.05
        )
        state = "sealed" if sheet.has_committed else "open"
        canvas.drawing(Drawing("ladder/envelope", parts=(state,)), place)
        if len(cast) > 1:
            canvas.portrait(sheet, Box.around(place.at(0.2, 0.66), max(34, place.h * 0.6)))


def _sources(efforts: Sequence[Effort]) -> list[str]:
    """Ways to say where sure successes come from, the most exact first."""
    names = [name for each in efforts for name in (*each.talents, *each.abilities, *each.resources)]
    if any(each.resources for each in efforts):
        kind = "Sure"
    elif len(names) > 1:
        kind = "Abilities"
    else:
        kind = "Talent" if any(each.talents for each in efforts) else "Ability"
    return [names[0], kind] if len(names) == 1 and names[0] else [kind]


def draw_sure_slip(canvas: Canvas, box: Box, count: int, efforts: Sequence[Effort]) -> None:
    """Automatic successes: beside the dice with their source, or in short on the tray's rim."""
    draw_paper(canvas, box)
    if box.w <= RIM_SLIP:
        canvas.text(f"+{count} sure", box.inset(4, 0), _SOURCE, "centre")
        return
    number, room = box.inset(6, 2).cut_bottom(46)

    def fits(text: str) -> bool:
        widest = max(canvas.width_of(word, _SOURCE) for word in text.split())
        return widest <= room.w and canvas.height_of(text, _SOURCE, room.w) <= room.h

    *exact, plain = _sources(efforts)
    canvas.text(next(filter(fits, exact), plain), room, _SOURCE, "centre")
    canvas.text(f"+{count}", number, theme.HEADING.sized(36).tinted(theme.GOLD_DARK), "centre")


def draw_unthrown(
    canvas: Canvas, box: Box, dice: Sequence[Die], owners: Mapping[str, Standing]
) -> None:
    """Counters, not dice, so that nobody reads a face that has not been thrown."""
    places = _room_for(canvas, box, dice).squares(min(len(dice), _MOST_DRAWN), 130)
    for die, place in zip(dice, places, strict=False):
        colour, token = COLOURS[die.kind], place.inset(place.w * 0.08)
        fill = theme.mixed(canvas.mood.panel, colour, 0.14)
        canvas.panel(token, fill, radius=token.w * 0.28, outline=colour)
        style = theme.STRONG.sized(token.w * 0.36).tinted(colour)
        canvas.text(f"d{die.size}", token, style, "centre")
    _draw_marks(canvas, dice, places, owners)


def draw_sure(canvas: Canvas, box: Box, count: int) -> None:
    """Automatic successes, in a tray that has no dice to show."""
    for place in box.squares(min(count, _MOST_PIPS), 130):
        _draw_pip(canvas, place, is_sure=True)


def _draw_pip(canvas: Canvas, place: Box, *, is_sure: bool) -> None:
    canvas.glow(place.centre, place.w * 0.62, theme.GOLD, 80)
    canvas.disc(place.centre, place.w * 0.42, theme.GOLD)
    canvas.icon(PLUS if is_sure else TICK, place.inset(place.w * 0.23), theme.INK)


def draw_track(canvas: Canvas, box: Box, needed: int, successes: int, sure: int) -> None:
    """A place for each success needed. Pluses are the sure ones, ticks came from dice."""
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
