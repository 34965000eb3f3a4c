"""Counters as rows of studs, and clocks as dials that fill."""

from collections.abc import Sequence
from math import cos, sin, tau

from game.story.staging import Gauge
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.icons import TICK

WIDTH = 270
_NAME = theme.STRONG.sized(28)
_COUNT = theme.BODY.sized(28)
_ARC_STEPS = 6


def draw_gauges(canvas: Canvas, box: Box, gauges: Sequence[Gauge]) -> None:
    """Side by side, from the right."""
    for place, gauge in zip(box.spread([WIDTH] * len(gauges), 8, align=1), gauges, strict=True):
        canvas.panel(place, canvas.mood.bar, radius=14)
        (_draw_clock if gauge.is_clock else _draw_counter)(canvas, place.inset(14, 6), gauge)


def _draw_clock(canvas: Canvas, box: Box, gauge: Gauge) -> None:
    face, words = box.cut_left(box.h - 8, gap=10)
    (x, y), radius = face.centre, face.w / 2

    def rim(turn: float) -> tuple[float, float]:
        angle = tau * turn / gauge.most
        return x + sin(angle) * (radius - 4), y - cos(angle) * (radius - 4)

    canvas.disc((x, y), radius, theme.CREAM)
    for part in range(gauge.count):
        arc = (rim(part + step / _ARC_STEPS) for step in range(_ARC_STEPS + 1))
        canvas.polygon(((x, y), *arc), theme.RED_DARK)
    for part in range(gauge.most):
        canvas.line((x, y), rim(part), canvas.mood.bar, 2)
    name, count = words.rows(2)
    canvas.text(gauge.name, name, _NAME)
    colour = theme.RED if gauge.count + 1 >= gauge.most else canvas.mood.muted
    canvas.text(gauge.standing, count, _COUNT.tinted(colour))


def _draw_counter(canvas: Canvas, box: Box, gauge: Gauge) -> None:
    name, below = box.rows(2)
    canvas.text(gauge.name, name, _NAME)
    figure = f"{gauge.count}/{gauge.goal}" if gauge.count < gauge.goal else str(gauge.count)
    number, studs = below.cut_right(canvas.width_of(figure, _COUNT) + 2, gap=8)
    is_met = 0 < gauge.goal <= gauge.count
    canvas.text(figure, number, _COUNT.tinted(theme.GREEN if is_met else theme.CREAM), "right")
    for count, stud in enumerate(studs.middle(h=24).spread([30] * gauge.most, 3, align=0), 1):
        colour = theme.GREEN if count <= gauge.count else canvas.mood.line
        is_goal = count == gauge.goal
        outline = theme.CREAM if is_goal else None
        canvas.panel(stud.inset(0, -4 * is_goal), colour, radius=5, outline=outline, weight=2)
        if is_goal and is_met:
            canvas.icon(TICK, stud, theme.INK)
