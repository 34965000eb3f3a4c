import pytest

from game.table.live import NARRATION, TITLE, LiveTable
from game.ui.scenes.add_on import AddOn
from tests.rules.john.games import do, seat
from tests.systems.john.scenes.tour import tour
from tests.ui.legibility import overprinted


@pytest.mark.parametrize(
    ("size", "voices", "long_names"),
    [
        ((1280, 720), 12, True),
        ((1920, 1080), 2, False),
        ((3840, 2160), 6, False),
        ((1024, 768), 12, False),
        ((2520, 1080), 7, True),
    ],
)
@pytest.mark.sweep
def test_every_scene_is_whole_and_ordinary_text_is_never_cut(drive, size, voices, long_names):
    ui = drive(size)
    for scene in tour(ui, voices, long_names):
        ui.assert_whole()
        assert not overprinted(ui), scene
        cut = [each.text for each in ui.shell.screen.written if each.cut]
        if voices > 4:  # what is shown on a small card is read in full from the stage
            shown = ui.view().characters["v1"] if cut else None
            cut = [text for text in cut if text not in (shown.obsession, " · ".join(shown.skills))]
        # A log's side panel has room for only the start of its longest lines.
        assert long_names or all(len(text) > 90 for text in cut), (scene, cut)
    assert scene == "winner" and ui.sees("Back to the menu")


@pytest.mark.parametrize("voices", [3, 12])
def test_a_barred_voices_score_can_still_be_read(ui, voices):
    table = LiveTable.new("john", seed=1)
    for number in range(voices):
        seat(table, f"v{number}")
    do(do(table, "wake"), "award_control", who=f"v{voices - 1}", amount=0)
    ui.open_game(table).press("K").settle().press(*["Space"] * (voices + 4)).settle()
    assert "Barred" in ui.texts and ui.texts.count("0 times, worth 1") == voices
    assert not overprinted(ui)


class PhonesCorner(AddOn):
    def draw_corner(self, canvas, header):
        corner, rest = header.cut_right(500, 24)
        canvas.text("Join by phone", corner)
        return rest


@pytest.mark.parametrize("voices", [1, 5, 12])
def test_a_narration_a_clock_and_the_phones_leave_room_for_the_dice_and_the_finale(ui, voices):
    table = LiveTable.new("john", seed=1)
    for number in range(voices):
        seat(table, f"v{number}")
    do(do(table, "wake"), "award_control", who="v0", amount=0)
    do(table, "show", who="v0", part="obsession")
    table.write_note(TITLE, "The frozen lake, facing a goose")
    table.write_note(NARRATION, "The rain has found his socks, and it means to stay. " * 3)
    ui.open_game(table).shell.game.add_ons.append(PhonesCorner())
    for keys, words in (
        (["5", "Space"], "5 will makes it certain"),
        (["K"], "John is dead"),
        (["Space"] * (voices + 4), "Nobody wins"),
    ):
        ui.press(*keys).settle().assert_whole()
        assert ui.sees(words) and ui.sees("frozen lake") and not overprinted(ui)
        assert not [each.text for each in ui.shell.screen.written if each.cut]
