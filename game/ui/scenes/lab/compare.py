"""The page that plays two sets of house rules against each other."""

from functools import partial

from game.lab.comparison import Comparison
from game.lab.simulation import USUAL_SEED
from game.lab.trial import Simulator
from game.rules.house_rules import HouseRule, catalogue, spoken
from game.rules.registry import system_named
from game.ui.scenes.lab.bench import Dial
from game.ui.scenes.lab.results import SET_NAMES, Results, draw_set_name
from game.ui.toolkit import GAP, Box, Command, Screen, theme
from game.ui.toolkit.widgets.headings import section

GAME_COUNTS = (20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000)
_USUAL_GAMES = 200
_HIGHEST_SEED = 999
_LABEL = theme.STRONG.sized(26)


class Compare:
    title, key = "Compare house rules", "H"

    def __init__(self, simulator: Simulator, emblem: str) -> None:
        kind: type = system_named(simulator.system).house_rules
        self._simulator, self._emblem, self._rules = simulator, emblem, catalogue(kind)
        usual = {key: rule.default for key, rule in self._rules.items()}
        self._sets = usual, {**usual, **simulator.worth_trying}
        counts = [f"{count:,}" for count in GAME_COUNTS]
        self._games = Dial("Games", GAME_COUNTS.index(_USUAL_GAMES), 0, len(counts) - 1, counts)
        self._seed = Dial("Seed", USUAL_SEED, 0, _HIGHEST_SEED)
        self._results = Results()
        self.run: Comparison | None = None

    @property
    def is_running(self) -> bool:
        return bool(self.run and self.run.is_running)

    def start(self) -> None:
        self.stop()
        games, sets = GAME_COUNTS[self._games.value], [dict(each) for each in self._sets]
        self.run = Comparison(self._simulator, games, self._seed.value, sets)

    def stop(self) -> None:
        if self.run:
            self.run.stop()

    @property
    def commands(self) -> list[Command]:
        """Space never stops a run: the first one starts by itself, just as Space is pressed."""
        return [
            Command("Simulate", self.start, "Space", "main"),
            Command("Stop", self.stop, "S", enabled=self.is_running),
        ]

    def _status(self) -> str:
        run = self.run
        if run is None:
            return "Choose the rules, then simulate."
        if run.has_failed:
            return f"The simulation broke off after {run.played:,} games."
        if run.is_running:
            return f"Playing {run.played:,} of {run.games:,} games"
        if run.reports and self._has_changed(run):
            return "Changed: simulate again to see it."
        return (
            f"{'Played' if run.played == run.games else 'Stopped at'} {run.played:,} games of each"
        )

    def _has_changed(self, run: Comparison) -> bool:
        played = [report.house_rules for report in run.reports], run.games, run.reports[0].seed
        return played != (list(self._sets), GAME_COUNTS[self._games.value], self._seed.value)

    def draw(self, ui: Screen, area: Box) -> None:
        inputs, charts = area.cut_left(600, GAP)
        self._draw_inputs(ui, inputs)
        if self.run and self.run.reports:
            self._results.draw(ui, charts, self.run.reports)
        else:
            ui.panel(charts)
            emblem, words = charts.middle(h=360).cut_top(260, gap=30)
            ui.art(self._emblem, emblem)
            waiting = "The bots are sitting down" if self.is_running else "No games yet"
            ui.text(waiting, words, theme.LEAD.tinted(theme.MUTED), "centre")

    def _draw_inputs(self, ui: Screen, box: Box) -> None:
        room = section(ui, box, "House rules")
        for seat, place in enumerate(_cells(box.inset(26, 14).cut_top(40)[0])[1:]):
            draw_set_name(ui, place, seat)
        status, room = room.cut_bottom(40, gap=8)
        track, room = room.cut_bottom(12, gap=14)
        method, room = room.cut_bottom(100, gap=8)
        size, room = room.cut_bottom(84, gap=12)
        for row, rule in zip(room.rows(len(self._rules), 6, 84), self._rules.values(), strict=True):
            self._draw_rule(ui, row, rule)
        for place, dial in zip(size.columns(2, 60), (self._games, self._seed), strict=True):
            name, control = place.cut_top(34, gap=4)
            ui.text(dial.label, name, theme.SMALL, "centre")
            ui.stepper(control, dial.label, dial.value, (dial.low, dial.high), dial.set, dial.shown)
        ui.text(self._simulator.method, method, theme.SMALL)
        ui.panel(track, theme.PANEL_LIGHT, radius=6)
        if self.run and self.run.played:
            done = track.cut_left(track.w * self.run.played / self.run.games)[0]
            ui.panel(done, theme.GOLD, radius=6)
        ui.text(self._status(), status, _LABEL.tinted(theme.GOLD_PALE))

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
                ui.panel(pill, theme.GOLD if value else theme.LINE, radius=23)
                ink = theme.INK if value else theme.CREAM
                ui.text(spoken(value), pill, theme.BUTTON.tinted(ink), "centre")
                ui.hotspot(pill, Command(what, partial(change, not value)))
            else:
                ui.stepper(cell.middle(h=46), what, value, (rule.low, rule.high), change)


def _cells(row: Box) -> list[Box]:
    return row.spread([212, 150, 150], 18)
