"""One side of a challenge: its figures, their cards and the tray that its dice land in."""

from collections.abc import Mapping
from math import inf

from game.presentation.headline import Headline
from game.rules.ladder import words
from game.rules.ladder.effort import Effort
from game.systems.ladder.presenter.headline import OBSTACLE_RULE, side_headline, side_verdict
from game.systems.ladder.scenes import trays
from game.systems.ladder.scenes.cards import (
    Standing,
    card_places,
    draw_card,
    draw_plate,
    fits_one_line,
    height_wanted,
)
from game.systems.ladder.scenes.contest import Contest
from game.systems.ladder.scenes.grounds import FOCUS
from game.systems.ladder.scenes.looks import draw_abreast, draw_figure, draw_verdict, height_abreast
from game.systems.ladder.scenes.strips import STRIP_HEIGHT
from game.systems.ladder.scenes.traits import claims, draw_note, height_needed
from game.ui.toolkit import GAP, Box, Canvas
from game.ui.toolkit.widgets.counters import Counters

_LEAST_STAGE, _LOW_STAGE, _TALL_STAGE = 90, 210, 330
_CHIP_HEIGHT = 56
_FEW_DICE, _SLIP_WIDTH = 3, 170
_HEADROOM = GAP  # a tall hat may reach up to the header
_BEATEN = 0.85  # of the winners' height
_NOTE_WIDTH, _STAMP_WIDTH, _NARROW_STAMP = 300, 330, 230
_STAMP_BAND, _LEVEL_STAMP = 100, 76  # the room for a stamp over a group, and its height untilted
_NOTE_WIDTHS = range(_NOTE_WIDTH, 540, 50)


def _rows(canvas: Canvas, column: Box, contest: Contest, side: int) -> tuple[Box, Box, Box]:
    """The stage, the cards and the tray."""
    cast = _standings(contest, side).values()
    tallest = max((height_wanted(canvas, column.w, each) for each in cast), default=0)
    heights = (tallest if each.sheet.shown else _CHIP_HEIGHT + 8 for each in cast)
    wanted = STRIP_HEIGHT if len(cast) == 1 else sum(height + 8 for height in heights)
    spare = column.h - _LEAST_STAGE - min(wanted, 140) - 12
    height = min(spare, trays.height_for(len(contest.dice(side)[0])))
    tray, rest = column.cut_bottom(height, gap=12)
    is_low = len(cast) > 1 and rest.h - wanted < _LOW_STAGE and (contest.tumble or contest.result)
    if is_low and all(fits_one_line(canvas, column.w, each) for each in cast):
        wanted = sum(_CHIP_HEIGHT + (8 if each.sheet.shown else 16) for each in cast) - 7
    cards, stage = rest.cut_bottom(min(wanted, rest.h - _LEAST_STAGE))
    return stage, cards, tray


def _tallest(canvas: Canvas, column: Box, contest: Contest, side: int) -> float:
    """Of a side's figures. Once the stamp is down, losers never stand over the winners."""
    winners = contest.result.winners if contest.result and contest.stamped else ()
    is_duel = all(len(each) == 1 for each in contest.sides)
    if not winners or is_duel or contest.needed or contest.sides[side][0] in winners:
        return inf
    stage, count = _rows(canvas, column, contest, 1 - side)[0], len(contest.cast(1 - side))
    if count <= 1:
        return stage.h * _BEATEN
    return min(_TALL_STAGE, height_abreast(_shared(stage, count, 0)[1], count)) * _BEATEN


def draw_side(
    canvas: Canvas, column: Box, contest: Contest, side: int, counters: Mapping[str, Counters]
) -> dict[str, Box]:
    """Returns where each character's card lies."""
    cast = _standings(contest, side)
    stage, cards, tray = _rows(canvas, column, contest, side)
    tallest = _tallest(canvas, column, contest, side)
    has_verdict = contest.result and not contest.needed
    verdict = side_verdict(contest.view, side) if has_verdict else Headline("")
    if len(cast) == 1:
        stamp = _draw_alone(
            canvas, stage, contest, side, tallest, is_stamped=bool(verdict.headline)
        )
    else:
        stamp = _draw_together(canvas, stage, contest, side, tallest)
    places = _draw_cards(canvas, cards, cast, counters)
    _draw_tray(canvas, tray, contest, side)
    draw_verdict(canvas, stamp.middle(h=130), verdict, contest.stamped)
    return places


def _outer(box: Box, width: float, side: int) -> tuple[Box, Box]:
    """The part furthest from the ladder, then the rest."""
    return box.cut_right(width) if side else box.cut_left(width)


def _widened(canvas: Canvas, note: Box, effort: Effort | None, side: int) -> Box:
    """Over the figure's shoulder, as far as it takes to show every claim."""
    for width in _NOTE_WIDTHS:
        wider = _outer(note, width, side)[0]
        if height_needed(canvas, claims(effort), width - 32) <= note.h - 20:
            return wider
    return wider if len(claims(effort)) > 1 else note  # one that is cut anyway need hide no face


def _draw_alone(
    canvas: Canvas, stage: Box, contest: Contest, side: int, tallest: float, *, is_stamped: bool
) -> Box:
    """Toward the ladder, beside a note of the claims or the sheet. Returns room for a stamp."""
    note = _outer(stage, _NOTE_WIDTH, side)[0].cut_bottom(14)[1]
    if stage.h < _LOW_STAGE:
        stamp, figure = _outer(_outer(stage, _NOTE_WIDTH, side)[1], 200, side)
    else:
        figure = _outer(stage, stage.w - 2 * (FOCUS - GAP), side)[1]
        stamp = _outer(stage, _STAMP_WIDTH, side)[0].cut_top(130)[0]
        note = note.cut_top(stamp.h)[1] if is_stamped else note
    for who, sheet in contest.cast(side).items():
        tall = figure.cut_bottom(min(tallest, stage.h + _HEADROOM))[0]
        draw_figure(canvas, tall, sheet, contest.expression(who), mirrored=bool(side))
        if stage.h >= _LOW_STAGE:
            note = _widened(canvas, note, contest.effort(who), side)
        draw_note(canvas, note, sheet, contest.effort(who))
    return stamp


def _shared(stage: Box, count: int, side: int) -> tuple[Box, Box]:
    """Room for a stamp, then for a group: under it or beside it, whichever leaves them taller."""
    tall = stage.cut_bottom(stage.h + _HEADROOM)[0]
    band, under = stage.cut_top(_STAMP_BAND)
    return max(
        (band.middle(_STAMP_WIDTH), under),
        (_outer(stage, _NARROW_STAMP, side)[0], _outer(tall, _NARROW_STAMP, side)[1]),
        key=lambda way: height_abreast(way[1], count),
    )


def _draw_together(canvas: Canvas, stage: Box, contest: Contest, side: int, tallest: float) -> Box:
    """Returns room for a stamp."""
    cast = contest.cast(side)
    figures = [(sheet, contest.expression(who)) for who, sheet in cast.items()]
    stamp, room = _shared(stage, len(cast), side)
    if contest.needed or tallest < inf:  # no stamp will come to this side
        room = stage.cut_bottom(stage.h + _HEADROOM)[0]
    inks = [contest.approach(who) or "" for who in cast] if contest.approaches(side)[1:] else []
    tallest = min(tallest, _TALL_STAGE)
    draw_abreast(canvas, room, figures, mirrored=bool(side), tallest=tallest, inks=inks)
    return stamp.middle(h=_LEVEL_STAMP)


def _standings(contest: Contest, side: int) -> dict[str, Standing]:
    def owed(who: str) -> int:
        part = contest.part(who)
        return part.refreshed or 0 if part and not contest.stamped else 0

    return {
        who: Standing(sheet, contest.expression(who), contest.effort(who), owed(who))
        for who, sheet in contest.cast(side).items()
    }


def _draw_cards(
    canvas: Canvas, box: Box, cast: Mapping[str, Standing], counters: Mapping[str, Counters]
) -> dict[str, Box]:
    is_crowd = len(cast) * _CHIP_HEIGHT > box.h * 3  # too many even for names
    sheets = [each.sheet for each in cast.values()]
    boxes = box.squares(len(cast), 80) if is_crowd else card_places(box, sheets, 8)
    places = dict(zip(cast, [box] if len(cast) == 1 else boxes, strict=True))
    for who, place in places.items():
        if is_crowd:
            canvas.portrait(cast[who].sheet, place.inset(3), cast[who].expression)
        else:
            (draw_plate if len(cast) == 1 else draw_card)(canvas, place, cast[who], counters[who])
    return places


def _caption(contest: Contest, side: int) -> Headline:
    rule = OBSTACLE_RULE if contest.needed else ""
    if contest.result and (contest.needed or not contest.stamped):
        return Headline(words.successes(contest.counted(side)), rule, tone="neutral")
    return Headline("", rule) if contest.tumble or rule else side_headline(contest.view, side)


def _draw_tray(canvas: Canvas, box: Box, contest: Contest, side: int) -> None:
    inks = contest.approaches(side)
    felt = trays.draw_inked_tray(canvas, box, inks)
    trays.draw_approaches(canvas, box, inks)
    said = _caption(contest, side)
    room = trays.draw_caption(canvas, felt, said.headline, said.detail, is_lit=said.tone == "good")
    pool = felt.inset(6).cut_bottom(trays.CAPTION_HEIGHT)[1]
    if room.bottom < pool.bottom - 10:  # the reason has taken a second line
        pool = room
    (dice, faces), sure = contest.dice(side), contest.sure(side)
    owners = _standings(contest, side)
    counted = contest.counted(side) if contest.result else sure
    # The same room with a slip or without, since a sealed one is not known until the dice land.
    if 0 < len(dice) <= _FEW_DICE:
        slip, pool = pool.cut_left(_SLIP_WIDTH)[0].middle(h=128), pool.inset(_SLIP_WIDTH + 4, 0)
        pool = pool._replace(w=pool.w + _SLIP_WIDTH * (len(dice) > 1))
    else:
        slip = Box(box.x, box.y - 8, trays.RIM_SLIP, 48)
    if sure and dice:
        trays.draw_sure_slip(canvas, slip, sure, contest.efforts(side))
    if faces:
        progress = contest.progress if contest.tumble else 1
        trays.draw_thrown(canvas, pool, dice, faces, owners, progress, counted - sure, felt)
    elif dice:
        trays.draw_unthrown(canvas, pool, dice, owners)
    elif sure:
        trays.draw_sure(canvas, pool, min(sure, counted))
    elif contest.result:
        canvas.text("No dice", pool, trays.REASON._replace(italic=True), "centre")
    elif not contest.tumble:
        trays.draw_envelopes(canvas, pool, list(owners.values()))
