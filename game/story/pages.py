"""What an adventure shows its players and asks of them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from game.presentation.forms import Form, Value

PLAYER = "you"
VERDICTS = {"triumph": "A triumph", "bittersweet": "Bittersweet", "defeat": "A defeat"}

Tone = Literal["plain", "good", "bad", "will", "violence", "persuasion"]
Kind = Literal["prose", "deed", "speech", "verdict", "why", "news"]
Square = tuple[int, int]


class Beat(Struct, frozen=True, array_like=True):
    """One passage of a page."""

    kind: Kind
    text: str
    who: str | None = None
    tone: Tone = "plain"


class Hint(Struct, frozen=True, array_like=True):
    text: str
    tone: Tone = "plain"


class RuleNote(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str


class Stake(Struct, frozen=True):
    """What one amount of will buys."""

    chance: Fraction | None
    why: str
    bonus: int | None = None  # added to the die, in a game whose outcomes go by the total
    may_be_short: bool = False  # its reader cannot see whether there is that much to spend
    trait: str | None = None  # the one on the hero's sheet that the roll leans on
    counted: tuple[Hint, ...] = ()  # its `why` with each trait named, in a game that adds them up


class Option(Struct, frozen=True):
    text: str
    hints: tuple[Hint, ...] = ()
    stakes: tuple[Stake, ...] = ()  # by will spent, from none; empty when none can be
    deadly: bool = False
    against: str = ""  # who opposes it
    usual_will: int = 0  # the stake to show first
    help: int = 0  # the will from others that its stakes count on
    can_end: bool = False  # the story may be over once it is taken
    uncapped: tuple[Hint, ...] = ()  # the hints, if the rules' limits had not pared them
    warnings: tuple[Hint, ...] = ()  # what its roll may cost, beyond counters and clocks

    @property
    def tags(self) -> tuple[Hint, ...]:
        return self.hints + self.warnings

    @property
    def is_gold(self) -> bool:
        """It serves its reader's own aim, which its first hint then names."""
        return bool(self.hints) and self.hints[0].tone == "will"


def fair_stake(stakes: Sequence[Stake]) -> int:
    """The least will that buys an even chance, or else all that can be spent."""
    fair = (will for will, stake in enumerate(stakes) if (stake.chance or 0) >= Fraction(1, 2))
    return next(fair, max(len(stakes) - 1, 0))


def lead_stake(stakes: Sequence[Stake], sure: int, will: int, *, can_end: bool) -> int:
    """What a party's lead is offered: their `sure` successes, and good odds if they can pay."""
    chances = [stake.chance or Fraction() for stake in stakes]
    affordable = chances if can_end else chances[: will // 2 + 1]
    aim = min(Fraction(9, 10) if can_end else Fraction(3, 4), max(affordable))
    aim = max(aim, *chances[: sure + 1], chances[fair_stake(stakes)])
    return next(spend for spend, chance in enumerate(chances) if chance >= aim)


class Way(Struct, frozen=True):
    """A move in words, for a screen that has no room for the board."""

    text: str
    square: Square


class Prompt(Struct, frozen=True):
    kind: Literal[
        "read", "choose", "bid", "guess", "vote", "move", "cast", "write", "end", "mistake"
    ]
    question: str
    options: tuple[Option, ...] = ()
    squares: tuple[Square, ...] = ()
    about: str | None = None  # the character whom the question concerns
    aside: str = ""  # something else that may be done first
    aside_key: str = "R"
    is_aside_about_option: bool = False
    secret: bool = False  # nobody else may see the answer
    public: "Prompt | None" = None  # for a shared screen, if this one shows a secret
    is_shared: bool = False  # one answer does for everybody at a keyboard
    button: str = ""  # in place of the usual one for its kind
    form: Form | None = None  # to write in
    ways: tuple[Way, ...] = ()  # the best of its `squares`


class Answer(Struct, frozen=True, omit_defaults=True):
    option: int = 0
    will: int = 0
    square: Square | None = None
    aside: bool = False
    written: dict[str, Value] = {}


class Page(Struct, frozen=True):
    number: int
    scenes: int  # how many have come up
    title: str
    beats: tuple[Beat, ...]
    notes: tuple[str, ...]  # the keys of the rule notes that are due
    journey: tuple[Hint, ...]  # the scenes of a story so far, and how each went
    shows_dice: bool  # the table's last result belongs to this page
