"""The ladder: five rungs with both dice, and each character's portrait standing on its own."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import partial
from math import ceil, pi, sin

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
_MARKER, _LEAD, _MOST_LEADS = 108, 100, 3
_STEP = 0.78  # of a token, from one to the next in a crowd
_UP = ((0, -0.9), (0.8, 0.05), (0.28, 0.05), (0.28, 0.8), (-0.28, 0.8), (-0.28, 0.05), (-0.8, 0.05))
_DOWN = tuple((x, -y) for x, y in _UP)
_TITLE = theme.HEADING.sized(38)


def _token_size(room: Box, count: int, across: int) -> float:
    wide, tall = 1 + (across - 1) * _STEP, 1 + (ceil(count / across) - 1) * _STEP
    return min(_MARKER, room.w / wide, room.h / tall)


def _crowding(row: Box, count: int) -> tuple[float, int]:
    """The size at which so many would fit on one rung, and how many then stand abreast."""
    size_with = partial(_token_size, row.middle(_SPAN), count)
    across = max(range(1, count + 1), key=size_with)
    return size_with(across), across


def _ranked(row: Box, here: Sequence[str], size: float, across: int) -> dict[str, Box]:
    ranks, places = ceil(len(here) / across), {}
    top = max(row.y, row.y + row.h * _RUNG_AT + 4 - size * (1 + (ranks - 1) * _STEP))
    for rank in range(ranks):
        abreast = here[rank * len(here) // ranks : (rank + 1) * len(here) // ranks]
        step = min(size, (_SPAN - size) / max(1, len(abreast) - 1))
        for number, who in enumerate(abreast):
            x = row.centre[0] + step * (number - (len(abreast) - 1) / 2)
            places[who] = Box.around((x, top + size * (0.5 + rank * _STEP)), size)
    return places


def _places(
    rows: Mapping[int, Box], rungs: Mapping[str, int], in_play: Collection[str]
) -> dict[str, Box]:
    """No climb changes a size. A few who are in play stand larger, in front of a crowd."""
    if not rungs:
        return {}
    size, across = _crowding(rows[CENTRE], len(rungs))
    leads = in_play if len(in_play) <= _MOST_LEADS and size < _LEAD * _STEP else ()
    places: dict[str, Box] = {}
    for rung, row in rows.items():
        here = [who for who, at in rungs.items() if at == rung]
        front, behind = [who for who in here if who in leads], [w for w in here if w not in leads]
        if front and behind:  # they close ranks above, and the leads step down to make room
            back = row._replace(h=row.h * 0.55)
            ranks = max(1, int(back.h / size))
            places |= _ranked(back, behind, size, max(across, ceil(len(behind) / ranks)))
            row = row.moved(0, row.h * 0.24)
        else:
            places |= _ranked(row, behind, size, across)
        places |= _ranked(row, front, _LEAD, _MOST_LEADS)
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
            place = Box.around((x, y), end.w * 0.98)
            mood = contest.expression(who) if contest else expression_at_rest(view, who)
            if 0 < climbed < 1 and before[who] != now[who]:
                mood = "fierce" if now[who] > before[who] else "pleased"
            canvas.portrait(cast[who], place, mood, dim=who not in in_play)
            if climbed and before[who] != now[who]:
                _draw_step(canvas, place, is_up=now[who] > before[who])
