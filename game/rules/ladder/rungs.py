"""The ladder. Rung 0 is the centre, 2 the violent top and -2 the persuasive foot."""

from typing import Literal

from msgspec import Struct

Approach = Literal["violence", "persuasion"]

APPROACHES: tuple[Approach, ...] = ("violence", "persuasion")
TOP, CENTRE, FOOT = 2, 0, -2
RUNGS = tuple(range(TOP, FOOT - 1, -1))
SAVED_RUNGS = range(-2, 3)  # every rung that a save may hold, so it only grows
OBSTACLE_DIE = 6

_DIRECTION = {"violence": 1, "persuasion": -1}


class Scale(Struct, frozen=True):
    centre: int  # the die on the centre rung
    step: int  # the faces that a rung adds or takes

    def die(self, rung: int, approach: Approach) -> int:
        return self.centre + self.step * rung * _DIRECTION[approach]

    def name(self, rung: int) -> str:
        return "/".join(f"d{self.die(rung, approach)}" for approach in APPROACHES)


SCALE = Scale(centre=8, step=2)
DIE_SIZES = sorted(SCALE.die(rung, "violence") for rung in RUNGS)


def die_size(rung: int, approach: Approach | None) -> int:
    """An obstacle has no approach."""
    return OBSTACLE_DIE if approach is None else SCALE.die(rung, approach)


def after_using(rung: int, approach: Approach) -> int:
    return max(FOOT, min(TOP, rung + _DIRECTION[approach]))


def toward_centre(rung: int) -> int:
    return rung - (rung > CENTRE) + (rung < CENTRE)


def step_refusal(label: str, rung: int, will: int, cost: int) -> str:
    if rung == CENTRE:
        return f"{label} is already at the centre."
    return f"A step toward the centre costs {cost} will." if will < cost else ""


def rung_name(rung: int) -> str:
    return SCALE.name(rung)
