"""The odds of a commitment, shown before any will is spent."""

from collections.abc import Sequence
from fractions import Fraction

from game.rules.ladder.effort import Effort
from game.rules.ladder.odds import Pool, conflict_odds, obstacle_chance, success_chances
from game.rules.ladder.view import Challenge, LadderView
from game.rules.wording import percent
from game.systems.ladder.scenes.looks import COLOURS
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box

_MOST_BARS = 9
_LONGEST_FRACTION = 13


def _known_pools(view: LadderView, ids: Sequence[str]) -> list[Pool]:
    return [made.pool for who in ids if (made := view.characters[who].commitment)]


def _exactly(chance: Fraction) -> str:
    if chance in (0, 1):
        return "certain" if chance else "out of reach"
    return f"exactly {chance}" if len(str(chance)) <= _LONGEST_FRACTION else f"{float(chance):.3%}"


def _draw_bars(
    canvas: Canvas, box: Box, pools: list[Pool], needed: int | None, colour: theme.Colour
) -> None:
    """The chance of at least each number of successes, around where it matters most."""
    chances = success_chances(pools)
    middle = needed or max(range(len(chances)), key=chances.__getitem__)
    first = max(1, min(middle - _MOST_BARS // 2, len(chances) - _MOST_BARS))
    counts = range(first, first + max(5, min(_MOST_BARS, len(chances) - first)))
    for count, column in zip(counts, box.columns(len(counts), 8, 120), strict=True):
        chance = sum(chances[count:], Fraction())
        label, rest = column.cut_bottom(38)
        bar, above = rest.cut_bottom(max(4, (rest.h - 38) * float(chance)))
        is_lit = needed in (None, count)
        canvas.panel(bar.inset(8, 0), colour if is_lit and chance else canvas.mood.line, radius=8)
        style = theme.STRONG.sized(28).tinted(theme.CREAM if is_lit else canvas.mood.muted)
        canvas.text(percent(chance), above.cut_bottom(38)[0], style._replace(bold=is_lit), "centre")
        canvas.text(f"{count}+", label, style, "centre")


def draw_chances(
    canvas: Canvas, box: Box, view: LadderView, challenge: Challenge, effort: Effort
) -> None:
    """Counts the commitments that the view shows, so a sealed one never colours the odds."""
    own = next(side for side in challenge.sides if effort.who in side)
    rivals = [who for who in challenge.participants if who not in own]
    ours, theirs = [effort.pool, *_known_pools(view, own)], _known_pools(view, rivals)
    big, small = "", "Your chance of this many successes"
    if len(ours) > 1:
        small = "Your side's chance of this many successes"
    if challenge.number is not None:
        chance = obstacle_chance(challenge.number, ours)
        big, small = percent(chance), f"to reach {challenge.number}: {_exactly(chance)}"
    elif len(theirs) == len(rivals):
        odds = conflict_odds(ours, theirs)
        big, small = percent(odds.win), f"to win, {percent(odds.tie)} stalemate"
    if big and len(ours) < len(own):
        small += ", before the others help"
    top, bars = box.cut_top(96 if big else 44, gap=6)
    if big:
        style = theme.VERDICT.sized(72)
        number, top = top.cut_left(canvas.width_of(big, style), gap=20)
        canvas.text(big, number, style)
    canvas.text(small, top, theme.BODY.tinted(theme.CREAM if big else canvas.mood.muted))
    colour = COLOURS[effort.approach] if effort.approach else theme.GOLD
    _draw_bars(canvas, bars, ours, challenge.number, colour)
