"""The numbers of the game, which screens and bots may use without seeing a state."""

from fractions import Fraction
from typing import Final

DIE: Final = 6
MOST_VOICES = 12
SLEEP_WILL = 1
WILL_BY_SKILLS = {2: 10, 3: 7}


def needed(skilled: bool) -> int:
    return 3 if skilled else 6


def certain_spend(skilled: bool) -> int:
    """The spend at which even a 1 would do, so no die is thrown."""
    return needed(skilled) - 1


def success_chance(skilled: bool, spend: int) -> Fraction:
    return Fraction(sum(face + spend >= needed(skilled) for face in range(1, DIE + 1)), DIE)
