"""A move on the largest map against one on a bare grid, with the TV on. It fails if it misses."""

import json
import subprocess
import sys
from base64 import b64encode

import pytest

from tests.benchmarks.test_pictures import photo
from tests.systems.willpower.maps import points, vtt_file


@pytest.mark.parametrize("suffix", ["jpg", "png"])
def test_a_move_on_100_by_100_squares_and_50_megapixels(benchmark, report, tmp_path, suffix):
    picture = photo(tmp_path / f"map.{suffix}", (7072, 7072)).read_bytes()
    walls = [
        points(*ends, origin=(0, 0))
        for line in range(0, 100, 10)
        for along in range(0, 100, 10)
        for ends in (((line, along), (line, along + 7)), ((along, line), (along + 7, line)))
    ]
    path = vtt_file(
        tmp_path / "city.dd2vtt",
        resolution={"map_size": {"x": 100, "y": 100}},
        line_of_sight=walls,
        image=b64encode(picture).decode(),
    )
    command = [sys.executable, "-m", "tests.benchmarks.maps_probe", str(path)]
    found = json.loads(benchmark.pedantic(subprocess.check_output, (command,)).splitlines()[-1])
    empty, large, slowest = (found[key] * 1000 for key in ("empty", "large", "slowest"))
    figure = f"a mean of {large:.0f} ms against {empty:.0f} ms; slowest {slowest:.0f} ms"
    report(
        f"{figure}, in {found['megabytes']:.0f} MB",
        "twice as long, 500 MB",
        large <= 2 * empty and found["megabytes"] <= 500,
    )
