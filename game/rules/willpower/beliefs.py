"""A belief, and what it is worth on a roll."""

from typing import Literal

from msgspec import Struct

STARTING_BELIEFS = 3
MOST_MODIFIER = 2
MOST_GENERAL = 1
DISSONANCE = -2

Standing = Literal["held", "challenged", "refused"]


class Belief(Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    general: bool = False
    standing: Standing = "held"
    offer: str = ""  # the replacement that the GM has proposed
    was: tuple[str, ...] = ()  # what it replaced, oldest first


def is_dissonant(belief: Belief | None, challenged: bool = False) -> bool:
    """Whether a roll is at −2 whatever the GM gives."""
    return belief is not None and (challenged or belief.standing == "refused")


def best_modifier(belief: Belief | None, challenged: bool = False) -> int:
    if is_dissonant(belief, challenged):
        return DISSONANCE
    return MOST_GENERAL if belief and belief.general else MOST_MODIFIER
