"""Odds as the table reads them: the seven outcomes of a check, or the two sides of a contest."""

from collections.abc import Sequence

from game.presentation.seats import seat_colour
from game.rules.willpower.odds import DIE, OUTCOMES, Outcome
from game.rules.willpower.view import Side
from game.rules.willpower.words import OUTCOME_NAMES, OUTCOME_TOTALS, plain, spelled_sum
from game.systems.willpower.presenter import outcome_chances, throw_line, win_chance
from game.ui.toolkit import Box, Canvas, theme

OUTCOME_COLOURS: dict[Outcome, theme.Colour] = {
    "epic_fail": (240, 112, 110),
    "failure": (242, 134, 96),
    "mitigated_failure": (236, 160, 84),
    "complication": (216, 196, 100),
    "success": (160, 204, 108),
    "benefit": (96, 200, 152),
    "critical": (84, 190, 216),
}
_SHORT_NAMES = {**OUTCOME_NAMES, "benefit": "Added benefits"}
_SHORTEST_NAMES = {
    **_SHORT_NAMES,
    "mitigated_failure": "Mitigated",
    "complication": "Complications",
}
_TEXT = theme.BODY.sized(28)


def _draw_share(canvas: Canvas, box: Box, share: float, colour: theme.Colour) -> None:
    canvas.panel(box, theme.PANEL_LIGHT, radius=box.h / 2)
    if share:
        canvas.panel(box.cut_left(max(box.h, box.w * share))[0], colour, radius=box.h / 2)


def draw_outcomes(canvas: Canvas, box: Box, bonus: int, lit: Outcome | None = None) -> None:
    """`bonus` is the modifier plus the spend. A narrow box leaves out the names."""
    odds, is_roomy = outcome_chances(bonus), box.w > 1200
    tiles = box.columns(len(OUTCOMES), 12 if is_roomy else 6)
    for tile, outcome, chance in zip(tiles, OUTCOMES, odds, strict=True):
        colour, ink = OUTCOME_COLOURS[outcome], theme.CREAM if chance.share else theme.MUTED
        if outcome == lit:
            tile = tile.inset(-2, -5)
            canvas.panel(tile, colour, radius=16, outline=theme.CREAM, weight=4)
            colour = ink = theme.INK
        else:
            canvas.panel(tile, radius=14)
            colour = colour if chance.share else theme.mixed(colour, theme.MUTED, 0.7)
        bar, words = tile.inset(*((16, 10) if is_roomy else (6, 9))).cut_bottom(8, gap=4)
        top, name = words.cut_top(42)
        total = theme.HEADING.tinted(colour)
        if is_roomy:
            canvas.text(OUTCOME_TOTALS[outcome], top, total)
            canvas.text(chance.percent, top, theme.BUTTON.tinted(ink), "right")
            style = _TEXT._replace(colour=ink, bold=outcome == lit)
            canvas.text((_SHORT_NAMES if box.h > 140 else _SHORTEST_NAMES)[outcome], name, style)
        else:
            canvas.text(OUTCOME_TOTALS[outcome], top, total, "centre")
            canvas.text(chance.percent, name, _TEXT.tinted(ink), "centre")
        if outcome != lit and chance.share:
            _draw_share(canvas, bar, chance.share / max(each.share for each in odds), colour)


def draw_rivals(canvas: Canvas, box: Box, sides: Sequence[Side], winner: str | None = None) -> None:
    """Each side's chance before the throw, and its sum afterwards."""
    is_roomy = box.w > 1200
    tiles = box.columns(2, 12 if is_roomy else 6)
    for tile, side, rival in zip(tiles, sides, reversed(sides), strict=True):
        chance = win_chance(side.bonus, rival.bonus)
        canvas.panel(tile, radius=14, outline=theme.GOLD if side.who == winner else None, weight=4)
        bar, words = tile.inset(*((20, 10) if is_roomy else (12, 9))).cut_bottom(8, gap=4)
        top, below = words.cut_top(42)
        if is_roomy:
            figure, top = top.cut_right(110, gap=6)
        else:  # the name needs the whole line
            figure, below = below.cut_right(84, gap=6)
        mark, name = top.cut_left(32, gap=10)
        canvas.seat_mark(side.seat, mark)
        canvas.text(side.label, name, theme.STRONG)
        total = plain(side.total) if winner else chance.percent
        canvas.text(total, figure, theme.HEADING.tinted(theme.GOLD), "right")
        if is_roomy:
            if side.belief and box.h > 140:
                belief, below = below.rows(2)
                canvas.text(f"“{side.belief}”", belief, theme.ASIDE.sized(28))
            canvas.text(spelled_sum(side) if winner else throw_line(side), below, _TEXT)
        else:
            bonus = f" {'+' if side.bonus > 0 else '−'} {abs(side.bonus)}" if side.bonus else ""
            canvas.text((f"threw {side.faces[-1]}" if winner else f"d{DIE}") + bonus, below, _TEXT)
        _draw_share(canvas, bar, chance.share, seat_colour(side.seat))
