from typing import Literal

from game.rules.john.actions import Dealt, Part
from game.rules.vocabulary import DieSize, Event
from game.rules.vocabulary import WillSpent as WillSpent

# A hurt, a completion and the GM's call are all "waver", so that nobody can tell them apart.
BidCause = Literal["wake", "failure", "waver"]
Ending = Literal["spent", "death", "called"]


class VoiceAdded(Event, frozen=True, tag="voice_added"):
    id: str
    name: str
    obsession: str
    value: int
    skills: tuple[str, ...]
    will: int
    others: tuple[tuple[str, int], ...] = ()  # the second and third Obsessions, with their prices
    is_unpriced: bool = False


class VoiceDealt(Event, frozen=True, tag="voice_dealt"):
    id: str
    name: str
    seat: int
    wins: int
    hand: tuple[Dealt, ...]
    priced: tuple[tuple[str, int], ...]  # with `skills` and `will`, its sheet until it chooses
    skills: tuple[str, ...]
    will: int


class VoiceChosen(Event, frozen=True, tag="voice_chosen"):
    who: str
    priced: tuple[tuple[str, int], ...]  # each Obsession, with its price
    skills: tuple[str, ...]
    will: int
    is_unpriced: bool = False


class SheetEdited(Event, frozen=True, tag="sheet_edited"):
    who: str
    obsession: str
    value: int
    skills: tuple[str, ...]
    completions: int
    which: int = 1  # one past the last gives the Voice another
    sets_price: bool = False  # even if to what it was


class PartShown(Event, frozen=True, tag="part_shown"):
    who: str
    part: Part
    shown: bool


class PresenceSet(Event, frozen=True, tag="presence_set"):
    who: str
    present: bool


class BidCalled(Event, frozen=True, tag="bid_called"):
    cause: BidCause


class BidSealed(Event, frozen=True, tag="bid_sealed"):
    is_answer = True

    who: str
    amount: int
    is_outbid: bool = False  # all that is known of it is that another was higher


class BidsOpened(Event, frozen=True, tag="bids_opened"):
    opens_answers = True


class RollOffCalled(Event, frozen=True, tag="roll_off_called"):
    tied: tuple[str, ...]
    price: int
    size: DieSize = 6


class RollOffThrown(Event, frozen=True, tag="roll_off_thrown"):
    faces: tuple[int, ...]


class ControlTaken(Event, frozen=True, tag="control_taken"):
    who: str
    paid: int
    last_turn: bool = False


class RollCalled(Event, frozen=True, tag="roll_called"):
    skilled: bool
    about: str


class DieCalled(Event, frozen=True, tag="die_called"):
    size: DieSize = 6


class AttemptSettled(Event, frozen=True, tag="attempt_settled"):
    face: int | None
    needed: int
    success: bool


class Completed(Event, frozen=True, tag="completed"):
    who: str
    points: int | None
    which: int = 1


class Guessed(Event, frozen=True, tag="guessed"):
    is_aside = True

    who: str
    about: str
    text: str


class GuessJudged(Event, frozen=True, tag="guess_judged"):
    who: str
    about: str
    right: bool
    winners: tuple[str, ...] | None = None  # as they now stand, once the scores are out


class JohnHurt(Event, frozen=True, tag="john_hurt"):
    pass


class LullCalled(Event, frozen=True, tag="lull_called"):
    size: DieSize = 6


class LullSettled(Event, frozen=True, tag="lull_settled"):
    face: int
    needed: int
    asleep: bool
    regained: int = 1  # by every Voice, if he sleeps


class JohnDied(Event, frozen=True, tag="john_died"):
    barred: str | None


class GameEnded(Event, frozen=True, tag="game_ended"):
    ending: Ending


class Revealed(Event, frozen=True, tag="revealed"):
    winners: tuple[str, ...]
