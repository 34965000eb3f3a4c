"""The ladder. Rung 0 is the centre, 2 the violent top and -2 the persuasive foot."""

from typing import Literal

Approach = Literal["violence", "persuasion"]

APPROACHES: tuple[Approach, ...] = ("violence", "persuasion")
TOP, CENTRE, FOOT = 2, 0, -2
RUNGS = tuple(range(TOP, FOOT - 1, -1))
OBSTACLE_DIE = 6

_DIRECTION = {"violence": 1, "persuasion": -1}


def die_size(rung: int, approach: Approach | None) -> int:
    """An obstacle has no approach."""
    return OBSTACLE_DIE if approach is None else 8 + 2 * rung * _DIRECTION[approach]


def after_using(rung: int, approach: Approach) -> int:
    return max(FOOT, min(TOP, rung + _DIRECTION[approach]))


def toward_centre(rung: int) -> int:
    return rung - (rung > CENTRE) + (rung < CENTRE)


def rung_name(rung: int) -> str:
    return f"d{die_size(rung, 'violence')}/d{die_size(rung, 'persuasion')}"
