"""The page that plays two sets of house rules against each other."""

from functools import partial

from game.lab.studies import comparison, rules_of
from game.lab.trial import Simulator
from game.rules.house_rules import HouseRule, spoken
from game.ui.scenes.lab.results import SET_NAMES, Results, draw_set_name
from game.ui.scenes.lab.runner import Runner, Wanted
from game.ui.toolkit import GAP, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.widgets.headings import section

_LABEL = theme.STRONG.sized(24)
_ROW = 52


class Compare:
    title, key = "Compare rules", "H"

    def __init__(self, simulator: Simulator, emblem: str) -> None:
        self._simulator, rules = simulator, rules_of(simulator.system)
        self._rules = [rule for key, rule in rules.items() if key not in simulator.ignored]
        usual = {rule.key: rule.default for rule in self._rules}
        self._sets = usual, {**usual, **simulator.worth_trying}
        self._results, self._scroll = Results(), Scroll()
        self.runner = Runner(simulator, emblem, self._wanted)

    def _wanted(self) -> Wanted:
        simulator, (first, second) = self._simulator, map(dict, self._sets)
        return comparison(simulator.system, simulator.figures[0], first, second), (first, second)

    def draw(self, ui: Screen, area: Box) -> None:
        inputs, rest = area.cut_left(600, GAP)
        room = self.runner.draw_settings(ui, section(ui, inputs, "House rules"))
        rows = ui.scrolled(room, self._scroll, len(self._rules), _ROW, gap=2)
        names = inputs.inset(26, 14).cut_top(40)[0]._replace(w=rows[0][1].w)
        for seat, place in enumerate(_cells(names)[1:]):
            draw_set_name(ui, place, seat)
        for number, row in rows:
            self._draw_rule(ui, row, self._rules[number])
        charts, run = self.runner.draw_answer(ui, rest, 140), self.runner.run
        if charts and run:
            self._results.draw(ui, charts, run.reports)

    def _draw_rule(self, ui: Screen, row: Box, rule: HouseRule) -> None:
        if len({values[rule.key] for values in self._sets}) > 1:
            ui.panel(row.inset(-12, 0), theme.PANEL_LIGHT, radius=14)
        label, *cells = _cells(row)
        ui.text(rule.title, label, _LABEL)
        for name, cell, values in zip(SET_NAMES, cells, self._sets, strict=True):
            what, value = f"{rule.title} in {name}", values[rule.key]
            change = partial(values.__setitem__, rule.key)
            if rule.is_switch:
                pill = cell.middle(110, 46)
                fill, rim = (theme.GOLD, None) if value else (theme.PANEL_LIGHT, theme.LINE)
                ui.panel(pill, fill, radius=23, outline=rim)
                ink = theme.INK if value else theme.CREAM
                ui.text(spoken(value), pill, theme.BUTTON.tinted(ink), "centre")
                ui.hotspot(pill, Command(what, partial(change, not value)))
            else:
                ui.stepper(cell.middle(h=46), what, value, (rule.low, rule.high), change)


def _cells(row: Box) -> list[Box]:
    return row.spread([212, 150, 150], 18)
