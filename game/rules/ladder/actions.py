from game.rules.ladder.rungs import Approach
from game.rules.vocabulary import Action, OwnAction
from game.rules.vocabulary import CallOff as CallOff
from game.rules.vocabulary import EndSession as EndSession
from game.rules.vocabulary import Show as Show


class Add(Action, frozen=True, tag="add"):
    id: str
    name: str
    abilities: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()  # further abilities, not repeated above
    passions: tuple[str, ...] = ()
    resources: tuple[str, ...] = ()
    npc: bool = False
    will: int | None = None
    portrait: str = ""
    max_will: int | None = None  # in place of the starting will of the house rules


class Edit(Action, frozen=True, tag="edit"):
    """The GM corrects a sheet. What is left out stays as it is."""

    who: str
    name: str | None = None
    abilities: tuple[str, ...] | None = None
    talents: tuple[str, ...] | None = None
    passions: tuple[str, ...] | None = None
    resources: tuple[str, ...] | None = None  # those held; lost and used ones stay
    will: int | None = None
    max_will: int | None = None
    rung: int | None = None


class Gain(Action, frozen=True, tag="gain"):
    who: str
    resource: str


class Lose(Action, frozen=True, tag="lose"):
    who: str
    resource: str


class UseUp(Action, frozen=True, tag="use_up"):
    who: str
    resource: str


class Transfer(Action, frozen=True, tag="transfer"):
    """A resource of `who` is stolen by, or given to, `to`."""

    who: str
    resource: str
    to: str


class Obstacle(Action, frozen=True, tag="obstacle"):
    number: int
    who: tuple[str, ...]
    about: str = ""


class Conflict(Action, frozen=True, tag="conflict"):
    sides: tuple[tuple[str, ...], tuple[str, ...]]
    about: str = ""  # the stakes
    open: bool = False  # everybody sees each commitment as it is made
    together: bool = False  # allies see each other's, though the other side does not
    check: bool = False  # the dice wait until the GM has allowed the players' claims


class Commit(OwnAction, frozen=True, tag="commit"):
    dice: int = 0
    abilities: tuple[str, ...] = ()  # talents among them
    passions: tuple[str, ...] = ()
    approach: Approach | None = None  # needed in a conflict; an obstacle ignores it
    resources: tuple[str, ...] = ()  # with the house rule `resources_help`


class HandBack(Action, frozen=True, tag="hand_back"):
    """The GM has one participant commit again, leaving the other commitments in."""

    who: str


class Disallow(Action, frozen=True, tag="disallow"):
    """The GM strikes what does not fit from a commitment. It is not paid for."""

    who: str
    claim: str  # an ability, talent, passion or resource


class Allow(Action, frozen=True, tag="allow"):
    """The GM has checked the claims, and the dice may fall."""


class Recentre(OwnAction, frozen=True, tag="recentre"):
    pass


class Rest(Action, frozen=True, tag="rest"):
    pass
