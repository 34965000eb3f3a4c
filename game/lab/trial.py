"""What a game gives the lab, and what one simulated game gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from msgspec import Struct

SEATS = 4

Rules = Mapping[str, bool | int]


class Trial(Struct, frozen=True):
    will: dict[str, tuple[int, ...]]  # by temper: at the start, then after each turn
    winners: tuple[str, ...]  # tempers
    overcame: tuple[int, ...] = ()  # how many won each turn's challenge, where all meet one

    @property
    def length(self) -> int:
        return len(next(iter(self.will.values()))) - 1


@dataclass(frozen=True, kw_only=True)
class Simulator:
    """It is sent to another process, so `play` must be a function with a name."""

    system: str
    worth_trying: Rules  # what the lab first compares with the usual rules
    turn: str  # what a game's length is counted in
    method: str
    play: Callable[[int, Rules], Trial]  # the same game for the same seed
    rest_after: int | None = None  # turns, in a game whose will is refilled
