"""Odds as the table reads them: the seven outcomes of a check, or the two sides of a contest."""

from collections.abc import Callable, Sequence

from game.presentation.seats import seat_colour
from game.rules.willpower.odds import DIE, OUTCOMES, Outcome
from game.rules.willpower.view import Result, Side
from game.rules.willpower.words import OUTCOME_NAMES, OUTCOME_TOTALS, plain, spelled_sum
from game.systems.willpower.presenter.chances import outcome_chances, throw_line, win_chance
from game.systems.willpower.presenter.sounds import MARKER_SECONDS
from game.systems.willpower.scenes.paper import NAME, SCRIPT, for_the_room, paper_colour
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.motion import Change, Motion

_COLOURS: dict[Outcome, theme.Colour] = {
    "epic_fail": (232, 112, 124),
    "failure": (238, 132, 100),
    "mitigated_failure": (232, 162, 92),
    "complication": (210, 196, 102),
    "success": (144, 202, 126),
    "benefit": (100, 200, 182),
    "critical": (248, 192, 66),
}
_WIDTHS = (187, 187, 192, 254, 187, 264, 187)  # in proportion, so that each name has two lines
_TINT = "#a0cc6c"
_NIGHT = (22, 24, 40)
_TEXT = theme.BODY.sized(28).tinted(theme.INK)
_ROOMY = 1000
_LIFT = 12


def _draw_chevron(
    canvas: Canvas, tile: Box, outcome: Outcome, percent: str, *, is_bright: bool, is_lit: bool
) -> None:
    colour = _COLOURS[outcome] if is_bright else theme.mixed(_COLOURS[outcome], _NIGHT, 0.74)
    parts, ink = ("lit" if is_lit else "plain",), theme.INK if is_bright else theme.CREAM
    chevron = Drawing("willpower/chevron", ((_TINT, colour),), parts, stretch=True)
    canvas.drawing(chevron, tile._replace(h=tile.h * 1.05))
    total, odds = OUTCOME_TOTALS[outcome], theme.BUTTON.tinted(ink)
    if tile.w > 150:
        top, name = tile.inset(tile.w * 0.1, 2).moved(3, 0).cut_top(42)
        canvas.text(total, top.moved(0, 1), odds.sized(32))
        canvas.text(percent, top.moved(-9, 2), odds, "right")
        canvas.text(OUTCOME_NAMES[outcome], name.moved(3, -5), _TEXT.tinted(ink), level="top")
    else:
        top, below = tile.inset(6, 4).moved(2, -2).rows(2)
        canvas.text(total, top, odds.sized(32), "centre")
        canvas.text(percent, below, _TEXT.tinted(ink), "centre")


class Track:
    """The seven outcomes, with a marker that runs along them to each new result."""

    def __init__(self) -> None:
        self._run, self._number, self._share = Change(MARKER_SECONDS), 0, 1.0

    def follow(self, motion: Motion, latest: Result | None) -> bool:
        """Whether it is running. A result that comes back, as by an undo, is not run to again."""
        number = latest.number if latest else 0
        if number < self._number:
            self._run = Change(MARKER_SECONDS)
        self._number, self._share = number, self._run.progress(motion, number)
        return self._share < 1

    def draw(self, canvas: Canvas, box: Box, bonus: int, result: Result | None = None) -> None:
        """`bonus` is the modifier plus the spend. A narrow box leaves out the names."""
        widths = _WIDTHS if box.w > _ROOMY else (1,) * len(OUTCOMES)
        gap = -14 if box.w > _ROOMY else -6
        tiles = box.spread([width * box.w for width in widths], gap)
        reached = None
        if result and result.outcome:
            goal = tiles[OUTCOMES.index(result.outcome)].centre[0]
            across = box.x + (goal - box.x) * (1 - (1 - self._share) ** 2)
            reached = next(tile for tile in tiles if across < tile.right + gap / 2)
        for tile, outcome, chance in zip(tiles, OUTCOMES, outcome_chances(bonus), strict=True):
            is_lit = tile is reached
            place, is_bright = tile.moved(0, -_LIFT * is_lit), is_lit or bool(chance.share)
            _draw_chevron(
                canvas, place, outcome, chance.percent, is_bright=is_bright, is_lit=is_lit
            )
        if reached:
            canvas.drawing(
                Drawing("willpower/marker"),
                Box.around((across, box.y - (14 if box.w > _ROOMY else 22)), 40, 34),
            )


def draw_rivals(
    canvas: Canvas,
    box: Box,
    sides: Sequence[Side],
    winner: str | None,
    draw_face: Callable[[Box, str], None],
) -> None:
    """Two banners, point to point: each side's chance before the throw, and its sum afterwards."""
    is_roomy = box.w > _ROOMY
    for tile, side, rival in zip(box.columns(2, 6), sides, reversed(sides), strict=True):
        is_second, has_won = side is sides[1], side.who == winner
        tile = tile.moved(0, -_LIFT * has_won)
        colours = (_TINT, seat_colour(side.seat)), ("#f3e8d2", paper_colour(canvas))
        parts = ("lit" if has_won else "plain",)
        banner = Drawing("willpower/banner", colours, parts, stretch=True, mirrored=is_second)
        canvas.drawing(banner, tile._replace(h=tile.h * 1.05))
        words = tile.inset(tile.w * 0.075, 3).moved(tile.w * (0.035 if is_second else -0.035), -2)
        top, below = words.cut_top(42)
        if is_roomy:
            face, top = top.cut_left(44, gap=8)
            draw_face(face.moved(0, 2), side.who)
            figure, top = top.cut_right(96, gap=6)
        else:  # the name needs the whole line
            face, below = below.cut_left(36, gap=6)
            draw_face(face, side.who)
            figure, below = below.cut_right(84, gap=6)
        total = plain(side.total) if winner else win_chance(side.bonus, rival.bonus).percent
        canvas.text(side.label, top, for_the_room(NAME.sized(34)))
        canvas.text(total, figure, theme.STRONG.sized(32).tinted(theme.INK), "right")
        if is_roomy:
            if side.belief:
                belief, below = below.rows(2)
                canvas.text(side.belief, belief, for_the_room(SCRIPT))
            canvas.text(spelled_sum(side) if winner else throw_line(side), below, _TEXT)
        else:
            bonus = f" {'+' if side.bonus > 0 else '−'} {abs(side.bonus)}" if side.bonus else ""
            canvas.text(
                (f"d{DIE}: {side.faces[-1]}" if winner else f"d{DIE}") + bonus, below, _TEXT
            )
