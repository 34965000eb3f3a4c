"""Drawings from assets/art, and dice in a tray."""

import pygame
import pytest

from game.files.settings import Settings
from game.ui.scenes.widgets.furniture import draw_slip, draw_table_edge, draw_tray
from game.ui.toolkit import Box, Canvas
from game.ui.toolkit.dice import IVORY, draw_die, flight_reach
from game.ui.toolkit.dice.motion import pose_at, rebounded
from game.ui.toolkit.motion import Motion


@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768)])
def test_furniture_fills_its_box_in_the_colours_asked_for(ui, size):
    canvas = Canvas(pygame.Surface(size), Settings(), Motion(Settings()))
    draw_table_edge(canvas, 790)
    felt = canvas.rect(draw_tray(canvas, Box(1000, 300, 820, 360), (90, 20, 30)).inset(30))
    paper = canvas.rect(draw_slip(canvas, Box(1060, 200, 700, 80)).inset(8))
    colour = canvas.surface.get_at
    assert colour(felt.topleft)[:3] == colour(felt.bottomright)[:3] == (90, 20, 30)
    assert colour(paper.topleft) == colour(paper.bottomright) != colour((0, 0))
    assert colour((0, size[1] - 1)) == colour((size[0] - 1, size[1] - 1)) != colour((0, 0))


@pytest.mark.parametrize("variation", range(6))
def test_a_die_comes_back_off_the_rim_and_paints_only_within_its_reach(ui, variation):
    walls, rest, radius = pygame.Rect(100, 100, 400, 160), pygame.Vector2(180, 180), 50
    surface, path = pygame.Surface((600, 400), pygame.SRCALPHA), []
    for progress in (step / 40 for step in range(41)):
        path.append(rebounded(rest, pose_at(6, 3, progress, variation), radius, walls))
        throw = {"progress": progress, "variation": variation, "walls": walls}
        draw_die(surface, rest, radius, 6, 3, IVORY, **throw)
    across = [point.x for point in path]
    assert 150 <= min(across) < rest.x < max(across) <= 450 and path[-1] == rest
    assert flight_reach(rest, radius, walls).contains(surface.get_bounding_rect())
