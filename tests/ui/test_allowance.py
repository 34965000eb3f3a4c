"""Fine work is spread over frames, and ends in the same picture."""

import pytest

from game.app import frames
from game.ui.scenes.scene import Scene
from game.ui.toolkit import Box, allowance, theme
from game.ui.toolkit.caches import forget_pictures
from game.ui.toolkit.dice import IVORY
from game.ui.toolkit.drawings import Drawing


class Crowded(Scene):
    def draw(self, ui):
        ui.backdrop(theme.FELT)
        for number in range(3):
            ui.drawing(Drawing("john/purse"), Box(600 * number, 40, 600 + number * 9, 600))
            ui.die(Box(300 * number, 700, 200, 200), 6, number + 1, IVORY)


@pytest.mark.parametrize(("seconds", "count"), [(1e-9, 6), (60, 1)])
def test_rough_art_gives_way_to_fine_art(drive, monkeypatch, seconds, count):
    ui = drive()
    ui.shell.push(Crowded(ui.shell))
    fine = ui.settle().pixels()
    monkeypatch.setattr(allowance, "_SECONDS", seconds)
    forget_pictures()
    ui.shell.redraw()
    seen = []
    while ui.shell.is_stale or ui.app.frames.is_moving:
        ui.app.step(0)
        seen.append(ui.pixels())
    assert len(set(seen)) >= count - 1 and len(seen) <= count + 1
    assert seen[-1] == fine and (seen[0] == fine) is (count == 1)


@pytest.mark.sweep
def test_a_very_large_window_paints_faces_between_frames_and_ends_the_same(drive, monkeypatch):
    ui = drive((3840, 2160)).play("ladder").settle()
    with monkeypatch.context() as roomy:
        roomy.setattr(frames, "_LARGE_HEIGHT", 9999)
        forget_pictures()
        ui.shell.redraw()
        fine = ui.settle().pixels()
    forget_pictures()
    ui.shell.redraw()
    ui.app.step(0)
    assert ui.shell.motion.allowance.owed and ui.pixels() != fine
    assert ui.settle().pixels() == fine
