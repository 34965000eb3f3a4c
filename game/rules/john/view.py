"""What a viewer may see of Everyone is John. A hidden value is None."""

from typing import Literal

from msgspec import Struct

from game.rules.john.actions import Dealt, Part
from game.rules.john.events import BidCause, Ending
from game.rules.john.house_rules import JohnRules
from game.rules.vocabulary import CharacterView, Die, View

Phase = Literal["setup", "bidding", "playing", "asleep", "over", "revealed"]


class ObsessionView(Struct, frozen=True):
    which: int
    text: str
    value: int
    completions: int
    score: int


class GuessView(Struct, frozen=True):
    about: str
    label: str  # of the Voice that it is about
    text: str
    right: bool | None  # only the GM knows, until the reveal


class VoiceView(CharacterView, frozen=True, kw_only=True):
    present: bool
    shown: tuple[Part, ...]
    has_bid: bool
    obsession: str | None  # the first, like `value`
    skills: tuple[str, ...] | None
    value: int | None
    completions: int | None  # of all its Obsessions
    score: int | None
    bid: int | None
    obsessions: tuple[str, ...] | None  # one, or three
    tallies: tuple[ObsessionView, ...] | None
    guesses: tuple[GuessView, ...] | None
    predates_rule: bool | None  # it was made before “Three Obsessions” was switched
    hand: tuple[Dealt, ...] | None  # the Voices that it may take, until John wakes
    is_choosing: bool
    is_unpriced: bool | None  # its player wrote the Obsession, and the GM has yet to price it
    wins: int  # in the night's earlier games


class RollView(Struct, frozen=True):
    """An attempt that waits for its spend or its die."""

    who: str
    about: str
    skilled: bool | None
    spend: int | None


class Result(Struct, frozen=True, kw_only=True):
    kind: Literal["attempt", "roll_off", "lull"]
    number: int  # tells one result from the next, even when they read the same
    dice: tuple[Die, ...]
    faces: tuple[int, ...]
    who: str | None = None
    about: str = ""
    success: bool | None = None  # attempts only
    asleep: bool | None = None  # lulls only
    skilled: bool | None = None
    spend: int | None = None
    needed: int | None = None


class JohnView(View, frozen=True, kw_only=True):
    house_rules: JohnRules
    characters: dict[str, VoiceView]
    phase: Phase
    controller: str | None
    winning_bid: int | None
    bid_cause: BidCause | None
    roll_off: tuple[str, ...]
    roll: RollView | None
    result: Result | None
    result_is_news: bool  # nothing has happened at the table since the result
    ending: Ending | None
    dead: bool
    barred: str | None
    winners: tuple[str, ...] | None
