from game.rules.ladder.effort import Commitment, Effort
from game.rules.ladder.view import Challenge, Fate, Resource
from game.rules.vocabulary import Event
from game.rules.vocabulary import SheetShown as SheetShown


class CharacterAdded(Event, frozen=True):
    id: str
    name: str
    abilities: tuple[str, ...]
    talents: tuple[str, ...]
    passions: tuple[str, ...]
    resources: tuple[str, ...]
    npc: bool
    will: int
    max_will: int


class SheetEdited(Event, frozen=True):
    who: str
    abilities: tuple[str, ...]
    talents: tuple[str, ...]
    passions: tuple[str, ...]
    resources: tuple[Resource, ...]


class MaximumSet(Event, frozen=True):
    who: str
    max_will: int


class RungSet(Event, frozen=True):
    who: str
    rung: int


class ResourceGained(Event, frozen=True):
    who: str
    resource: str


class ResourceStruck(Event, frozen=True):
    who: str
    resource: str
    fate: Fate


class ResourceMoved(Event, frozen=True):
    who: str
    resource: str
    to: str


class ChallengeSet(Event, frozen=True):
    challenge: Challenge


class CalledOff(Event, frozen=True):
    pass


class Committed(Event, frozen=True):
    who: str
    commitment: Commitment
    trimmed: bool = False  # after a correction left too little for the first one


class HandedBack(Event, frozen=True):
    who: str


class CommitmentsOpened(Event, frozen=True):
    opens_answers = True


class EffortPaid(Event, frozen=True):
    who: str
    effort: Effort


class DiceCalled(Event, frozen=True):
    pass


class Settled(Event, frozen=True):
    """`faces` and `successes` have an entry for each participant."""

    faces: tuple[tuple[int, ...], ...]
    successes: tuple[int, ...]
    winners: tuple[str, ...]
    on_talents: bool = False


class Refreshed(Event, frozen=True):
    who: str
    amount: int


class Moved(Event, frozen=True):
    who: str
    rung: int


class Recentred(Event, frozen=True):
    who: str
    rung: int
    paid: int


class Rested(Event, frozen=True):
    pass
