from typing import Literal

from game.rules.vocabulary import Action, OwnAction
from game.rules.vocabulary import Spend as Spend

Part = Literal["obsession", "skills", "will"]


class Add(Action, frozen=True):
    id: str
    name: str
    obsession: str
    value: int
    skills: tuple[str, ...]


class Edit(Action, frozen=True):
    """The GM corrects a sheet. What is left out stays as it is."""

    who: str
    name: str | None = None
    obsession: str | None = None
    value: int | None = None
    skills: tuple[str, ...] | None = None
    completions: int | None = None


class Show(OwnAction, frozen=True):
    part: Part
    shown: bool = True


class Leave(Action, frozen=True):
    who: str


class Rejoin(Action, frozen=True):
    who: str


class Wake(Action, frozen=True):
    pass


class Bid(OwnAction, frozen=True):
    amount: int


class AwardControl(Action, frozen=True):
    who: str
    amount: int


class CallRoll(Action, frozen=True):
    skilled: bool = False
    about: str = ""


class Attempt(Action, frozen=True):
    skilled: bool = False
    spend: int = 0
    about: str = ""


class Complete(Action, frozen=True):
    who: str
    points: int | None = None  # in place of the price, with free scoring


class Hurt(Action, frozen=True):
    pass


class CallBid(Action, frozen=True):
    pass


class Lull(Action, frozen=True):
    pass


class Kill(Action, frozen=True):
    pass


class End(Action, frozen=True):
    pass


class Reveal(Action, frozen=True):
    pass
