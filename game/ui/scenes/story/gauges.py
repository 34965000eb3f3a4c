"""Counters as rows of studs, and clocks as dials that fill."""

from collections.abc import Callable, Sequence
from math import cos, sin, tau

from game.story.staging import Gauge
from game.ui.scenes.scene import Scene, Shell
from game.ui.toolkit import BUTTON_HEIGHT, Box, Canvas, Command, Screen, theme
from game.ui.toolkit.icons import TICK
from game.ui.toolkit.widgets.headings import dialog

WIDTH = 270
KEY = "C"
_ROW, _GAP = 92, 20
_NAME = theme.STRONG.sized(28)
_COUNT = theme.BODY.sized(28)
_ARC_STEPS = 6


class GaugesScene(Scene):
    """Each of them, beside what it decides."""

    is_overlay = True

    def __init__(self, shell: Shell, gauges: Sequence[Gauge]) -> None:
        super().__init__(shell)
        self._gauges = gauges

    def draw(self, ui: Screen) -> None:
        height = len(self._gauges) * (_ROW + _GAP) + BUTTON_HEIGHT
        room = dialog(ui, 1640, height, "What is at stake")
        close, room = room.cut_bottom(BUTTON_HEIGHT, _GAP)
        for row, gauge in zip(room.rows(len(self._gauges), _GAP), self._gauges, strict=True):
            place, words = row.cut_left(WIDTH, gap=28)
            _draw_gauge(ui, place, gauge)
            ui.text(gauge.meaning, words, _COUNT)
        ui.buttons(close, [Command("Close", self.close, "Esc", "main")], align=1)
        for key in (KEY, "Space"):
            ui.shortcut(Command("Close", self.close, key))


def draw_gauges(
    canvas: Canvas, box: Box, gauges: Sequence[Gauge], explain: Callable[[], object]
) -> None:
    """Side by side, from the right."""
    places = box.spread([WIDTH] * len(gauges), 8, align=1)
    for place, gauge in zip(places, gauges, strict=True):
        _draw_gauge(canvas, place, gauge)
    if places and isinstance(canvas, Screen):
        row = places[0]._replace(w=places[-1].right - places[0].x)
        canvas.hotspot(row, Command("What is at stake", explain, KEY))


def _draw_gauge(canvas: Canvas, box: Box, gauge: Gauge) -> None:
    canvas.panel(box, canvas.mood.bar, radius=14)
    (_draw_clock if gauge.is_clock else _draw_counter)(canvas, box.inset(14, 6), gauge)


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
