"""Whole turns of the loop, drawn to memory, each beside the release's in the same run."""

import json
import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path

import pygame
import pytest

from game.ui.scenes.curtain import GUARD_SECONDS
from game.ui.toolkit.caches import forget_pictures
from tests.benchmarks import probe
from tests.benchmarks.games import p95_ms
from tests.games import SYSTEM_KEYS

CHECKOUT = Path(__file__).parents[2]
RELEASE = "6c67163"
ROUNDS = 3


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    done = subprocess.run(["git", "archive", RELEASE], cwd=CHECKOUT, capture_output=True)
    if done.returncode:
        pytest.skip(f"needs a clone that has commit {RELEASE}")
    folder = tmp_path_factory.mktemp("release")
    with tarfile.open(fileobj=BytesIO(done.stdout)) as archive:
        archive.extractall(folder, filter="data")
    return folder


def frames_in(checkout, words):
    command = [sys.executable, probe.__file__, *words]
    env = {**os.environ, "PYTHONPATH": str(checkout)}
    done = subprocess.run(command, cwd=checkout, env=env, capture_output=True, check=True)
    return json.loads(done.stdout.splitlines()[-1])


def side_by_side(benchmark, release, *words):
    """Ours and the release's, by turns. Each frame's quickest round leaves out the host's noise."""
    ours, theirs = [], []

    def one_round():
        ours.append(frames_in(CHECKOUT, words))
        theirs.append(frames_in(release, words))

    benchmark.pedantic(one_round, rounds=ROUNDS)
    return (list(map(min, *rounds)) for rounds in (ours, theirs))


@pytest.mark.parametrize("game", ["john", "ladder"])
@pytest.mark.parametrize("screens", probe.SIZES)
def test_a_frame_with_twelve_dice_tumbling(benchmark, report, release, game, screens):
    ours, theirs = map(p95_ms, side_by_side(benchmark, release, "dice", screens, game))
    report(f"{ours} ms against {theirs} ms", "1.15 times", ours <= 1.15 * theirs)


@pytest.mark.parametrize(("screens", "share"), [("1080p", 1.15), ("4K", 1 / 3)])
def test_the_longest_frame_of_an_evening(benchmark, report, release, screens, share):
    ours, theirs = (
        1000 * max(each) for each in side_by_side(benchmark, release, "evening", screens)
    )
    report(f"{ours:.0f} ms against {theirs:.0f} ms", f"{share:.2f} times", ours <= share * theirs)


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_from_a_key_to_its_first_frame(benchmark, report, drive, system):
    """In a new window, so most screens are drawn for the first time. Autosave is on."""
    waits = []

    def play():
        forget_pictures()
        ui = drive((1920, 1080)).play(system)
        for _ in range(30):  # a second's look at the table
            ui.wait(1 / 30)
        for key in f"{probe.KEYS[system]} {probe.SHARED_KEYS}".split():
            ui.settle().wait(GUARD_SECONDS)
            assert ui.is_covered is (key == "lift"), key
            ui.post(pygame.KEYUP, key=ui.key_down("Space" if key == "lift" else key), mod=0)
            waits.append(probe.frame(ui, 0))

    benchmark.pedantic(play, rounds=5)
    report(
        f"{p95_ms(waits)} ms, the slowest {max(waits) * 1000:.0f} ms", "50 ms", p95_ms(waits) <= 50
    )
