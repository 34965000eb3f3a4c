from game.rules.ladder.effort import Commitment, Effort
from game.rules.ladder.rungs import Scale
from game.rules.ladder.view import Challenge, Fate, Resource
from game.rules.vocabulary import Event
from game.rules.vocabulary import SessionEnded as SessionEnded
from game.rules.vocabulary import SheetShown as SheetShown


class CharacterAdded(Event, frozen=True, tag="character_added"):
    id: str
    name: str
    abilities: tuple[str, ...]
    talents: tuple[str, ...]
    passions: tuple[str, ...]
    resources: tuple[str, ...]
    npc: bool
    will: int
    max_will: int
    rung: int = 0
    portrait: str = ""


class SheetEdited(Event, frozen=True, tag="sheet_edited"):
    who: str
    abilities: tuple[str, ...]
    talents: tuple[str, ...]
    passions: tuple[str, ...]
    resources: tuple[Resource, ...]


class MaximumSet(Event, frozen=True, tag="maximum_set"):
    who: str
    max_will: int


class RungSet(Event, frozen=True, tag="rung_set"):
    who: str
    rung: int
    scale: Scale = Scale(8, 2)


class ResourceGained(Event, frozen=True, tag="resource_gained"):
    who: str
    resource: str


class ResourceStruck(Event, frozen=True, tag="resource_struck"):
    who: str
    resource: str
    fate: Fate


class ResourceMoved(Event, frozen=True, tag="resource_moved"):
    who: str
    resource: str
    to: str


class ChallengeSet(Event, frozen=True, tag="challenge_set"):
    challenge: Challenge


class CalledOff(Event, frozen=True, tag="called_off"):
    pass


class Committed(Event, frozen=True, tag="committed"):
    is_answer = True

    who: str
    commitment: Commitment
    trimmed: bool = False  # after a correction left too little for the first one
    price: int = 1


class HandedBack(Event, frozen=True, tag="handed_back"):
    is_answer = True

    who: str


class CommitmentsOpened(Event, frozen=True, tag="commitments_opened"):
    opens_answers = True
    price: int = 1


class ClaimsHeld(Event, frozen=True, tag="claims_held"):
    pass


class ClaimDisallowed(Event, frozen=True, tag="claim_disallowed"):
    is_answer = True

    who: str
    claim: str
    commitment: Commitment  # what is left


class ClaimsAllowed(Event, frozen=True, tag="claims_allowed"):
    pass


class EffortPaid(Event, frozen=True, tag="effort_paid"):
    who: str
    effort: Effort
    price: int = 1


class DiceCalled(Event, frozen=True, tag="dice_called"):
    pass


class Settled(Event, frozen=True, tag="settled"):
    """`faces` and `successes` have an entry for each participant."""

    faces: tuple[tuple[int, ...], ...]
    successes: tuple[int, ...]
    winners: tuple[str, ...]
    on_talents: bool = False


class Refreshed(Event, frozen=True, tag="refreshed"):
    who: str
    amount: int


class Moved(Event, frozen=True, tag="moved"):
    who: str
    rung: int
    scale: Scale = Scale(8, 2)


class Recentred(Event, frozen=True, tag="recentred"):
    who: str
    rung: int
    paid: int
    scale: Scale = Scale(8, 2)


class Rested(Event, frozen=True, tag="rested"):
    pass
