"""Two simulations' figures, side by side."""

from collections.abc import Callable, Sequence

from game.lab.figures import Report
from game.presentation.seats import seat_colour
from game.ui.scenes.lab.charts import Chart, Growth, Series, draw_bars, draw_lines
from game.ui.toolkit import GAP, Box, Canvas, theme

SET_NAMES = ("A", "B")
_MOST_BINS = 10


def draw_set_name(canvas: Canvas, box: Box, seat: int) -> None:
    mark, name = box.middle(64, 40).cut_left(26, gap=10)
    canvas.seat_mark(seat, mark)
    canvas.text(SET_NAMES[seat], name, theme.STRONG.tinted(seat_colour(seat)))


def _shares(seat: int, values: Sequence[float], *, captioned: bool = False) -> Series:
    captions = [f"{value:.0%}" for value in values] if captioned else ()
    return Series(SET_NAMES[seat], values, seat_colour(seat), captions=captions, seat=seat)


def _lengths(reports: Sequence[Report]) -> Chart:
    seen = [length for report in reports for length in report.lengths]
    width = next(each for each in (1, 2, 5, 10) if max(seen) - min(seen) < each * _MOST_BINS)
    starts = range(min(seen) // width * width, max(seen) + 1, width)

    def share(report: Report, start: int) -> float:
        return sum(report.lengths.get(start + more, 0) for more in range(width)) / report.games

    series = [
        _shares(seat, [share(report, start) for start in starts])
        for seat, report in enumerate(reports)
    ]
    return Chart("Game length", [str(start) for start in starts], series)


def _wins(reports: Sequence[Report]) -> Chart:
    tempers = list(reports[0].tempers)
    series = [
        _shares(seat, [report.tempers[each].win_rate for each in tempers], captioned=True)
        for seat, report in enumerate(reports)
    ]
    return Chart("Wins by temper", [each.capitalize() for each in tempers], series)


def _will(reports: Sequence[Report]) -> Chart:
    series = [
        Series(
            SET_NAMES[seat],
            [turn.mean for turn in report.will],
            seat_colour(seat),
            seat=seat,
        )
        for seat, report in enumerate(reports)
    ]
    turns = range(max(len(report.will) for report in reports))
    return Chart(f"Mean will after each {reports[0].turn}", [str(turn) for turn in turns], series)


_SUMMARY: dict[str, Callable[[Report], str]] = {
    "Mean length": lambda report: f"{report.length.mean:.1f}",
    "No winner": lambda report: str(report.no_winner),
    "Ran dry": lambda report: f"{report.ran_dry:.1%}",
    "Benched": lambda report: f"{report.benched:.1%}",
}


class Results:
    def __init__(self) -> None:
        self._lengths, self._wins = Growth(), Growth()

    def draw(self, canvas: Canvas, area: Box, reports: Sequence[Report]) -> None:
        upper, lower = area.rows(2, GAP)
        summary, will = upper.cut_right(410, GAP)
        wins, lengths = lower.cut_left(690, GAP)
        draw_lines(canvas, will, _will(reports))
        draw_bars(canvas, wins, _wins(reports), self._wins)
        draw_bars(canvas, lengths, _lengths(reports), self._lengths)
        canvas.panel(summary)
        note, room = summary.inset(26, 14).cut_bottom(52, gap=4)
        rows = [row.spread([166, 96, 96]) for row in room.rows(len(_SUMMARY) + 1)]
        for seat, place in enumerate(rows[0][1:]):
            draw_set_name(canvas, place.cut_right(58)[0], seat)
        for (label, *cells), (name, figure) in zip(rows[1:], _SUMMARY.items(), strict=True):
            canvas.text(name, label, theme.BODY.sized(26))
            for seat, (cell, report) in enumerate(zip(cells, reports, strict=True)):
                style = theme.STRONG.sized(28).tinted(seat_colour(seat))
                canvas.text(figure(report), cell, style, "right")
        meaning = "Dry and benched count 0 will only, and miss a bot left with a useless 1."
        canvas.text(meaning, note, theme.SMALL.sized(19))
