"""The pages that answer from a list: ready questions, and each house rule swept."""

from collections.abc import Callable, Sequence
from functools import partial

from game.lab.answers import Answer, shown
from game.lab.studies import Figure, Study, rules_of, sweep
from game.lab.trial import Simulator
from game.ui.scenes.lab.charts import QUIET, Chart, Growth, Series, draw_bars
from game.ui.scenes.lab.runner import USUAL_GAMES, Runner
from game.ui.toolkit import BUTTON_HEIGHT, GAP, Box, Command, Screen, theme
from game.ui.toolkit.widgets.headings import section
from game.ui.toolkit.widgets.selection import Following, draw_selectable

_GAMES_FOR_A_VERDICT = 1_000


def _chart(study: Study, answer: Answer) -> Chart:
    """The two cases that the sentence speaks of are gold."""
    figure, points = study.figure, answer.points
    bars = Series(
        "",
        [point.value or 0 for point in points],
        theme.GOLD,
        colours=[theme.GOLD, *[QUIET] * (len(points) - 2), theme.GOLD],
        captions=["" if each.value is None else shown(figure, each.value) for each in points],
        margins=[point.margin or 0 for point in points],
    )
    labels = [point.label for point in points]
    return Chart(study.chart_title, labels, [bars], is_shares=not figure.unit)


class Studies:
    """Picking a row plays it."""

    def __init__(
        self,
        title: str,
        key: str,
        simulator: Simulator,
        emblem: str,
        rows: Callable[[Figure], Sequence[Study]],
        *,
        offers_figures: bool = False,
        games: int = USUAL_GAMES,
    ) -> None:
        self.title, self.key = title, key
        self._rows, self._figures = rows, simulator.figures if offers_figures else ()
        self._figure = simulator.figures[0]
        self._studies, self._row = rows(self._figure), 0
        self._list, self._growth = Following(6), Growth()
        self.runner = Runner(simulator, emblem, lambda: (self._studies[self._row], ()), games)

    def _pick(self, row: int) -> None:
        self._row = row % len(self._studies)
        self.runner.start()

    def _measure(self, figure: Figure) -> None:
        self._figure, self._studies = figure, self._rows(figure)
        self.runner.start()

    def draw(self, ui: Screen, area: Box) -> None:
        inputs, rest = area.cut_left(600, GAP)
        self._draw_rows(ui, self.runner.draw_settings(ui, section(ui, inputs, self.title)))
        if figures := self._figures:
            buttons, rest = rest.cut_bottom(BUTTON_HEIGHT, gap=16)
            ui.choices(
                buttons, [(each.title, each) for each in figures], self._figure, self._measure
            )
            for label, key, by in (("Previous figure", "Left", -1), ("Next figure", "Right", 1)):
                other = figures[(figures.index(self._figure) + by) % len(figures)]
                ui.shortcut(Command(label, partial(self._measure, other), key))
        room, run = self.runner.draw_answer(ui, rest, 190), self.runner.run
        if room and run and run.answer:
            draw_bars(ui, room, _chart(run.study, run.answer), self._growth)

    def _draw_rows(self, ui: Screen, box: Box) -> None:
        for label, key, by in (("Row above", "Up", -1), ("Row below", "Down", 1)):
            ui.shortcut(Command(label, partial(self._pick, self._row + by), key))
        for row, place in self._list.rows(ui, box.inset(-12, 0), len(self._studies), 58, self._row):
            title = self._studies[row].title
            select = Command(title, partial(self._pick, row))
            inside = draw_selectable(ui, place, select, is_selected=row == self._row)
            ui.text(title, inside.middle(h=40), theme.STRONG.sized(26))


def questions_page(simulator: Simulator, emblem: str) -> Studies:
    return Studies(
        "Questions",
        "Q",
        simulator,
        emblem,
        lambda _: simulator.questions,
        games=_GAMES_FOR_A_VERDICT,
    )


def sweep_page(simulator: Simulator, emblem: str) -> Studies:
    def sweeps(figure: Figure) -> list[Study]:
        keys = (key for key in rules_of(simulator.system) if key not in simulator.ignored)
        return [sweep(simulator.system, figure, key) for key in keys]

    return Studies("Sweep a rule", "W", simulator, emblem, sweeps, offers_figures=True)
