"""One run of many games under one set of house rules."""

from msgspec.structs import asdict

from game.lab.figures import Figures, Report
from game.lab.trial import Rules, Simulator, Trial
from game.rules.house_rules import changed
from game.rules.limits import within
from game.rules.registry import system_named
from game.table.chance import stream_for

MOST_GAMES = 1_000_000
USUAL_SEED = 1


class Simulation:
    def __init__(self, simulator: Simulator, games: int, seed: int, house_rules: Rules) -> None:
        self.simulator, system = simulator, simulator.system
        self.games = within(games, 1, MOST_GAMES, "The number of games")
        self._system, self._seed = system, seed
        self.rules = asdict(changed(system_named(system).house_rules(), house_rules))
        self._seeds = stream_for(seed, "games")
        self._figures = Figures(self.simulator.rest_after)

    def play_one(self) -> Trial:
        trial = self.simulator.play(self._seeds.getrandbits(63), self.rules)
        self._figures.add(trial)
        return trial

    def report(self) -> Report:
        """Of the games played so far, which must be at least one."""
        return self._figures.report(self._system, self._seed, self.rules, self.simulator.turn)
