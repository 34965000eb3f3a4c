"""Fine work is spread over frames, and ends in the same picture."""

import pygame
import pytest

from game.app import frames
from game.ui.scenes.scene import Scene
from game.ui.toolkit import Box, allowance, artworks, background, theme
from game.ui.toolkit.caches import forget_pictures
from game.ui.toolkit.dice import IVORY
from game.ui.toolkit.drawings import Drawing


class Crowded(Scene):
    def draw(self, ui):
        ui.backdrop(theme.FELT)
        for number in range(3):
            ui.drawing(Drawing("john/purse"), Box(600 * number, 40, 600 + number * 9, 600))
            ui.die(Box(300 * number, 700, 200, 200), 6, number + 1, IVORY)


@pytest.mark.parametrize(("seconds", "is_rough"), [(1e-9, True), (60, False)])
def test_rough_art_gives_way_to_fine_art(drive, monkeypatch, seconds, is_rough):
    ui = drive()
    ui.shell.push(Crowded(ui.shell))
    fine = ui.settle().pixels()
    monkeypatch.setattr(allowance, "_SECONDS", seconds)
    forget_pictures()
    ui.shell.redraw()
    ui.app.step(0)
    assert (ui.pixels() != fine) is is_rough
    assert ui.wait(0).pixels() == fine


class Purses(Scene):
    """Each is too large to paint within a frame."""

    def __init__(self, shell, sides):
        super().__init__(shell)
        self.sides = sides

    def draw(self, ui):
        ui.backdrop(theme.FELT)
        for side in self.sides:
            ui.drawing(Drawing("john/purse"), Box(0, 0, side, side))


def test_coarse_art_covers_what_the_fine_will(drive):
    ui = drive()
    forget_pictures()
    ui.shell.push(Purses(ui.shell, [1000]))
    ui.app.step(0)
    coarse = ui.app.window.get_surface().copy()
    fine = ui.wait(0).app.window.get_surface()
    alike = pygame.transform.threshold(None, coarse, None, (12, 12, 12), None, 0, fine)
    assert 0.97 < alike / (fine.width * fine.height) < 1


def test_art_is_kept_within_bounds_but_never_dropped_while_in_use(drive, monkeypatch):
    monkeypatch.setattr(artworks, "_BUDGET", 600_000)
    ui = drive()
    ui.shell.push(scene := Purses(ui.shell, [1000, 1010, 1020]))
    ui.wait(0).shell.redraw()
    ui.app.step(0)
    assert artworks.ARTWORKS.pixels_kept > 900_000 and not background.wait()
    scene.sides = [1000]
    ui.shell.redraw()
    ui.app.step(0)
    assert artworks.ARTWORKS.pixels_kept <= 600_000 and not background.wait()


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
