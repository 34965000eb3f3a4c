from typing import Literal

from game.rules.vocabulary import Action, OwnAction
from game.rules.vocabulary import Spend as Spend

Part = Literal["obsession", "skills", "will"]


class Add(Action, frozen=True, tag="add"):
    id: str
    name: str
    obsession: str
    value: int
    skills: tuple[str, ...]
    free_scoring: bool = False  # the price was set under that house rule, and stands without it


class Edit(Action, frozen=True, tag="edit"):
    """The GM corrects a sheet. What is left out stays as it is."""

    who: str
    name: str | None = None
    obsession: str | None = None
    value: int | None = None
    skills: tuple[str, ...] | None = None
    completions: int | None = None


class Show(OwnAction, frozen=True, tag="show"):
    part: Part
    shown: bool = True


class Leave(Action, frozen=True, tag="leave"):
    who: str


class Rejoin(Action, frozen=True, tag="rejoin"):
    who: str


class Wake(Action, frozen=True, tag="wake"):
    pass


class Bid(OwnAction, frozen=True, tag="bid"):
    amount: int


class AwardControl(Action, frozen=True, tag="award_control"):
    who: str
    amount: int


class ShowFingers(Action, frozen=True, tag="fingers"):
    """Open bids, of which only the top one is recorded. Any other Voices still bid in secret."""

    highest: tuple[str, ...]
    amount: int
    lower: tuple[str, ...] = ()


class CallRoll(Action, frozen=True, tag="call_roll"):
    skilled: bool = False
    about: str = ""


class Attempt(Action, frozen=True, tag="attempt"):
    skilled: bool = False
    spend: int = 0
    about: str = ""


class Complete(Action, frozen=True, tag="complete"):
    who: str
    points: int | None = None  # in place of the price, with free scoring
    had_control: bool | None = None  # at the deed, if control may have changed hands since


class Hurt(Action, frozen=True, tag="hurt"):
    pass


class CallBid(Action, frozen=True, tag="call_bid"):
    pass


class Lull(Action, frozen=True, tag="lull"):
    pass


class Kill(Action, frozen=True, tag="kill"):
    pass


class End(Action, frozen=True, tag="end"):
    pass


class Reveal(Action, frozen=True, tag="reveal"):
    pass
