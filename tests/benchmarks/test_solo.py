import subprocess
import sys
import time

import pytest

from game.systems.solo import every_shipped_adventure
from tests.app.adventures.playing import with_packs_read
from tests.story.large import ARENA, fight_on, rooms, wrong_ids
from tests.story.playthrough import begin, play_through
from tests.story.samples import loaded
from tests.story.trials import unreached, wins_against_random


@pytest.mark.parametrize(
    "adventure", every_shipped_adventure(), ids=lambda adventure: adventure.title
)
def test_a_thousand_playthroughs_end_and_reach_everything(benchmark, adventure):
    runs = benchmark.pedantic(lambda: [play_through(adventure, seed) for seed in range(1000)])
    assert unreached(adventure, runs) == set()


def test_a_thinking_bot_wins_two_fifths_of_two_thousand_games(benchmark):
    share = benchmark.pedantic(wins_against_random, ("schemer", 2000))
    benchmark.extra_info["share won"] = share
    assert share >= 0.4


@pytest.mark.parametrize(("count", "most"), [(13, 1), (700, 2), (7000, 10)])
def test_checking_rooms_with_a_flag_each(benchmark, report, tmp_path, count, most):
    benchmark.pedantic(loaded, (tmp_path, rooms(count)))
    report(f"{benchmark.stats.stats.median:.2f} s", f"{most} s")
    assert benchmark.stats.stats.median < most


def test_the_mistakes_of_the_largest_pack(benchmark, report, tmp_path):
    (tmp_path / "pack.toml").write_text(wrong_ids(2_000_000), encoding="utf-8")
    command = [sys.executable, "-m", "game", "check", tmp_path / "pack.toml"]
    done = benchmark.pedantic(subprocess.run, (command,), {"capture_output": True}, rounds=3)
    report(f"{benchmark.stats.stats.median:.2f} s", "3 s")
    assert b"room_1" in done.stderr + done.stdout
    assert benchmark.stats.stats.median < 3


def test_play_alone_opens_beside_the_largest_pack(benchmark, report, drive, tmp_path, monkeypatch):
    monkeypatch.setenv("WILLS_HOME", str(tmp_path))
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "pack.toml").write_text(rooms(7000), encoding="utf-8")
    ui = drive()
    benchmark.pedantic(ui.press, ("A", "Up"))
    report(f"{benchmark.stats.stats.median:.2f} s", "1 s")
    assert ui.sees("Reading pack.toml")
    with_packs_read(ui)
    assert benchmark.stats.stats.median < 1


def test_a_looping_adventure_costs_the_same_each_lap(benchmark, report, tmp_path):
    referee = begin(loaded(tmp_path, ARENA), 1, path=tmp_path / "game.wills")

    def cost_of(laps):
        size, start = referee.table.path.stat().st_size, time.process_time()
        fight_on(referee, laps)
        return referee.table.path.stat().st_size - size, time.process_time() - start

    first, _, last = benchmark.pedantic(lambda: [cost_of(laps) for laps in (100, 700, 100)])
    size, slower = referee.table.path.stat().st_size, last[1] / first[1]
    report(f"{first[0] / 1e6:.2f} MB at 100, {size / 1e6:.2f} MB at 900; {slower:.1f}x", "1.5x")
    assert last[0] < first[0] * 1.05
    assert slower < 1.5
