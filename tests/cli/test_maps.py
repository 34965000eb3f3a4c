import json

import pytest

from game.files.errors import BadFile
from game.systems.willpower import vtt
from tests.released.surface import wills
from tests.systems.willpower.maps import DAMAGE, points, vtt_file


def pairs(*rows):
    return [[[3, row], [4, row]] for row in rows]


@pytest.mark.parametrize("suffix", [".dd2vtt", ".df2vtt", ".UVTT"])
def test_check_lists_the_squares_that_walls_and_doors_part(tmp_path, suffix):
    path = vtt_file(tmp_path / f"crypt{suffix}")
    facts = {"width": 8, "height": 6, "walls": pairs(0, 1, 3, 4, 5), "doors": pairs(2)}
    assert json.loads(wills("check", path, "--json")[1]) == facts
    assert "8 by 6 squares" in wills("check", path)[1]


def test_objects_are_walls_open_doors_are_doors_and_a_pair_with_both_is_a_wall(tmp_path):
    path = vtt_file(
        tmp_path / "crypt.dd2vtt",
        line_of_sight=[],
        objects_line_of_sight=[points((4.2, 0), (4.2, 1))],
        portals=[{"bounds": points((4, 0), (4, 2)), "closed": False}],
    )
    facts = json.loads(wills("check", path, "--json")[1])
    assert (facts["walls"], facts["doors"]) == (pairs(0), pairs(1))


@pytest.mark.parametrize(("changes", "cause"), DAMAGE)
def test_a_damaged_or_oversized_map_is_refused_by_cause(tmp_path, changes, cause):
    with pytest.raises(BadFile, match=cause):
        vtt.map_facts(vtt_file(tmp_path / "crypt.dd2vtt", **changes))


def test_a_map_that_is_cut_short_or_too_heavy_fails_the_check(tmp_path, monkeypatch):
    path = vtt_file(tmp_path / "crypt.dd2vtt")
    path.write_bytes(path.read_bytes()[:-40])
    assert wills("check", path, "--json") == (False, "")
    with pytest.raises(BadFile, match="cut short"):
        vtt.read_map(path)
    monkeypatch.setattr(vtt, "MAP_MEGABYTES", 0)
    with pytest.raises(BadFile, match="over the limit of 0 MB for a map"):
        vtt.read_map(path)
