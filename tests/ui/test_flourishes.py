"""Transitions, blinks and weather: they end, they rest, and they give nothing away."""

import pygame
import pytest

from game.table.live import LiveTable
from game.ui.scenes.scene import Scene
from game.ui.toolkit import Box, Command, theme
from game.ui.toolkit.geometry import PAGE
from game.ui.toolkit.idle import LIVELY_SECONDS
from game.ui.toolkit.kept_layer import KeptLayer
from tests.rules.john.games import do, playing

CARD = Box(200, 200, 900, 600)


class Snowy(Scene):
    """Counts the times that it is drawn, and that somebody in it blinks."""

    draws = blinks = 0

    def draw(self, ui):
        self.draws += 1
        self.blinks += ui.motion.idle.is_blinking(0)
        ui.backdrop(theme.FELT)
        ui.weather("snow", PAGE)
        ui.fill(CARD, theme.INK)
        ui.shortcut(Command("Nothing", lambda: None, "N"))


@pytest.fixture
def lively(drive):
    return drive((640, 360), flourishes=True)


def snowing(ui):
    ui.shell.push(Snowy(ui.shell))
    return ui.wait(0).settle().shell.top


def test_a_curtain_falls_at_once_and_rises_in_a_moment(lively, drive):
    def frames(ui):
        curtain = ui.open_game(playing(kind=LiveTable)).settle().press("G").pixels()
        rising, risen = ui.lift().pixels(), ui.wait(0.3).pixels()
        return curtain, rising, risen, ui.press("Enter").pixels()

    staged, plain = frames(lively), frames(drive((640, 360)))
    assert [each == other for each, other in zip(staged, plain, strict=True)] == [1, 0, 1, 1]


class Layered(Scene):
    """Paints in the ways that could go round its canvas's clip."""

    def __init__(self, shell):
        super().__init__(shell)
        self.layer = KeptLayer()

    def draw(self, ui):
        ui.backdrop(theme.FELT)
        ui.part(PAGE.cut_bottom(200)[0]).fill(theme.RED)
        ui.dim(Box(0, 650, 200, 100))
        top = PAGE.cut_top(600)[0]
        self.layer.draw(ui, top, 0, lambda: ui.fill(top, theme.GOLD))


def test_the_old_frame_slides_whole_off_the_new_scene(lively):
    def strip(picture, left, width):
        return pygame.image.tobytes(picture.subsurface(left, 0, width, 360), "RGB")

    window = lively.settle().app.window.get_surface()
    old = window.copy()
    lively.shell.push(Layered(lively.shell))
    first, second = (lively.wait(seconds) and window.copy() for seconds in (0, 0.05))
    lively.settle()
    edges = []
    for frame in (first, second):
        [edge] = [x for x in range(100, 640) if strip(frame, 0, x) == strip(old, 640 - x, x)]
        assert strip(frame, edge + 4, 636 - edge) == strip(window, edge + 4, 636 - edge)
        edges.append(edge)
    assert edges[0] > edges[1]
    assert window.get_at((5, 5))[:3] == theme.GOLD


def test_a_key_ends_a_transition_and_still_does_its_job(lively):
    lively.press("1").press("Enter")
    assert lively.view().phase == "setup"


def test_weather_and_blinks_rest_half_a_minute_after_the_last_input(lively):
    scene, frames = snowing(lively), set()
    for _ in range(LIVELY_SECONDS * 10):
        frames.add(lively.wait(0.1).pixels())
    assert len(frames) > 250 and 0 < scene.blinks < scene.draws < 15
    shown = lively.wait(1).app.frames.shown
    assert lively.wait(1).wait(1).app.frames.shown == shown
    assert lively.press("N").pixels() != lively.wait(0.5).pixels()


def test_snow_stays_behind_what_is_drawn_over_it_and_leaves_no_trail(lively):
    snowing(lively)
    for _ in range(20):
        layered = lively.wait(0.1).pixels()
    lively.shell.redraw()
    assert lively.wait(0).pixels() == layered
    screen = lively.shell.screen
    card = screen.surface.subsurface(screen.rect(CARD))
    assert {card.get_at((x, y))[:3] for x in range(card.width) for y in range(card.height)} == {
        theme.INK
    }


@pytest.mark.parametrize("setting", ["reduced_motion", "high_contrast"])
def test_no_snow_falls_with_reduced_motion_or_high_contrast(lively, setting):
    setattr(lively.shell.settings, setting, True)
    snowing(lively)
    assert len({lively.wait(0.2).pixels() for _ in range(10)}) == 1


def test_a_secret_step_on_the_console_does_not_stir_the_tv(lively):
    idle = lively.press("F4").open_game(playing(kind=LiveTable)).shell.motion.idle
    lively.wait(LIVELY_SECONDS).wait(1)
    rested = vars(idle)["_seconds"], lively.tv_pixels()
    lively.press("2", "C").wait(2)
    assert lively.view().characters["bo"].score == 1
    assert (vars(idle)["_seconds"], lively.tv_pixels()) == rested
    do(lively.table, "call_bid")
    assert vars(lively.wait(2).shell.motion.idle)["_seconds"] > rested[0]
