"""A solid with its edges and corners rounded off, as a mesh of flat facets."""

from functools import cache
from itertools import combinations, pairwise

from msgspec import Struct
from pygame import Vector3

from game.ui.toolkit.dice.solids import Face, Solid, anticlockwise

ROUNDING = 0.075  # the radius of an edge, in die radii


class Facet(Struct, frozen=True):
    """A patch of the surface: a whole face, or (with no `face`) a sliver of an edge or corner."""

    points: tuple[int, ...]
    normal: Vector3
    face: Face | None = None


class Mesh(Struct, frozen=True):
    """Facets index into `points`. Faces come last, so that they are painted over the slivers."""

    points: tuple[Vector3, ...]
    facets: tuple[Facet, ...]


@cache
def rounded(solid: Solid, steps: int) -> Mesh:
    """Roll a ball over `solid`. Each edge becomes `steps` strips."""
    indices: dict[tuple[float, ...], int] = {}

    def facet(*spots: tuple[int, Vector3], face: Face | None = None) -> Facet:
        points = (solid.corners[corner] + outward * ROUNDING for corner, outward in spots)
        keys = (tuple(round(part, 6) for part in point) for point in points)
        normal = sum((outward for _, outward in spots), Vector3()).normalize()
        return Facet(tuple(indices.setdefault(key, len(indices)) for key in keys), normal, face)

    facets = []
    for corner, position in enumerate(solid.corners):
        meeting = [face for face in solid.faces if corner in face.corners]
        order = anticlockwise([face.normal for face in meeting], position.normalize())
        for patch in _corner_patches([meeting[i] for i in order], steps):
            facets.append(facet(*((corner, outward) for outward in patch)))
    for one, other in combinations(solid.faces, 2):
        shared = sorted(set(one.corners) & set(other.corners))
        if len(shared) == 2:
            start, end = shared
            for a, b in pairwise(_arc(one.normal, other.normal, steps)):
                facets.append(facet((start, a), (end, a), (end, b), (start, b)))
    for face in solid.faces:
        facets.append(facet(*((i, face.normal) for i in face.corners), face=face))
    return Mesh(tuple(Vector3(key) for key in indices), tuple(facets))


def _arc(start: Vector3, end: Vector3, steps: int) -> list[Vector3]:
    return [start.slerp(end, step / steps) for step in range(steps + 1)]


def _corner_patches(meeting: list[Face], steps: int) -> list[list[Vector3]]:
    normals = [face.normal for face in meeting]
    rim = [n for a, b in pairwise(normals + normals[:1]) for n in _arc(a, b, steps)[:-1]]
    tip = sum(normals, Vector3()).normalize()
    inner = [normal.slerp(tip, 0.6) for normal in rim]
    return [inner, *([rim[i - 1], rim[i], inner[i], inner[i - 1]] for i in range(len(rim)))]
