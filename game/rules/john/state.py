from typing import Self

from msgspec import Struct

from game.rules.john.actions import Dealt, Part
from game.rules.john.events import BidCause, Ending
from game.rules.john.house_rules import JohnRules
from game.rules.john.view import Phase, Result
from game.rules.state import Character, State


class Obsession(Struct, frozen=True):
    text: str
    value: int
    completions: int = 0
    awards: tuple[int, ...] = ()  # the completions that scored an amount of their own

    @property
    def score(self) -> int:
        return (self.completions - len(self.awards)) * self.value + sum(self.awards)


class Guess(Struct, frozen=True):
    text: str
    right: bool = False


class Voice(Character, frozen=True, kw_only=True):
    obsessions: tuple[Obsession, ...]
    skills: tuple[str, ...]
    guesses: dict[str, Guess] = {}  # noqa: RUF012 - by whom they are about
    shown: tuple[Part, ...] = ()
    present: bool = True
    hand: tuple[Dealt, ...] = ()
    is_choosing: bool = False
    is_unpriced: bool = False
    wins: int = 0

    def obsession(self, which: int) -> Obsession:
        if not 1 <= which <= len(self.obsessions):
            raise ValueError(f"there is no Obsession {which}")
        return self.obsessions[which - 1]

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(each.text for each in self.obsessions)


class Roll(Struct, frozen=True):
    who: str
    skilled: bool
    about: str
    quiet: bool
    spend: int | None = None


class John(State[Voice, JohnRules], frozen=True, kw_only=True):
    phase: Phase = "setup"
    controller: str | None = None
    paid: int | None = None  # what the Voice in control bid
    paid_is_public: bool = False
    last_turn: bool = False
    bid_cause: BidCause | None = None
    bids: dict[str, int] = {}  # noqa: RUF012
    roll_off: tuple[str, ...] = ()
    roll_off_price: int = 0
    roll: Roll | None = None
    die_size: int = 6  # of the dice last called, for their result
    result: Result | None = None
    result_is_quiet: bool = False
    ending: Ending | None = None
    dead: bool = False
    barred: str | None = None
    winners: tuple[str, ...] | None = None

    @property
    def present(self) -> list[str]:
        return [who for who, voice in self.characters.items() if voice.present]

    @property
    def bids_are_open(self) -> bool:
        return self.phase == "bidding" and not self.roll_off

    @property
    def yet_to_bid(self) -> list[str]:
        return [who for who in self.present if who not in self.bids] if self.bids_are_open else []

    @property
    def is_rolling(self) -> bool:
        """An attempt or a sleep check is unfinished."""
        return self.phase == "playing" and bool(self.roll or self.throw)

    @property
    def will_left(self) -> int:
        return sum(voice.will for voice in self.characters.values() if voice.present)

    def score(self, who: str) -> int:
        """Guesses count once they are opened: until then a ruling would tell the guesser."""
        voice = self.characters[who]
        right = sum(guess.right for guess in voice.guesses.values()) * (self.phase == "revealed")
        return sum(each.score for each in voice.obsessions) + right * self.rules.guess_points

    def leaders(self) -> tuple[str, ...]:
        scores = {who: self.score(who) for who in self.characters if who != self.barred}
        best = max(scores.values(), default=0)
        return tuple(who for who, score in scores.items() if score == best > 0)

    def with_obsession(self, who: str, which: int, obsession: Obsession) -> Self:
        held = self.characters[who].obsessions
        return self.with_character(who, obsessions=(*held[: which - 1], obsession, *held[which:]))

    def with_guess(self, who: str, about: str, guess: Guess | None) -> Self:
        guesses = {**self.characters[who].guesses, about: guess}
        in_seat_order = {other: kept for other in self.characters if (kept := guesses.get(other))}
        return self.with_character(who, guesses=in_seat_order)
