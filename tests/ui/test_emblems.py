import pygame
import pytest

from game.files.places import asset

ART = ["john", "john-asleep", "john-dead", "coin", "ladder", "willpower", "crown"]


@pytest.mark.parametrize("name", ART)
def test_art_fills_its_square_without_being_cut_off(name):
    path = asset("art", f"{name}.svg")
    picture = pygame.image.load_sized_svg(path, (256, 256))
    drawn = picture.get_bounding_rect()
    assert picture.size == (256, 256)
    assert min(drawn.size) > 180
    assert picture.get_rect().inflate(-2, -2).contains(drawn)
