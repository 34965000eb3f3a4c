"""Wording that the log, the screens and the phones share."""

import re
from collections.abc import Sequence

from game.rules.willpower.beliefs import DISSONANCE, Belief
from game.rules.willpower.odds import TOTALS, Outcome, Severity
from game.rules.willpower.view import Side

OUTCOME_NAMES: dict[Outcome, str] = {
    "epic_fail": "Epic fail",
    "failure": "Failure",
    "mitigated_failure": "Mitigated failure",
    "complication": "Success with complications",
    "success": "Simple success",
    "benefit": "Success with added benefits",
    "critical": "Critical success",
}
_TOTALS = (f"≤{TOTALS[0]}", *map(str, TOTALS[1:-1]), f"{TOTALS[-1]}+")
OUTCOME_TOTALS: dict[Outcome, str] = dict(zip(OUTCOME_NAMES, _TOTALS, strict=True))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def plain(number: int) -> str:
    return str(number).replace("-", "−")


Causes = Sequence[tuple[int, str]]  # the parts of a modifier, each with its words


def _one_cause(side: Side) -> Causes:
    cause = "for the belief" if side.belief else "from the GM"
    return [(side.modifier, "for the challenge" if side.challenged else cause)]


def terms(side: Side, causes: Causes | None = None) -> str:
    """What is added to the die, as in " + 2 for the belief + 1 will"."""
    added = (*(_one_cause(side) if causes is None else causes), (side.spend or 0, "will"))
    return "".join(f" {'+' if by > 0 else '−'} {abs(by)} {cause}" for by, cause in added if by)


def spelled_sum(side: Side, causes: Causes | None = None) -> str:
    """ "4 + 2 for the belief + 1 will = 7"."""
    added = terms(side, causes)
    return f"{side.faces[-1]}{added} = {plain(side.total)}" if added else f"a plain {side.total}"


def net_sum(side: Side) -> str:
    """For a modifier that may have had several causes."""
    return spelled_sum(side, [(side.modifier, "bonus" if side.modifier > 0 else "penalty")])


def score(winner: Side, loser: Side) -> str:
    return f"{plain(winner.total)} to {plain(loser.total)}"


def takes_a_wound(severity: Severity, cost: int) -> str:
    """What follows a name in the log."""
    return f" takes a {severity} wound (−{cost} will)"


def cost_of_wound_in(line: str) -> int | None:
    told = re.search(r" takes a \w+ wound \(−(\d+) will\)$", line)
    return int(told[1]) if told else None


def belief_note(belief: Belief) -> str:
    """What a sheet prints in brackets after a belief, if anything."""
    if belief.standing != "held":
        return f"refused, {signed(DISSONANCE)}" if belief.standing == "refused" else "challenged"
    return "general" if belief.general else ""


def belief_line(belief: Belief) -> str:
    note = belief_note(belief)
    return f"{belief.text} ({note})" if note else belief.text
