from typing import Literal

from game.rules.john.actions import Part
from game.rules.vocabulary import Event
from game.rules.vocabulary import WillSpent as WillSpent

# A hurt, a completion and the GM's call are all "waver", so that nobody can tell them apart.
BidCause = Literal["wake", "failure", "waver"]
Ending = Literal["spent", "death", "called"]


class VoiceAdded(Event, frozen=True):
    id: str
    name: str
    obsession: str
    value: int
    skills: tuple[str, ...]
    will: int


class SheetEdited(Event, frozen=True):
    who: str
    obsession: str
    value: int
    skills: tuple[str, ...]
    completions: int


class PartShown(Event, frozen=True):
    who: str
    part: Part
    shown: bool


class PresenceSet(Event, frozen=True):
    who: str
    present: bool


class BidCalled(Event, frozen=True):
    cause: BidCause


class BidSealed(Event, frozen=True):
    who: str
    amount: int


class BidsOpened(Event, frozen=True):
    opens_answers = True


class RollOffCalled(Event, frozen=True):
    tied: tuple[str, ...]
    price: int


class RollOffThrown(Event, frozen=True):
    faces: tuple[int, ...]


class ControlTaken(Event, frozen=True):
    who: str
    paid: int
    last_turn: bool = False


class RollCalled(Event, frozen=True):
    skilled: bool
    about: str


class DieCalled(Event, frozen=True):
    pass


class AttemptSettled(Event, frozen=True):
    face: int | None
    needed: int
    success: bool


class Completed(Event, frozen=True):
    who: str
    points: int | None


class JohnHurt(Event, frozen=True):
    pass


class LullCalled(Event, frozen=True):
    pass


class LullSettled(Event, frozen=True):
    face: int
    needed: int
    asleep: bool


class JohnDied(Event, frozen=True):
    barred: str | None


class GameEnded(Event, frozen=True):
    ending: Ending


class Revealed(Event, frozen=True):
    winners: tuple[str, ...]
