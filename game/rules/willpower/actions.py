from msgspec import Struct

from game.rules.vocabulary import Action, OwnAction
from game.rules.vocabulary import CallOff as CallOff
from game.rules.vocabulary import Show as Show
from game.rules.vocabulary import Spend as Spend
from game.rules.willpower.beliefs import Belief
from game.rules.willpower.odds import Severity
from game.rules.willpower.view import Square

# The world and its people


class SetWorld(Action, frozen=True):
    name: str = ""
    text: str = ""


class Add(Action, frozen=True):
    id: str
    name: str
    beliefs: tuple[Belief, ...] = ()
    npc: bool = False
    will: int | None = None  # before combat's bonus
    hidden: bool = False
    speed: int = 5
    level: int | None = None  # for a veteran of another game, who may have more beliefs
    square: Square | None = None


class Edit(Action, frozen=True):
    """The GM corrects a sheet. What is left out stays as it is."""

    who: str
    name: str | None = None
    beliefs: tuple[Belief, ...] | None = None
    max_will: int | None = None
    speed: int | None = None
    level: int | None = None


class Hide(Action, frozen=True):
    who: str
    hidden: bool = True


class Offer(Action, frozen=True):
    who: str
    belief: str
    text: str


class Refuse(OwnAction, frozen=True):
    belief: str


class Exchange(Action, frozen=True):
    who: str
    belief: str
    text: str
    general: bool = False


class LevelUp(Action, frozen=True):
    who: str
    will: int = 0
    belief: str | None = None
    general: bool = False


class EndSession(Action, frozen=True):
    pass


# Rolls


class Check(Action, frozen=True):
    who: str
    belief: str | None = None
    modifier: int = 0
    challenged: bool = False
    about: str = ""
    spend: int | None = None  # the answer, if it is already known


class Contestant(Struct, frozen=True, forbid_unknown_fields=True):
    who: str
    belief: str | None = None
    modifier: int = 0
    challenged: bool = False
    spend: int | None = None


class Contest(Action, frozen=True):
    sides: tuple[Contestant, ...]
    about: str = ""


# Combat


class Wound(Action, frozen=True):
    who: str
    severity: Severity


class Waive(Action, frozen=True):
    who: str


class SetOut(Action, frozen=True):
    who: str
    out: bool = True


class StartFight(Action, frozen=True):
    fighters: tuple[str, ...] | None = None  # everybody who is not out, unless given
    rolled: bool = True  # otherwise they take turns as listed


class SetOrder(Action, frozen=True):
    order: tuple[str, ...]


class NextTurn(Action, frozen=True):
    skip_hidden: bool = False  # ends the turn that the table sees, and any secret ones before it


class EndFight(Action, frozen=True):
    pass


class SetGrid(Action, frozen=True):
    width: int
    height: int
    figures: dict[str, Square] = {}  # noqa: RUF012


class ClearGrid(Action, frozen=True):
    pass


class Paint(Action, frozen=True):
    squares: tuple[Square, ...]
    wall: bool = True


class Place(Action, frozen=True):
    """The GM puts a figure anywhere, or takes it off the grid."""

    who: str
    square: Square | None


class Move(OwnAction, frozen=True):
    square: Square
