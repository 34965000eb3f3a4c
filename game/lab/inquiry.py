"""Plays a study: the same games under each of its sets of rules."""

from collections.abc import Sequence

from game.lab.answers import Answer, answer_to
from game.lab.figures import Report
from game.lab.margins import Ratios
from game.lab.simulation import Simulation
from game.lab.studies import Rules, Study
from game.lab.trial import Simulator


class Inquiry:
    def __init__(
        self, simulator: Simulator, study: Study, games: int, seed: int, reported: Sequence[Rules]
    ) -> None:
        """`reported` are the sets of rules whose whole reports are wanted."""
        self._runs: list[Simulation] = []

        def run_of(rules: Rules) -> Simulation:
            run = Simulation(simulator, games, seed, rules)
            if alike := [each for each in self._runs if each.rules == run.rules]:
                return alike[0]
            self._runs.append(run)
            return run

        self._study, self._ratios = study, Ratios(len(study.cases))
        self._cases = [(case, run_of(case.rules)) for case in study.cases]
        self._reported = [run_of(rules) for rules in reported]

    def play_one(self) -> None:
        trials, key = {run: run.play_one() for run in self._runs}, self._study.figure.key
        self._ratios.add([trials[run].count(key, case.group) for case, run in self._cases])

    def reports(self) -> tuple[Report, ...]:
        return tuple(run.report() for run in self._reported)

    def answer(self) -> Answer:
        return answer_to(self._study, self._ratios)
