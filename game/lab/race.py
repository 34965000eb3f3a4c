"""A game with no end of its own is simulated as a race: everybody meets the same challenges."""

from abc import ABC, abstractmethod
from itertools import pairwise
from random import Random
from typing import ClassVar

from game.lab.habits import HABITS
from game.lab.studies import Figure, Study, between_groups, question
from game.lab.trial import SEATS, WINS, Rules, Trial, length_in
from game.rules.vocabulary import Action
from game.table.live import LiveTable

FINISH = 8  # challenges won
REST_AFTER = 6
MOST_ROUNDS = 60
RIVAL = "rival"


def race_figures(turn: str) -> tuple[Figure, Figure, Figure]:
    """Every race reaches its first rest, so the first two owe nothing to when it stops."""
    won = f"characters win {{}} of the {REST_AFTER} {turn}s before a rest"
    last = f"characters win the last {turn} before a rest {{}} of the time"
    return (
        Figure("won", f"{turn.capitalize()}s won", won),
        Figure("won_last", "Won just before a rest", last),
        length_in(f"{turn}s"),
    )


def pacing_question() -> Study:
    wins = Figure(WINS, "Races won", "a character wins {} of its races")
    tempers = {"hothead": "spending freely", "schemer": "spending half its will at most"}
    return question("Does it pay to pace your will?", between_groups(wins, tempers))


class Race(ABC):
    """A bot's id is its temper."""

    system: ClassVar[str]
    rest: ClassVar[Action]

    def __init__(self, seed: int, rules: Rules) -> None:
        self.table = LiveTable.new(self.system, seed, house_rules=rules)
        self.bots = self.table.stream("tempers").sample(list(HABITS), SEATS)

    @classmethod
    def play(cls, seed: int, rules: Rules) -> Trial:
        return cls(seed, rules).run()

    @abstractmethod
    def seat(self) -> None: ...

    @abstractmethod
    def face(self, who: str, world: Random, luck: Random) -> bool:
        """Whether the bot wins. `world` gives every bot of a round the same numbers."""

    def run(self) -> Trial:
        table = self.table
        self.seat()
        won, counts = dict.fromkeys(self.bots, 0), [table.view().cast]
        totals = [0]
        for done in range(MOST_ROUNDS):
            if done and done % REST_AFTER == 0:
                table.act(self.rest)
            for who in self.bots:
                # A stream for each turn, so that two sets of rules meet the same challenges.
                streams = table.stream(f"round {done}"), table.stream(f"{who} {done}")
                won[who] += self.face(who, *streams)
            counts.append(table.view().cast)
            totals.append(sum(won.values()))
            if FINISH in won.values():
                break
        return Trial(
            will={who: tuple(cast[who].will for cast in counts) for who in self.bots},
            winners=tuple(who for who in self.bots if won[who] == FINISH),
            overcame=tuple(after - before for before, after in pairwise(totals)),
            counts={
                "won": (totals[REST_AFTER], SEATS * REST_AFTER),
                "won_last": (totals[REST_AFTER] - totals[REST_AFTER - 1], SEATS),
            },
        )
