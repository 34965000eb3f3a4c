"""Buttons can be read from the sofa, however many there are and whether or not they work."""

from itertools import pairwise, product

import pygame
import pytest

from game.files.settings import Settings
from game.presentation.identity import HOUSE
from game.systems.registry import manifest_for
from game.ui.scenes.add_on import AddOn
from game.ui.toolkit import Box, Command, Screen, theme
from game.ui.toolkit.button_rows import least_width, row_places
from game.ui.toolkit.geometry import BAR
from game.ui.toolkit.screen import Attention
from tests.conformance.players import accepted, proposals
from tests.games import SYSTEM_KEYS
from tests.ui.legibility import contrast, small_print


def on_the_bar(ui):
    controls = ui.shell.screen.controls
    return [each.command for each in controls if each.box and BAR.holds(each.box.centre)]


@pytest.mark.parametrize("spare", [0, 40, 500])
def test_a_row_gives_up_its_spacing_and_never_its_labels_room(spare):
    contents = [100, 250, 80]
    box = Box(10, 0, least_width(contents) + spare, 68)
    places = row_places(box, contents, align=0, at_right=1)
    assert all(place.w >= content + 18 for place, content in zip(places, contents, strict=True))
    assert all(right.x - left.right > 7.9 for left, right in pairwise(places))
    assert (places[0].x, places[-1].right) == pytest.approx((box.x, box.right))


class Extras(AddOn):
    def __init__(self):
        self.ran = []

    def commands(self):
        return [
            Command(f"One more thing, on {key}", lambda key=key: self.ran.append(key), key)
            for key in ("Ctrl+G", "V")
        ]


def test_what_a_full_bar_has_no_room_for_keeps_its_key_and_is_under_more(ui):
    ui.play("willpower").shell.game.add_ons.append(extras := Extras())
    ui.settle().shell.redraw()
    ui.wait(0)
    labels = [each.label for each in on_the_bar(ui)]
    assert not small_print(ui) and not ui.sees("One more thing")
    assert {"Contest", "GM", "Undo", "Rules", "More"} <= set(labels)
    ui.press("Ctrl+G", "Esc").click("One more thing, on V")
    assert extras.ran == ["Ctrl+G", "V"]


@pytest.mark.sweep
@pytest.mark.parametrize("is_console", [False, True])
@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_all_game_long_a_bar_has_full_sized_labels_and_one_main_action(ui, system, is_console):
    table = ui.play(system).table
    if is_console:
        ui.press("F4").lift()
    actions = (action for action in proposals(table, system, 1) if accepted(table, action))
    for _ in zip(range(60), actions, strict=False):
        ui.shell.back_to_table()
        bar = on_the_bar(ui.settle())
        assert not {each.label for each in bar} & set(small_print(ui))
        assert sum(each.look == "main" for each in bar) == 1, bar


def test_the_consoles_own_buttons_are_full_sized_without_a_tv(ui):
    ui.play("john").shell.displays.seat("gm")
    sizes = {each.text: each.size for each in ui.settle().shell.screen.written}
    assert min(sizes[label] for label in ("Narrate", "Place", "Show the room")) >= 28


@pytest.mark.parametrize("high_contrast", [False, True])
def test_a_disabled_button_reads_on_any_ground_and_is_plainly_fainter(ui, high_contrast):
    identities = [HOUSE, *(manifest_for(key).cover.identity for key in SYSTEM_KEYS)]
    surface, settings = pygame.Surface((1920, 1080)), Settings(high_contrast=high_contrast)
    box = Box(0, 0, 90, 68)
    for identity, mood in product(identities, ("table", "private")):
        screen = Screen(surface, settings, ui.shell.motion, None, Attention())
        screen.dress(identity)
        screen.mood = getattr(screen.identity, mood)
        screen.fill(box, theme.WHITE)
        screen.button(box, Command("H", print, enabled=False))
        screen.finish()
        colours = {tuple(surface.get_at((x, y))) for x in range(25, 65) for y in (30, 34, 42)}
        ground = surface.get_at((25, 34))
        assert 4.5 <= contrast(*colours) < contrast(theme.CREAM, ground) / 2, (identity, mood)
