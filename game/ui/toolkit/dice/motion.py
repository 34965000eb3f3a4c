"""Where a thrown die is, and how it is turned, at each moment of its throw."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect, Vector2, Vector3
from pygame.math import smoothstep

from game.ui.toolkit.dice.solids import Face, die_solid

THROW_SECONDS = 0.95
LANDINGS = (0.22, 0.50, 0.70, 0.82)  # the moments at which the die strikes the felt
_DROP = 0.8  # in radii
_UPRIGHT = Vector3(0, 0, 1)
_RUN = 1.6  # in radii, on an open table

# Degrees of lean at rest, and the direction of the side that the lean reveals.
# The sharper the solid, the further it must lean before it stops looking flat.
_LEANS = {4: (34, 28), 6: (22, -42), 8: (10, -40), 10: (8, -60), 12: (8, -40)}


class Pose(NamedTuple):
    """A die in space. Lengths are in radii, from the place where it comes to rest."""

    axes: tuple[Vector3, Vector3, Vector3]  # the viewer's x, y and z in the die's own space
    ground: Vector2  # the point of the table beneath it, with y down as on a screen
    height: float
    settled: float  # 0 while any face may come up, 1 when the result stands out fully

    @property
    def zoom(self) -> float:
        """How much larger the die looks for being nearer the viewer."""
        return 1 + 0.16 * self.height

    def seen(self, vector: Vector3) -> Vector3:
        """A vector of the die's own space as the viewer sees it."""
        x, y, z = self.axes
        return Vector3(x.dot(vector), y.dot(vector), z.dot(vector))


class _Throw(NamedTuple):
    """What sets one die's way apart from another's. Angles are in degrees."""

    pace: float
    heading: Vector2
    lean_axis: Vector3
    twist: float
    spin: float
    roll_axis: Vector3
    roll: float


@lru_cache(maxsize=256)
def _throw(size: int, variation: int) -> _Throw:
    heading = Vector2(1, 0).rotate(18 + 16 * _wobble(variation, 3))
    return _Throw(
        pace=1 + 0.12 * _wobble(variation, 2),
        heading=heading,
        lean_axis=Vector3(0, 1, 0).rotate_z(_LEANS[size][1] + 14 * _wobble(variation, 7)),
        twist=9 * _wobble(variation, 11),
        spin=220 * _wobble(variation, 13),
        roll_axis=Vector3(heading.y, heading.x, 0).rotate_z(25 * _wobble(variation, 17)),
        roll=640 + 130 * _wobble(variation, 5),
    )


def pose_at(size: int, face: int, progress: float, variation: int) -> Pose:
    """The pose `progress` of the way through a throw that ends with `face` uppermost."""
    faces = die_solid(size).faces
    if not 1 <= face <= size:
        raise ValueError(f"A d{size} has no face {face}.")
    throw = _throw(size, variation)
    time = min(max(progress, 0.0), 1.0) ** throw.pace
    left = 1 - time
    rock = 9 * math.sin(left * 26) * smoothstep(0, 1, left / 0.3)
    turns = [
        (throw.lean_axis, -_LEANS[size][0]),
        (_UPRIGHT, throw.twist + throw.spin * left**2.5),
        (throw.roll_axis, -throw.roll * left**2.2 - rock),
    ]
    return Pose(
        axes=_viewer_axes(faces[face - 1], turns),
        ground=throw.heading * -_RUN * left**2,
        height=_height(time),
        settled=smoothstep(0, 1, (time - 0.62) / 0.33),
    )


def rebounded(rest: Vector2, pose: Pose, radius: float, walls: Rect) -> Vector2:
    """The point beneath a die that runs the length of a tray, and comes back off its walls."""
    free = rest + pose.ground * (walls.width / _RUN)
    room = walls.inflate(-2 * radius, -2 * radius)
    if room.collidepoint(free):
        return free
    return Vector2(
        _folded(free.x, min(room.left, rest.x), max(room.right, rest.x)),
        _folded(free.y, min(room.top, rest.y), max(room.bottom, rest.y)),
    )


def _folded(at: float, low: float, high: float) -> float:
    span = high - low
    return high - abs((at - low) % (2 * span) - span) if span else low


def _wobble(variation: int, prime: int) -> float:
    """A fixed number in -1..1. Multiples of a square root scatter well and never repeat."""
    return (variation * math.sqrt(prime) + 0.5) % 1 * 2 - 1


def _viewer_axes(top: Face, turns: list[tuple[Vector3, float]]) -> tuple[Vector3, Vector3, Vector3]:
    def undo(vector: Vector3) -> Vector3:
        for axis, degrees in reversed(turns):
            vector = vector.rotate(-degrees, axis)
        return top.right * vector.x + top.up * vector.y + top.normal * vector.z

    x, y = undo(Vector3(1, 0, 0)), undo(Vector3(0, 1, 0))
    return x, y, x.cross(y)


def _height(time: float) -> float:
    """Free flight between landings; the throw starts at the top of the first arc."""
    gravity = _DROP / LANDINGS[0] ** 2
    for take_off, landing in pairwise((-LANDINGS[0], *LANDINGS)):
        if time < landing:
            return gravity * (time - take_off) * (landing - time)
    return 0.0
