import pytest

from game.systems.john.guests import seat_guest
from game.systems.john.scenes import tray
from game.systems.john.scenes.figures import John
from game.table.live import NARRATION, TITLE, LiveTable
from game.ui.scenes.add_on import AddOn
from game.ui.toolkit.geometry import CONTENT
from tests.rules.john.games import do, seat
from tests.systems.john.scenes.tour import tour
from tests.ui.legibility import overprinted, small_print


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
@pytest.mark.sweep
def test_the_room_reads_nothing_under_28_px(drive, voices):
    ui = drive((1920, 1080))
    for scene in tour(ui, voices, long_names=True):
        assert not small_print(ui), scene


@pytest.mark.parametrize("voices", [3, 12])
def test_a_barred_voices_score_can_still_be_read(ui, voices):
    table = LiveTable.new("john", seed=1)
    for number in range(voices):
        seat(table, f"v{number}")
    do(do(table, "wake"), "award_control", who=f"v{voices - 1}", amount=0)
    ui.open_game(table).press("K").settle().press(*["Space"] * (voices + 4)).settle()
    assert "Barred" in ui.texts and ui.texts.count("never done, worth 1") == voices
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


LONG_NAME = "Bartholomew Fitzgerald"


def crowd(voices):
    table = LiveTable.new("john", seed=1)
    for number in range(voices - 1):
        seat(table, f"v{number}", None if number else LONG_NAME, f"Hum tune {number}")
    seat_guest(table, "schemer")
    return do(table, "wake")


@pytest.mark.parametrize("voices", [3, 6, 12])
def test_a_long_name_is_cut_before_it_is_too_small_to_read(ui, voices):
    ui.open_game(do(crowd(voices), "bid", who="v0", amount=0)).settle()
    written = {each.text: each for each in ui.shell.screen.written}
    assert written[LONG_NAME].size >= 28 and "bid in" in written and not overprinted(ui)
    assert not written["The Professor (bot)"].cut


def test_a_shown_obsession_names_its_owner_in_two_columns_too(ui):
    table = crowd(12)
    for who in ("v1", "v2", "v3"):
        do(table, "show", who=who, part="obsession")
    written = ui.open_game(table).settle().shell.screen.written
    rows = [each.box.y for each in written if each.text.startswith("Hum tune")]
    assert len(rows) == 3 and rows[0] == rows[1]
    assert all(ui.sees(f"V{n}’s Obsession") or ui.sees(f"V{n}:") for n in (1, 2, 3))


@pytest.mark.parametrize("narration", ["", "The rain has found his socks, and will stay. " * 4])
def test_john_is_clear_of_the_notices_and_of_a_crowded_finales_tray(ui, monkeypatch, narration):
    johns, trays, draw_felt = [], [], tray.draw_felt
    monkeypatch.setattr(John, "draw_back", lambda john, *_: johns.append(john.box))
    monkeypatch.setattr(
        tray, "draw_felt", lambda canvas, box: trays.append(box) or draw_felt(canvas, box)
    )
    table = do(crowd(12), "end")
    table.write_note(NARRATION, narration)
    assert ui.open_game(table).press("Space").settle().view().phase == "revealed"
    assert min(box.y for box in johns + trays) > CONTENT.y and johns[-1].right <= trays[-1].x


@pytest.mark.parametrize(
    ("voices", "name"),
    [(3, "Ann Wolfeschlegelstein, the Very Reverend Dowager of Duluth"), (12, LONG_NAME)],
)
def test_a_long_name_takes_two_lines_of_its_plate(ui, voices, name):
    table = do(crowd(voices), "edit", who="v1", name=f"Z{name[1:]}")
    written = ui.open_game(table).settle().shell.screen.written
    (plate,) = (each for each in written if each.text == f"Z{name[1:]}")
    assert plate.size >= 28 and not plate.cut and not overprinted(ui)


def test_a_lone_guess_at_a_large_table_is_large_and_can_be_ruled_on_where_it_lies(ui):
    table = do(crowd(12), "guess", who="v1", about="v0", text="Something with hats")
    ui.open_game(do(table, "end")).press("Space", "Space", "Space").settle()
    (guess,) = (each for each in ui.shell.screen.written if each.text == "Something with hats")
    assert guess.size >= 36 and "Right!" not in ui.texts
    assert "Right!" in ui.click_at(guess.box.centre).settle().texts


def test_a_long_obsession_is_shown_large_enough_to_read(ui):
    wish = "Tell every stranger on the bus about the goose, at length. " * 4
    table = do(crowd(12), "edit", who="v1", obsession=wish.strip())
    do(ui.open_game(table).settle().table, "show", who="v1", part="obsession")
    written = [each for each in ui.settle().shell.screen.written if each.text.startswith("Tell")]
    assert len(written) == 2 and all(each.size >= 28 for each in written)


def test_a_rolls_sum_is_shown_once(ui):
    ui.open_game(do(crowd(3), "award_control", who="v0", amount=0)).press("5", "Space").settle()
    assert sum("5 will" in text for text in ui.texts) == 1 and ui.sees("succeeds")


def test_short_names_leave_the_gm_room_to_read_twelve_voices_skills(drive):
    table, skills = crowd(12), ["Having a cousin in the trade", "Bluffing at church poker", "Darts"]
    for number, who in enumerate(table.view("gm").characters):
        do(table, "edit", who=who, name=f"V{number}", skills=skills)
    written = drive((1920, 1080)).open_game(table).press("G").lift().shell.screen.written
    sizes = [each.size for each in written if each.text == " · ".join(skills)]
    assert sizes == [18] * 12
