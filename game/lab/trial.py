"""What a game gives the lab, and what one simulated game gives back."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

from game.lab.margins import Count
from game.lab.studies import Figure, Study
from game.lab.studies import Rules as Rules

SEATS = 4
LENGTH = "length"
WINS = "wins"


def length_in(turns: str) -> Figure:
    return Figure(LENGTH, f"Length in {turns}", f"a game lasts {{}} {turns}", turns)


class Trial(Struct, frozen=True):
    will: dict[str, tuple[int, ...]]  # by temper: at the start, then after each turn
    winners: tuple[str, ...]  # tempers
    overcame: tuple[int, ...] = ()  # how many won each turn's challenge, where all meet one
    counts: dict[str, Count] = {}  # for the game's own figures, by key
    groups: dict[str, tuple[str, ...]] = {}  # the tempers in each; every temper is a group too

    @property
    def length(self) -> int:
        return len(next(iter(self.will.values()))) - 1

    def count(self, key: str, group: str = "") -> Count:
        if key == WINS:
            members = self.will.keys() & self.groups.get(group, (group,))
            return len(members & set(self.winners)), len(members)
        return (self.length, 1) if key == LENGTH else self.counts[key]


@dataclass(frozen=True, kw_only=True)
class Simulator:
    """It is sent to another process, so `play` must be a function with a name."""

    system: str
    worth_trying: Rules  # what the lab first compares with the usual rules
    turn: str  # what a game's length is counted in
    method: str
    play: Callable[[int, Rules], Trial]  # the same game for the same seed
    figures: tuple[Figure, ...]  # the lab leads with the first
    questions: tuple[Study, ...] = ()
    ignored: tuple[str, ...] = ()  # house rules that the bots take no notice of
    rest_after: int | None = None  # turns, in a game whose will is refilled
