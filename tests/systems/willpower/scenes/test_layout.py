import pytest

from tests.systems.willpower.scenes.tour import tour
from tests.ui.legibility import small_print


@pytest.mark.parametrize(
    ("size", "cast"),
    [
        ((1280, 720), {"players": 12, "npcs": 40, "long_names": True, "grid": (40, 40)}),
        ((1920, 1080), {"players": 4, "npcs": 0}),
        ((3840, 2160), {"players": 2, "npcs": 1}),
        ((1024, 768), {"players": 5, "npcs": 2, "grid": (40, 3)}),
        ((2520, 1080), {"players": 7, "npcs": 6}),
    ],
)
@pytest.mark.sweep
def test_every_scene_is_whole_and_ordinary_text_is_never_cut(drive, tmp_path, size, cast):
    ui = drive(size)
    for scene in tour(ui, tmp_path, **cast):
        ui.assert_whole()
        cut = [each.text for each in ui.shell.screen.written if each.cut]
        # A log's side panel has room for only the start of its longest lines.
        assert cast.get("long_names") or all(len(text) > 90 for text in cut), (scene, cut)
    assert scene == "between sessions" and ui.sees("Will is restored")


@pytest.mark.parametrize("players", [4, 5])
@pytest.mark.sweep
def test_the_room_reads_nothing_under_28_px(drive, tmp_path, players):
    ui = drive((1920, 1080))
    for scene in tour(ui, tmp_path, players, npcs=2):
        assert not small_print(ui), scene
