from typing import get_args

import pygame
import pytest

from game.story.adventures.format import Scenery
from game.ui.scenes.story.scenery import LEAST_HEIGHT, draw_scenery
from game.ui.toolkit.geometry import Box


@pytest.mark.parametrize("kind", get_args(Scenery))
@pytest.mark.parametrize("height", [LEAST_HEIGHT, 600])
def test_a_picture_is_the_same_for_a_scene_and_hour_and_differs_for_another(ui, kind, height):
    screen, box = ui.shell.screen, Box(0, 0, 700, height)

    def picture(scene, hour):
        draw_scenery(screen, box, kind, scene, hour)
        return pygame.image.tobytes(screen.surface.subsurface(screen.rect(box.inset(30))), "RGB")

    pictures = [picture(scene, hour) for scene in ("gate", "ramp") for hour in (0, 1)]
    assert len(set(pictures)) == len(pictures)
    assert picture("gate", 0) == pictures[0]
