"""Numbered convex solids, each built from its corners alone.

Space is right-handed: x runs right, y up and z towards the viewer.
"""

import math
from collections.abc import Sequence
from functools import cache
from itertools import combinations, product

from msgspec import Struct
from pygame import Vector3

TOLERANCE = 1e-5


class Face(Struct, frozen=True):
    """A flat side. Its number is written at `centre`, in a circle of radius `room`."""

    number: int
    corners: tuple[int, ...]  # indices into the solid's corners, anticlockwise from outside
    normal: Vector3
    right: Vector3
    up: Vector3
    centre: Vector3
    room: float


class Solid(Struct, frozen=True, eq=False):
    """A convex polyhedron about the origin, with its faces in order of number."""

    corners: tuple[Vector3, ...]
    faces: tuple[Face, ...]


def convex_solid(corners: Sequence[Vector3], reach: float = 1.0) -> Solid:
    """The hull of `corners`, scaled so that the farthest lies `reach` from the origin."""
    scale = reach / max(corner.length() for corner in corners)
    scaled = tuple(corner * scale for corner in corners)
    normals = _in_number_order(_hull_normals(scaled))
    return Solid(scaled, tuple(_face(n, normal, scaled) for n, normal in enumerate(normals, 1)))


@cache
def die_solid(size: int) -> Solid:
    """The die with `size` faces. Pointed dice reach further, so that all look like one set."""
    cube = [Vector3(signs) for signs in product((1, -1), repeat=3)]
    match size:
        case 4:
            return convex_solid([c for c in cube if c.x * c.y * c.z > 0], 1.1)
        case 6:
            return convex_solid(cube, 0.93)
        case 8:
            return convex_solid(_on_each_axis(1, 0, 0) + _on_each_axis(-1, 0, 0), 1.0)
        case 10:
            return convex_solid(_trapezohedron(), 0.95)
        case 12:
            phi = (1 + math.sqrt(5)) / 2
            for y, z in product((1 / phi, -1 / phi), (phi, -phi)):
                cube += _on_each_axis(0, y, z)
            return convex_solid(cube, 0.9)
    raise ValueError(f"There is no d{size} to draw: dice have 4, 6, 8, 10 or 12 faces.")


def anticlockwise(points: Sequence[Vector3], axis: Vector3) -> list[int]:
    """The indices of `points` in order around `axis`, seen from its tip."""
    middle = sum(points, Vector3()) / len(points)
    across = axis.cross(points[0] - middle)
    along = across.cross(axis)
    return sorted(
        range(len(points)),
        key=lambda i: math.atan2((points[i] - middle).dot(across), (points[i] - middle).dot(along)),
    )


def _on_each_axis(x: float, y: float, z: float) -> list[Vector3]:
    return [Vector3(x, y, z), Vector3(y, z, x), Vector3(z, x, y)]


def _trapezohedron() -> list[Vector3]:
    # Only at this height of the zigzag waist do the four corners of a kite share a plane.
    waist = math.tan(math.radians(18)) ** 2
    ring = [Vector3(1, 0, waist * (-1) ** i).rotate_z(36 * i) for i in range(10)]
    return [*ring, Vector3(0, 0, 1), Vector3(0, 0, -1)]


def _hull_normals(corners: Sequence[Vector3]) -> list[Vector3]:
    normals: list[Vector3] = []
    for a, b, c in combinations(corners, 3):
        normal = (b - a).cross(c - a).normalize()
        if normal.dot(a) < 0:
            normal = -normal
        outermost = all(normal.dot(corner - a) < TOLERANCE for corner in corners)
        if outermost and all(normal.distance_to(known) > TOLERANCE for known in normals):
            normals.append(normal)
    return normals


def _in_number_order(normals: list[Vector3]) -> list[Vector3]:
    """Put opposite faces at opposite ends, so that their numbers always add up alike."""
    low: list[Vector3] = []
    high: list[Vector3] = []
    while normals:
        low.append(normals.pop(0))
        if normals:
            normals.sort(key=low[-1].dot, reverse=True)
            high.insert(0, normals.pop())
    return low + high


def _face(number: int, normal: Vector3, corners: Sequence[Vector3]) -> Face:
    height = max(normal.dot(corner) for corner in corners)
    on_face = [i for i, corner in enumerate(corners) if normal.dot(corner) > height - TOLERANCE]
    ring = tuple(on_face[i] for i in anticlockwise([corners[i] for i in on_face], normal))
    outline = [corners[i] for i in ring]
    middle = sum(outline, Vector3()) / len(outline)
    top = max(outline, key=lambda corner: round(corner.distance_to(middle), 5))
    if any((2 * middle - top).distance_to(corner) < TOLERANCE for corner in outline):
        top = (outline[0] + outline[1]) / 2  # a square stands on a side, not on a corner
    up = (top - middle).normalize()
    sides = list(zip(outline, outline[1:] + outline[:1], strict=True))

    def room_at(point: Vector3) -> float:
        return min(normal.cross(b - a).normalize().dot(point - a) for a, b in sides)

    centre = max((middle + up * step / 50 for step in range(-10, 11)), key=room_at)
    return Face(number, ring, normal, up.cross(normal), up, centre, room_at(centre))
