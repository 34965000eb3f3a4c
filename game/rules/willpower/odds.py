"""The outcome table and exact odds. Nothing here needs a state."""

from fractions import Fraction
from typing import Final, Literal, get_args

from msgspec import Struct

DIE: Final = 6
FACES = range(1, DIE + 1)
MOST_SPEND = 2
COMBAT_WILL = 5
NPC_WILL = 3

Outcome = Literal[
    "epic_fail", "failure", "mitigated_failure", "complication", "success", "benefit", "critical"
]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
SUCCESSES = OUTCOMES[3:]
TOTALS = range(2, 9)  # one for each outcome; the ends stand for all beyond them
SUCCEEDS_ON = TOTALS[-len(SUCCESSES)]

Severity = Literal["light", "medium", "heavy"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)
WILL_LOST: dict[Severity, int] = {"light": 1, "medium": 2, "heavy": 3}
UNHURT_TOTAL = 5


class ContestOdds(Struct, frozen=True):
    """For the first side, once every tie has been thrown again."""

    win: Fraction
    lose: Fraction
    tie_per_throw: Fraction


def outcome_of(total: int) -> Outcome:
    return OUTCOMES[min(max(total, TOTALS[0]), TOTALS[-1]) - TOTALS[0]]


def check_odds(modifier: int = 0, spend: int = 0) -> dict[Outcome, Fraction]:
    """All seven outcomes, worst first."""
    thrown = [outcome_of(face + modifier + spend) for face in FACES]
    return {outcome: Fraction(thrown.count(outcome), DIE) for outcome in OUTCOMES}


def success_chance(modifier: int = 0, spend: int = 0) -> Fraction:
    """The chance of a total of 5 or more."""
    odds = check_odds(modifier, spend)
    return sum((odds[outcome] for outcome in SUCCESSES), Fraction())


def contest_odds(bonus: int, other_bonus: int) -> ContestOdds:
    """A side's bonus is its modifier plus its spend."""
    margins = [ours + bonus - theirs - other_bonus for ours in FACES for theirs in FACES]
    ties = margins.count(0)
    win = Fraction(sum(margin > 0 for margin in margins), len(margins) - ties)
    return ContestOdds(win, 1 - win, Fraction(ties, len(margins)))


def harm(severity: Severity, will: int) -> tuple[int, bool]:
    """The will that a wound takes, and whether it leaves the figure out of the fight."""
    lost = min(WILL_LOST[severity], will)
    return lost, lost == will


def wound_for_margin(margin: int) -> Severity | None:
    """What the game suggests for a contest lost by this much."""
    return SEVERITIES[min(margin, len(SEVERITIES)) - 1] if margin > 0 else None


def wound_for_total(total: int) -> Severity | None:
    return wound_for_margin(UNHURT_TOTAL - total)
