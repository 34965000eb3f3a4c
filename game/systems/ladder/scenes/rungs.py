"""The ladder: five rungs with both dice, and a marker for each character."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from game.presentation.seats import seat_colour
from game.rules.ladder.rungs import APPROACHES, CENTRE, RUNGS, die_size
from game.rules.ladder.view import LadderView, Part
from game.systems.ladder.scenes.looks import COLOURS, DICE, draw_tray
from game.ui.toolkit import Box, Canvas, Point, theme
from game.ui.toolkit.motion import Glide

LADDER_WIDTH = 520
_DIE_ROOM = 128
_MARKER = 76
_SHADE = theme.mixed(theme.WOOD, theme.BLACK, 0.45)
_SHINE = theme.mixed(theme.WOOD, theme.GOLD_PALE, 0.4)


def _beam(canvas: Canvas, box: Box, colour: theme.Colour) -> None:
    radius = min(box.w, box.h) / 2
    canvas.panel(box.moved(2, 4), _SHADE, radius=radius)
    canvas.panel(box, colour, radius=radius)


def _draw_frame(canvas: Canvas, box: Box, rows: dict[int, Box]) -> None:
    for rung, row in rows.items():
        _beam(
            canvas,
            row.middle(h=16 if rung == CENTRE else 11),
            _SHINE if rung == CENTRE else theme.WOOD,
        )
    for rail, _ in (box.cut_left(13), box.cut_right(13)):
        _beam(canvas, rail, theme.WOOD)
    for rung, row in rows.items():
        inside = row.inset(16, 0)
        ends = inside.cut_left(_DIE_ROOM)[0], inside.cut_right(_DIE_ROOM)[0]
        for approach, end in zip(APPROACHES, ends, strict=True):
            size = die_size(rung, approach)
            side = min(_DIE_ROOM, row.h) * (0.8 + size / 50)
            canvas.die(Box.around(end.centre, side), size, size, DICE[approach])


def _draw_trail(canvas: Canvas, start: Point, end: Point, colour: theme.Colour) -> None:
    for step in range(1, 8):
        at = start[0] + (end[0] - start[0]) * step / 8, start[1] + (end[1] - start[1]) * step / 8
        canvas.disc(at, 2 + step * 0.45, colour)


class Ladder:
    def __init__(self) -> None:
        self._glides: defaultdict[str, Glide] = defaultdict(lambda: Glide(0.9))

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        view: LadderView,
        in_play: Collection[str] = (),
        moves: Sequence[Part] = (),
    ) -> None:
        """Markers of those not `in_play` fade, if anybody is; `moves` leave a trail."""
        draw_tray(canvas, box)
        titles, frame = box.inset(26, 18).cut_top(40, gap=8)
        violence, persuasion = (theme.STRONG.sized(28).tinted(COLOURS[each]) for each in APPROACHES)
        canvas.text("VIOLENCE", titles, violence)
        canvas.text("PERSUASION", titles, persuasion, "right")
        rows = dict(zip(RUNGS, frame.rows(len(RUNGS)), strict=True))
        _draw_frame(canvas, frame, rows)
        places = self._places(canvas, rows, view)
        for part in moves:
            if part.who in places and part.rung_before != view.characters[part.who].rung:
                x, y = places[part.who].centre
                start = x, rows[part.rung_before].centre[1]
                _draw_trail(canvas, start, (x, y), seat_colour(part.seat))
        for who in sorted(places, key=lambda who: who in in_play):
            sits_out = bool(in_play) and who not in in_play
            place = places[who].inset(places[who].w * (0.15 if sits_out else 0.04))
            canvas.portrait(view.characters[who], place, dim=sits_out)

    def _places(self, canvas: Canvas, rows: dict[int, Box], view: LadderView) -> dict[str, Box]:
        places = {}
        for rung, row in rows.items():
            here = [who for who, sheet in view.characters.items() if sheet.rung == rung]
            spots = row.inset(_DIE_ROOM + 14, 2).squares(len(here), _MARKER)
            for who, spot in zip(here, spots, strict=True):
                at = self._glides[who].toward(canvas.motion, spot.centre)
                places[who] = Box.around(at, spot.w)
        return places
