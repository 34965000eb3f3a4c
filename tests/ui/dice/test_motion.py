from itertools import pairwise

import pytest

from game.ui.toolkit.dice.motion import pose_at
from game.ui.toolkit.dice.solids import die_solid

SIZES = (4, 6, 8, 10, 12)


def distance(one, other):
    turned = max(a.distance_to(b) for a, b in zip(one.axes, other.axes, strict=True))
    return max(turned, one.ground.distance_to(other.ground), abs(one.height - other.height))


@pytest.mark.parametrize("size", SIZES)
def test_the_result_rests_uppermost_and_upright(size):
    faces = die_solid(size).faces
    for result in faces:
        for variation in range(40):
            pose = pose_at(size, result.number, 1.0, variation)
            assert max(faces, key=lambda face: pose.seen(face.normal).z) is result
            assert pose.seen(result.normal).z > 0.8
            up = pose.seen(result.up)
            assert abs(up.x) < 0.35 * up.y
            assert (pose.ground.length(), pose.height) == (0, 0)


def test_a_resting_d4_shows_a_second_face():
    for variation in range(40):
        pose = pose_at(4, 1, 1.0, variation)
        assert max(pose.seen(face.normal).z for face in die_solid(4).faces[1:]) > 0.15


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("variation", range(4))
def test_a_throw_stays_near_bounces_and_eases_to_rest(size, variation):
    poses = [pose_at(size, 3, step / 500, variation) for step in range(501)]
    steps = [distance(*pair) for pair in pairwise(poses)]
    assert 0.02 < max(steps) < 0.15
    assert steps[-1] < 0.0005
    assert max(pose.ground.length() for pose in poses) <= 2
    climbing = [after.height > before.height for before, after in pairwise(poses)]
    assert list(pairwise(climbing)).count((False, True)) == 3


def test_neighbouring_dice_tumble_differently():
    poses = [pose_at(6, 3, 0.2, variation) for variation in range(12)]
    assert min(distance(*pair) for pair in pairwise(poses)) > 0.2
