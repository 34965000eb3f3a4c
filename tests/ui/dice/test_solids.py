from collections import Counter
from itertools import pairwise

import pytest
from pygame import Vector3

from game.ui.toolkit.dice.rounding import rounded
from game.ui.toolkit.dice.solids import convex_solid, die_solid

SIZES = (4, 6, 8, 10, 12)


def sides(ring):
    return pairwise(ring + ring[:1])


@pytest.mark.parametrize(
    ("size", "corners", "per_face"), [(4, 4, 3), (6, 8, 4), (8, 6, 3), (10, 12, 4), (12, 20, 5)]
)
def test_each_die_is_its_usual_solid(size, corners, per_face):
    solid = die_solid(size)
    assert len(solid.corners) == corners
    assert [face.number for face in solid.faces] == list(range(1, size + 1))
    assert {len(face.corners) for face in solid.faces} == {per_face}


@pytest.mark.parametrize("size", SIZES)
def test_solids_are_closed(size):
    edges = Counter(edge for face in die_solid(size).faces for edge in sides(face.corners))
    assert all(count == edges[end, start] == 1 for (start, end), count in edges.items())


@pytest.mark.parametrize("size", SIZES)
def test_rounding_leaves_no_holes(size):
    facets = rounded(die_solid(size), 3).facets
    edges = Counter(frozenset(edge) for facet in facets for edge in sides(facet.points))
    assert set(edges.values()) == {2}


@pytest.mark.parametrize("size", SIZES)
def test_faces_are_flat_and_solids_convex(size):
    solid = die_solid(size)
    for face in solid.faces:
        for index, corner in enumerate(solid.corners):
            above = face.normal.dot(corner - face.centre)
            assert abs(above) < 1e-6 if index in face.corners else above < -0.01


@pytest.mark.parametrize("size", SIZES[1:])
def test_opposite_faces_add_up_to_one_more_than_the_size(size):
    faces = die_solid(size).faces
    for face in faces:
        opposite = [other.number for other in faces if other.normal.dot(face.normal) < -0.999]
        assert opposite == [size + 1 - face.number]


def test_any_convex_corners_make_a_solid():
    prism = [Vector3(1, 0, z).rotate_z(angle) for angle in (0, 120, 240) for z in (-1, 1)]
    assert sorted(len(face.corners) for face in convex_solid(prism).faces) == [3, 3, 4, 4, 4]
