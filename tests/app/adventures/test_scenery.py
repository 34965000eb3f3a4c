from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from game.files.errors import BadFile
from game.presentation.places import places
from game.story.adventures.format import Scenery
from game.systems.solo import every_shipped_adventure
from game.ui.toolkit import Canvas
from tests.app.adventures.playing import make_one_move, referee_of
from tests.story.samples import ferry, loaded


def test_every_shipped_scene_and_ending_names_a_place():
    adventures = every_shipped_adventure()
    parts = [
        p for each in adventures for p in (each, *each.scenes.values(), *each.endings.values())
    ]
    assert len(adventures) == 7 and [p.title for p in parts if p.place not in places()] == []


@pytest.mark.parametrize("scenery", get_args(Scenery))
def test_a_pack_without_places_goes_by_its_scenery_and_its_hours_pass(tmp_path, scenery):
    adventure = replace(loaded(tmp_path, ferry()), scenery=scenery)
    first, last = (adventure.backdrop(at, adventure.scenes["gate"]) for at in (0, 1))
    assert first.name == last.name and first.name in places() and first.hour != last.hour


def test_a_scenes_hour_comes_before_the_packs_and_both_before_the_passing_of_time(tmp_path):
    pack = 'hour = "day"\n' + ferry().replace('goto = "ramp"', 'goto = "ramp"\nhour = "night"')
    adventure = loaded(tmp_path, pack)
    scenes = adventure.scenes["gate"], adventure.scenes["ramp"]
    assert [adventure.backdrop(1, scene).hour for scene in scenes] == ["night", "day"]
    with pytest.raises(BadFile, match="choose from dawn, day, dusk, night"):
        loaded(tmp_path, pack.replace('hour = "night"', 'hour = "teatime"'))


def test_the_page_shows_the_place_of_its_scene(ui, monkeypatch):
    drawn = []
    monkeypatch.setattr(Canvas, "place", lambda _, name, *rest, **options: drawn.append(name))
    ui.shell.go("adventures")
    ui.wait(0).click("High Water").press("Enter").settle()
    assert drawn[-1] == "sluice"
    rng, seen = Random(0), set()
    for _ in range(8):
        make_one_move(ui, rng)
        drawn.clear()
        ui.shell.redraw()
        ui.wait(0)
        assert drawn in ([], [referee_of(ui).scene.place])  # a full page has no room for it
        seen.update(drawn)
    assert "tavern" in seen
