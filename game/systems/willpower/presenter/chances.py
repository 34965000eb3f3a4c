"""The odds of a check or a contest, in words."""

from functools import cache

from game.presentation.forecast import Chance, chance
from game.presentation.headline import Tone
from game.rules.willpower import odds, words
from game.rules.willpower.odds import DIE, SUCCESSES, Outcome
from game.rules.willpower.view import Side


def tone_of(outcome: Outcome) -> Tone:
    return "good" if outcome in SUCCESSES else "bad"


@cache
def outcome_chances(bonus: int) -> tuple[Chance, ...]:
    """Worst first. `bonus` is the modifier plus the spend."""
    shares = odds.check_odds(bonus).items()
    return tuple(chance(words.OUTCOME_NAMES[each], share, tone_of(each)) for each, share in shares)


@cache
def win_chance(bonus: int, rival_bonus: int) -> Chance:
    return chance("Win", odds.contest_odds(bonus, rival_bonus).win)


def throw_line(side: Side) -> str:
    return f"d{DIE}{words.terms(side)}"
