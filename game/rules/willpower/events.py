from msgspec import Struct

from game.rules.vocabulary import Event
from game.rules.vocabulary import SheetShown as SheetShown
from game.rules.vocabulary import WillSpent as WillSpent
from game.rules.willpower.beliefs import Belief
from game.rules.willpower.odds import Outcome, Severity
from game.rules.willpower.view import RollKind, Square, SuggestedWound


class WorldSet(Event, frozen=True):
    name: str
    text: str


class CharacterAdded(Event, frozen=True):
    id: str
    name: str
    beliefs: tuple[Belief, ...]
    npc: bool
    own_will: int
    hidden: bool
    speed: int
    level: int


class SheetEdited(Event, frozen=True):
    who: str
    beliefs: tuple[Belief, ...]
    own_will: int
    speed: int
    level: int


class FigureHidden(Event, frozen=True):
    who: str
    hidden: bool


class BeliefChallenged(Event, frozen=True):
    who: str
    belief: str


class BeliefOffered(Event, frozen=True):
    who: str
    belief: str
    text: str


class ExchangeRefused(Event, frozen=True):
    who: str
    belief: str


class BeliefExchanged(Event, frozen=True):
    who: str
    belief: str
    text: str
    general: bool


class LevelledUp(Event, frozen=True):
    who: str
    will: int
    belief: Belief | None


class SessionEnded(Event, frozen=True):
    pass


class Entry(Struct, frozen=True):
    """A character's terms for a roll, with the modifier that really applies."""

    who: str
    belief: str | None = None
    modifier: int = 0
    challenged: bool = False


class RollCalled(Event, frozen=True):
    kind: RollKind
    entries: tuple[Entry, ...]
    about: str = ""


class DiceCalled(Event, frozen=True):
    throwers: tuple[str, ...]
    secret: bool = False


class RollCalledOff(Event, frozen=True):
    pass


class CheckSettled(Event, frozen=True):
    total: int
    outcome: Outcome
    wound: SuggestedWound | None


class ContestSettled(Event, frozen=True):
    winner: str
    wound: SuggestedWound | None


class OrderThrown(Event, frozen=True):
    """The table has its order. Hidden figures may have yet to find their places."""

    order: tuple[str, ...]
    finished: bool


class Wounded(Event, frozen=True):
    who: str
    severity: Severity
    lost: int


class WoundWaived(Event, frozen=True):
    who: str


class OutSet(Event, frozen=True):
    who: str
    out: bool


class FightStarted(Event, frozen=True):
    order: tuple[str, ...]


class OrderSet(Event, frozen=True):
    order: tuple[str, ...]


class TurnPassed(Event, frozen=True):
    turn: str | None
    round: int
    lurking: tuple[str, ...]


class FightEnded(Event, frozen=True):
    pass


class GridSet(Event, frozen=True):
    width: int
    height: int


class GridCleared(Event, frozen=True):
    pass


class WallsPainted(Event, frozen=True):
    squares: tuple[Square, ...]
    wall: bool


class FigurePlaced(Event, frozen=True):
    who: str
    square: Square | None


class FigureMoved(Event, frozen=True):
    who: str
    square: Square
    steps: int
