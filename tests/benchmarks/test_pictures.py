"""Turns of the loop while large pictures are read and shown. Each fails if it misses."""

import time

import pygame
from PIL import Image

from game.table.live import PICTURE
from game.ui.toolkit.pictures import PICTURES
from tests.table.saves import copied
from tests.ui.test_pictures import Gallery

FULL_HD = (1920, 1080)


def photo(path, size):
    grain = Image.effect_noise((size[0] // 8, size[1] // 8), 60).convert("RGB")
    grain.resize(size).save(path)
    return path


def turn(ui):
    began = time.perf_counter()
    ui.app.step(1 / 30)
    return (time.perf_counter() - began) * 1000


def turns_until_shown(ui, path, kind):
    ui.post(pygame.DROPFILE, file=str(path))
    turns = [turn(ui)]
    while not (ui.table.latest_note(kind) and PICTURES.on_screen):
        assert len(turns) < 1000
        time.sleep(1 / 30)
        turns.append(turn(ui))
    return turns


def test_the_slowest_frame_while_a_12_megapixel_photo_is_dropped(
    benchmark, report, drive, tmp_path
):
    ui = drive(FULL_HD).drop(copied("john", tmp_path / "night.wills")).settle()
    dropped = photo(tmp_path / "photo.jpg", (4000, 3000))
    turns = benchmark.pedantic(turns_until_shown, (ui, dropped, PICTURE))
    report(f"{max(turns):.0f} ms, shown after {benchmark.stats.stats.max:.1f} s", "100 ms")
    assert max(turns) < 100


def test_a_frame_with_five_pictures(benchmark, report, drive, tmp_path):
    ui = drive(FULL_HD)
    ui.shell.push(Gallery(ui.shell, [photo(tmp_path / f"{n}.jpg", (2000, 1500)) for n in range(5)]))
    ui.wait(0)
    benchmark.pedantic(lambda: ui.app.step(0), setup=ui.shell.redraw, rounds=100)
    report(f"{benchmark.stats.stats.median * 1000:.1f} ms", "8 ms")
    assert benchmark.stats.stats.median < 0.008
