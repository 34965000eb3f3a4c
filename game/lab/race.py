"""A game with no end of its own is simulated as a race: everybody meets the same challenges."""

from abc import ABC, abstractmethod
from itertools import pairwise
from random import Random
from typing import ClassVar

from game.lab.habits import HABITS
from game.lab.trial import SEATS, Rules, Trial
from game.rules.vocabulary import Action
from game.table.live import LiveTable

FINISH = 8  # challenges won
REST_AFTER = 6
MOST_ROUNDS = 60
RIVAL = "rival"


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
        )
