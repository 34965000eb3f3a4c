"""What a viewer may see of Everyone is John. A hidden value is None."""

from typing import Literal

from msgspec import Struct

from game.rules.john.actions import Part
from game.rules.john.events import BidCause, Ending
from game.rules.john.house_rules import JohnRules
from game.rules.vocabulary import CharacterView, Die, View

Phase = Literal["setup", "bidding", "playing", "asleep", "over", "revealed"]


class VoiceView(CharacterView, frozen=True, kw_only=True):
    present: bool
    shown: tuple[Part, ...]
    has_bid: bool
    obsession: str | None
    skills: tuple[str, ...] | None
    value: int | None
    completions: int | None
    score: int | None
    bid: int | None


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
