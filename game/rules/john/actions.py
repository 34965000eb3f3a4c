from collections.abc import Mapping, Sequence
from typing import Literal, Self

from msgspec import Struct

from game.rules.john.house_rules import THREE_PRICES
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
    obsessions: tuple[str, ...] = ()  # all three, under that house rule; `obsession` is the first
    as_made: bool = False  # it keeps its number of Obsessions, whatever that rule now says
    unpriced: bool = False  # `value` only stands in until the GM gives a price

    @classmethod
    def implied(cls, given: Mapping[str, object]) -> dict[str, object]:
        if "obsessions" not in given:
            return {}
        match given["obsessions"]:
            case [str(first), *_]:
                return {"obsession": first, "value": THREE_PRICES[0]}
        return {"obsession": "", "value": THREE_PRICES[0]}  # so that the refusal names the list

    @classmethod
    def of(
        cls, who: str, name: str, obsessions: Sequence[str], value: int, skills: Sequence[str]
    ) -> Self:
        """With one Obsession at that price, or with three at theirs."""
        if len(obsessions) == 1:
            return cls(who, name, obsessions[0], value, tuple(skills))
        first = next(iter(obsessions), "")
        return cls(who, name, first, THREE_PRICES[0], tuple(skills), obsessions=tuple(obsessions))


class Dealt(Struct, frozen=True, forbid_unknown_fields=True):
    """A Voice that a player may take."""

    obsessions: tuple[str, ...]  # one, or three
    value: int  # of the first
    skills: tuple[str, ...]


class Deal(Action, frozen=True, tag="deal"):
    """Seats a player, who is the first Voice in the hand until they choose."""

    id: str
    name: str
    hand: tuple[Dealt, ...]
    seat: int | None = None
    wins: int = 0  # in the night's earlier games


class Choose(OwnAction, frozen=True, tag="choose"):
    """A Voice settles on its own sheet, as often as it likes until John wakes."""

    obsessions: tuple[str, ...]
    skills: tuple[str, ...]
    value: int | None = None  # for a new Obsession, which otherwise waits for the GM's price

    @classmethod
    def of(cls, who: str, card: Dealt) -> Self:
        return cls(who, card.obsessions, card.skills, card.value)


class Edit(Action, frozen=True, tag="edit"):
    """The GM corrects a sheet. What is left out stays as it is."""

    who: str
    name: str | None = None
    obsession: str | None = None
    value: int | None = None
    skills: tuple[str, ...] | None = None
    completions: int | None = None
    obsessions: tuple[str, ...] | None = None  # all three at once
    which: int = 1  # the Obsession that `obsession`, `value` and `completions` are about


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
    which: int = 1  # of three Obsessions


class Guess(OwnAction, frozen=True, tag="guess"):
    about: str
    text: str  # blank takes the guess back


class JudgeGuess(Action, frozen=True, tag="judge_guess"):
    who: str
    about: str
    right: bool = True
    text: str | None = None  # for a guess that was kept on paper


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
