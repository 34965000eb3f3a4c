"""One run of many games under one set of house rules."""

from msgspec.structs import asdict

from game.lab.figures import Figures, Report
from game.lab.trial import Rules, Simulator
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
        self.played = 0
        self._system, self._seed = system, seed
        self._rules = asdict(changed(system_named(system).house_rules(), house_rules))
        self._seeds = stream_for(seed, "games")
        self._figures = Figures(self.simulator.rest_after)

    def play_one(self) -> None:
        self._figures.add(self.simulator.play(self._seeds.getrandbits(63), self._rules))
        self.played += 1

    def report(self) -> Report:
        """Of the games played so far, which must be at least one."""
        return self._figures.report(self._system, self._seed, self._rules, self.simulator.turn)
