"""The numbers of the game, which screens and bots may use without seeing a state."""

from fractions import Fraction
from typing import Final

from game.rules.john.house_rules import JohnRules

DIE: Final = 6
MOST_VOICES = 12
SLEEP_WILL = 1
SKILL_COUNTS = (2, 3)
THIRD_SKILL_COSTS = 3
AUTHORS_RULES = JohnRules()


def starting_will(skills: int, rules: JohnRules = AUTHORS_RULES) -> int:
    return rules.starting_will - THIRD_SKILL_COSTS * (skills > min(SKILL_COUNTS))


def needed(skilled: bool, rules: JohnRules = AUTHORS_RULES) -> int:
    return rules.skilled_on if skilled else rules.unskilled_on


def certain_spend(skilled: bool, rules: JohnRules = AUTHORS_RULES) -> int:
    """The spend at which even a 1 would do, so no die is thrown."""
    return needed(skilled, rules) - 1


def success_chance(skilled: bool, spend: int, rules: JohnRules = AUTHORS_RULES) -> Fraction:
    target = needed(skilled, rules)
    return Fraction(sum(face + spend >= target for face in range(1, DIE + 1)), DIE)
