import pygame
import pytest

from game.app.navigator import Navigator
from game.ui.scenes.stack import Stack
from tests.ui.disk import Disk
from tests.ui.monkey import WAYS_IN, rampage
from tests.ui.oracles import Losses, Secrets
from tests.ui.planting import planted_table


@pytest.mark.sweep
@pytest.mark.parametrize("seed", range(3 * WAYS_IN))
def test_random_input_leaks_loses_and_raises_nothing(seed):
    scenes, _ = rampage(seed, inputs=300)
    assert len(scenes) > 2


def test_the_oracle_notices_a_dialog_that_forgets_its_audience(ui, monkeypatch):
    monkeypatch.setattr(Stack, "push", lambda stack, scene: stack.scenes.append(scene))
    with Secrets(ui) as secrets:
        ui.press("F4").open_game(planted_table("john", 1)).press("Q")
        secrets.check()
        ui.press("F4")
        secrets.check()
        ui.lift()
        with pytest.raises(AssertionError, match="public saw"):
            secrets.check()


def test_the_oracle_notices_a_way_out_that_does_not_ask(ui, monkeypatch):
    monkeypatch.setattr(Navigator, "_leave", lambda navigator, go_on: go_on())
    losses = Losses(ui.play("john"))
    with Disk() as disk:
        disk.is_full = True
        losses.check()
        ui.press("Space").post(pygame.QUIT)
        ui.wait(0)
        with pytest.raises(AssertionError):
            losses.check()
