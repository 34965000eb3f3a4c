from itertools import filterfalse

from game.rules.ladder.effort import Commitment, Effort, effort_of
from game.rules.ladder.house_rules import LadderRules
from game.rules.ladder.rungs import SAVED_RUNGS
from game.rules.ladder.view import Challenge, Resource, Result
from game.rules.npcs import PlayerOrNpc
from game.rules.state import State


class Sheet(PlayerOrNpc, frozen=True, kw_only=True):
    max_will: int
    abilities: tuple[str, ...]
    talents: tuple[str, ...]
    passions: tuple[str, ...]
    resources: tuple[Resource, ...]
    rung: int

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.rung not in SAVED_RUNGS:
            raise ValueError("the ladder has no such rung")

    @property
    def held(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.resources if each.fate == "held")


class Ladder(State[Sheet, LadderRules], frozen=True, kw_only=True):
    challenge: Challenge | None = None
    commitments: dict[str, Commitment] = {}  # noqa: RUF012
    paid: dict[str, Effort] = {}  # noqa: RUF012
    result: Result | None = None
    since_rest: int = 0
    session: int = 1
    result_stands: bool = False
    checking: bool = False
    last_conflict: Challenge | None = None

    @property
    def participants(self) -> tuple[str, ...]:
        return self.challenge.participants if self.challenge else ()

    @property
    def yet_to_commit(self) -> tuple[str, ...]:
        return tuple(filterfalse(self.has_committed, self.participants))

    def has_committed(self, who: str) -> bool:
        return who in self.commitments or who in self.paid

    def effort(self, who: str) -> Effort:
        """Once it is paid for, no correction changes it."""
        if who in self.paid:
            return self.paid[who]
        return effort_of(who, self.commitments[who], self.characters[who].rung, self.rules)
