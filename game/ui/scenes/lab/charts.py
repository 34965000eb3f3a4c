"""Bar and line charts that size their own axes and labels."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, pairwise
from math import ceil

from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.motion import Change, Motion, eased
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets.headings import section

QUIET = (132, 128, 144)  # a grey, to suit every game's colours
_LABEL = theme.SMALL
_VALUE = theme.STRONG.sized(24)
_LINE_HEIGHT = 34
_MOST_TICKS = 4
_MOST_MARKS = 20


@dataclass(frozen=True)
class Series:
    name: str
    values: Sequence[float]
    colour: Colour
    colours: Sequence[Colour] = ()  # for each bar, if they differ
    captions: Sequence[str] = ()  # over each bar, while there is room
    seat: int | None = None  # its shape, so that colour is never the only sign
    margins: Sequence[float] = ()  # of error, drawn as a whisker on each bar


@dataclass(frozen=True)
class Chart:
    title: str
    labels: Sequence[str]
    series: Sequence[Series]
    lit: int | None = None
    is_shares: bool = True  # bars run from 0 to 1, and are shown as percentages


class Growth:
    """Lets a chart's bars grow from where they were."""

    def __init__(self) -> None:
        self._change = Change(0.3)
        self._start: Sequence[float] = ()
        self._now: Sequence[float] = ()
        self._target: tuple[float, ...] = ()

    def toward(self, motion: Motion, target: tuple[float, ...]) -> Sequence[float]:
        if target != self._target:
            self._start = self._now if len(self._now) == len(target) else target
            self._target = target
        share = eased(self._change.progress(motion, target))
        self._now = [a + (b - a) * share for a, b in zip(self._start, target, strict=True)]
        return self._now


def _ticks(highest: float) -> list[int]:
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = 25 if 80 < highest <= 100 else next(s for s in steps if s * _MOST_TICKS >= highest)
    return list(range(0, max(1, ceil(highest / step)) * step + 1, step))


def _legend(canvas: Canvas, box: Box, chart: Chart) -> None:
    named = [series for series in chart.series if series.name]
    widths = [canvas.width_of(series.name, _LABEL) + 32 for series in named]
    row = box.inset(26, 18).cut_top(32)[0]
    for series, place in zip(named, row.spread(widths, 22, align=1), strict=True):
        mark, words = place.cut_left(24, gap=8)
        if series.seat is None:
            canvas.panel(mark.middle(20, 20), series.colour, radius=5)
        else:
            canvas.seat_mark(series.seat, mark, series.colour)
        canvas.text(series.name, words, _LABEL)


def _axes(
    canvas: Canvas, box: Box, chart: Chart, highest: float, unit: str
) -> tuple[list[Box], float]:
    """Returns a column for each label, and the value at their top."""
    room = section(canvas, box, chart.title)
    _legend(canvas, box, chart)
    scale, room = room.cut_left(66 if unit else 40, gap=12)
    slot = room.w / len(chart.labels)
    widest = max(canvas.width_of(label, _LABEL) for label in chart.labels)
    is_wordy = widest > slot and any(" " in label for label in chart.labels)
    foot, plot = room.cut_bottom(_LINE_HEIGHT * (1 + is_wordy), gap=6)
    plot = plot.cut_top(_LINE_HEIGHT)[1]
    ticks = _ticks(highest)
    for tick in ticks:
        y = plot.at(0, 1 - tick / ticks[-1])[1]
        faint = theme.mixed(canvas.mood.panel, canvas.mood.line, 0.45)
        canvas.fill(Box(plot.x, y, plot.w, 2), faint if tick else theme.LINE)
        place = Box.around((scale.centre[0], y), scale.w, _LINE_HEIGHT)
        canvas.text(f"{tick}{unit}", place, _LABEL, "right")
    every = 1 if is_wordy or len(chart.labels) <= 7 else ceil((widest + 20) / slot)
    for number, place in enumerate(foot.columns(len(chart.labels))):
        is_lit = number == chart.lit
        if is_lit:
            column = Box(place.x, plot.y - _LINE_HEIGHT, slot, foot.bottom - plot.y + _LINE_HEIGHT)
            canvas.frame(column.inset(0, -4), theme.LINE, weight=2, radius=12)
        if (number - (chart.lit or 0)) % every == 0:
            style = _VALUE.tinted(theme.GOLD) if is_lit else _LABEL
            canvas.text(
                chart.labels[number], place.inset(slot * (1 - every) / 2, 0), style, "centre"
            )
    return plot.columns(len(chart.labels)), ticks[-1]


def _whisker(canvas: Canvas, bar: Box, column: Box, reach: float) -> float:
    """Returns its top."""
    x, top, foot = bar.centre[0], max(column.y, bar.y - reach), min(column.bottom, bar.y + reach)
    canvas.fill(Box(x - 1.5, top, 3, foot - top), theme.WHITE)
    for y in (top, foot):
        canvas.fill(Box.around((x, y), 22, 3), theme.WHITE)
    return top


def draw_bars(canvas: Canvas, box: Box, chart: Chart, growth: Growth) -> None:
    scale, unit = (100, "%") if chart.is_shares else (1, "")
    values = [value * scale for series in chart.series for value in series.values]
    widest = max((margin for series in chart.series for margin in series.margins), default=0)
    highest = max(values) + widest * scale
    columns, top = _axes(canvas, box, chart, min(highest, 100) if unit else highest, unit)
    heights = iter(growth.toward(canvas.motion, tuple(value / top for value in values)))
    for order, series in enumerate(chart.series):
        for number, column in enumerate(columns):
            lane = column.inset(column.w * 0.08, 0).columns(len(chart.series), most=120)[order]
            bar = lane.inset(lane.w * 0.05, 0).cut_bottom(column.h * next(heights))[0]
            colour = series.colours[number] if series.colours else series.colour
            if series.values[number]:
                bar = bar.cut_bottom(max(bar.h, 2))[0]
                canvas.panel(bar, colour, radius=7)
                canvas.fill(bar.cut_bottom(min(bar.h, 7))[0], colour)
            if series.seat is not None and min(bar.w, bar.h) >= 30:
                canvas.seat_mark(series.seat, bar.cut_bottom(30)[0].middle(16, 16), theme.INK)
            reach = series.margins[number] * scale / top * column.h if series.margins else 0
            peak = _whisker(canvas, bar, column, reach) if reach else bar.y
            room = lane.w if len(chart.series) > 1 else column.w
            if series.captions and room >= 44:
                place = Box.around((bar.centre[0], peak - 18), room + 4, _LINE_HEIGHT)
                style = (_VALUE if series.values[number] else _LABEL).sized(min(24, room * 0.43))
                canvas.text(series.captions[number], place, style, "centre")


def draw_lines(canvas: Canvas, box: Box, chart: Chart) -> None:
    """A series may stop short of the last label."""
    highest = max(value for series in chart.series for value in series.values)
    columns, top = _axes(canvas, box, chart, highest, "")
    for series in chart.series:
        path = [at.at(0.5, 1 - n / top) for at, n in zip(columns, series.values, strict=False)]
        for start, end in pairwise(path):
            canvas.line(start, end, series.colour, 4)
        for point in path[:: ceil(len(columns) / _MOST_MARKS)]:
            canvas.seat_mark(series.seat or 0, Box.around(point, 18), series.colour)
