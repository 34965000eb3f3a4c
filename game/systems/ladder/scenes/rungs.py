"""The ladder: five rungs with both dice, and each character's portrait standing on its own."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import pi, sin
from operator import itemgetter

from game.rules.ladder.rungs import APPROACHES, CENTRE, RUNGS, die_size
from game.rules.ladder.view import LadderView
from game.systems.ladder.scenes.contest import Contest, expression_at_rest
from game.systems.ladder.scenes.looks import COLOURS, DICE, NIGHT
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.motion import Glide, eased

_FRAME = Drawing("ladder/ladder", stretch=True)
_FRAME_WIDTH, _SPAN = 240, 248
_RUNG_AT = 0.7  # of the way down its row, as in the drawing
_MARKER, _LEAD, _MOST_LEADS = 108, 82, 3
_NESTED = 0.87  # of a token, from one rank of a honeycomb to the next
_UP = ((0, -0.9), (0.8, 0.05), (0.28, 0.05), (0.28, 0.8), (-0.28, 0.8), (-0.28, 0.05), (-0.8, 0.05))
_DOWN = tuple((x, -y) for x, y in _UP)
_TITLE = theme.HEADING.sized(38)


def _ranks(count: int, ranks: int) -> list[int]:
    """How many stand in each, with long and short ranks by turns."""
    each, more = divmod(count, ranks)
    longer = sorted(range(ranks), key=lambda rank: rank % 2 == (more > ranks // 2))[:more]
    return [each + (rank in longer) for rank in range(ranks)]


def _depths(ranks: Sequence[int]) -> list[float]:
    """In tokens, of each rank's foot. One that is out of step nests between those above it."""
    steps = (_NESTED if (upper - lower) % 2 else 1 for upper, lower in pairwise(ranks))
    return list(accumulate(steps, initial=1.0))


def _size_in(room: Box, ranks: Sequence[int]) -> float:
    return min(_MARKER, room.w / max(ranks), room.h / _depths(ranks)[-1])


@lru_cache(maxsize=64)
def _formation(room: Box, count: int, most: float) -> tuple[float, list[int]]:
    """The largest tokens that fit without covering each other, in the fewest ranks."""
    ways = (_ranks(count, ranks) for ranks in range(1, count + 1))
    return max(((min(most, _size_in(room, way)), way) for way in ways), key=itemgetter(0))


def _ranked(room: Box, here: Sequence[str], most: float, foot: float) -> dict[str, Box]:
    """They stand on `foot`, unless they need the room below it."""
    if not here:
        return {}
    size, ranks = _formation(room, len(here), most)
    depths = _depths(ranks)
    top = max(room.y, foot - size * depths[-1])
    centres = (
        (room.centre[0] + size * (number - (abreast - 1) / 2), top + size * (depth - 0.5))
        for abreast, depth in zip(ranks, depths, strict=True)
        for number in range(abreast)
    )
    return {who: Box.around(at, size) for who, at in zip(here, centres, strict=True)}


def _places(
    rows: Mapping[int, Box], rungs: Mapping[str, int], in_play: Collection[str]
) -> dict[str, Box]:
    """All are of one size, but a few who are in play stand larger, in front of a crowd."""
    if not rungs:
        return {}
    size, _ = _formation(rows[CENTRE].middle(_SPAN), len(rungs), _MARKER)
    leads = in_play if len(in_play) <= _MOST_LEADS and size < _LEAD * 0.9 else ()
    places: dict[str, Box] = {}
    for rung, row in rows.items():
        here = [who for who, at in rungs.items() if at == rung]
        front, behind = [who for who in here if who in leads], [w for w in here if w not in leads]
        room, foot = row.middle(_SPAN), row.y + row.h * _RUNG_AT + 4
        if front and behind:  # they close ranks above, and the leads step down to make room
            room, back = room.cut_bottom(_LEAD)
            places |= _ranked(back, behind, size, back.bottom)
        else:
            places |= _ranked(room, behind, size, foot)
        places |= _ranked(room, front, _LEAD, foot)
    return places


def _draw_dice(canvas: Canvas, rows: Mapping[int, Box], used: Collection[tuple[str, int]]) -> None:
    """Once any are `used`, the others fade."""
    for rung, row in rows.items():
        side = (row.w - _FRAME_WIDTH) / 2
        ends = row.cut_left(side)[0], row.cut_right(side)[0]
        for approach, end in zip(APPROACHES, ends, strict=True):
            size = die_size(rung, approach)
            place = Box.around(end.at(0.5, _RUNG_AT - 0.04), min(side, row.h) * (0.86 + size / 70))
            is_faded = bool(used) and (approach, size) not in used
            canvas.die(place, size, size, DICE[approach], dim=is_faded)


def _draw_step(canvas: Canvas, marker: Box, *, is_up: bool) -> None:
    """Which way somebody has just moved."""
    sign = Box.around(marker.at(0.12, 0.14), max(22, marker.w * 0.36))
    canvas.disc(sign.centre, sign.w / 2, COLOURS["violence" if is_up else "persuasion"])
    canvas.icon(_UP if is_up else _DOWN, sign.inset(sign.w * 0.14), NIGHT)


class Ladder:
    def __init__(self) -> None:
        self._glides: defaultdict[str, Glide] = defaultdict(Glide)

    def draw(self, canvas: Canvas, box: Box, view: LadderView, contest: Contest | None) -> None:
        titles, frame = box.inset(8, 0).cut_top(92, gap=8)
        for row, approach in zip(titles.inset(18, 0).rows(2), APPROACHES, strict=True):
            style = _TITLE.tinted(COLOURS[approach])
            canvas.text(approach.upper(), row, style, "left" if approach == "violence" else "right")
        rows = dict(zip(RUNGS, frame.rows(len(RUNGS)), strict=True))
        canvas.drawing(_FRAME, frame.middle(_FRAME_WIDTH))
        _draw_dice(canvas, rows, contest.dice_chosen if contest else ())
        self._draw_markers(canvas, rows, view, contest)

    def _draw_markers(
        self, canvas: Canvas, rows: Mapping[int, Box], view: LadderView, contest: Contest | None
    ) -> None:
        cast = view.characters
        in_play = set(sum(contest.sides, ()) if contest else cast)
        now = {who: sheet.rung for who, sheet in cast.items()}
        parts = contest.result.parts if contest and contest.result else ()
        before = now | {part.who: part.rung_before for part in parts if part.who in cast}
        starts, ends = _places(rows, before, in_play), _places(rows, now, in_play)
        climbed = contest.climbed if contest and parts else 1
        if contest and contest.tumble:  # only dice may move during a throw
            self._glides.clear()
        for who in sorted(cast, key=in_play.__contains__):
            start, end = starts[who], ends[who]
            x, y = self._glides[who].toward(canvas.motion, end.centre)
            if climbed < 1:
                left = 1 - eased(climbed)
                sway = 9 * sin(3 * pi * climbed) * (before[who] != now[who])
                x = end.centre[0] + (start.centre[0] - end.centre[0]) * left + sway
                y = end.centre[1] + (start.centre[1] - end.centre[1]) * left
            size = end.w if climbed == 1 else min(start.w, end.w) if climbed else start.w
            place = Box.around((x, y), size * 0.98)
            mood = contest.expression(who) if contest else expression_at_rest(view, who)
            if 0 < climbed < 1 and before[who] != now[who]:
                mood = "fierce" if now[who] > before[who] else "pleased"
            canvas.portrait(cast[who], place, mood, dim=who not in in_play)
            if climbed and before[who] != now[who]:
                _draw_step(canvas, place, is_up=now[who] > before[who])
