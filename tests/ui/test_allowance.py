"""Fine work is spread over frames, and ends in the same picture."""

import pytest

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


@pytest.mark.parametrize(("seconds", "frames"), [(1e-9, 6), (60, 1)])
def test_rough_art_gives_way_to_fine_art(drive, monkeypatch, seconds, frames):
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
    assert len(set(seen)) >= frames - 1 and len(seen) <= frames + 1
    assert seen[-1] == fine and (seen[0] == fine) is (frames == 1)
