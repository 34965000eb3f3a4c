"""Portraits on the screen, and choosing one."""

import pygame
import pytest
from PIL import Image

from game.presentation.portraits import usual_portrait
from game.table.live import LiveTable
from game.table.pictures import pictures_folder
from game.table.roster import party_in, read_roster
from game.ui.toolkit import portraits
from tests.games import write_recap
from tests.presentation.test_portraits import GAMES

MAGENTA = (255, 0, 255)
CORRECT = {"ladder": "E", "willpower": "O"}


def first(ui):
    return next(iter(ui.view().cast.items()))


def wearing(ui, system, portrait):
    ui.play(system).table.act({"do": "set_portrait", "who": first(ui)[0], "portrait": portrait})
    return ui.settle()


def open_chooser(ui, system):
    ui.play(system).settle().press("M", CORRECT[system], "F8")
    assert ui.sees("A portrait for")
    return ui


def magenta_in(window):
    return pygame.mask.from_threshold(window.get_surface(), MAGENTA, (8, 8, 8)).count()


def with_a_picture(ui, system, tmp_path):
    Image.new("RGB", (900, 1000), MAGENTA).save(tmp_path / "me.png")
    open_chooser(ui, system).drop(tmp_path / "me.png")
    assert ui.sees("A picture of your own")
    return ui.press("Enter").submit().press("Esc").settle()


@GAMES
def test_the_table_and_the_tv_show_a_new_portrait(ui, system):
    ui.shell.displays.open_tv((1280, 720))
    usual = first(ui.play(system))[1].portrait
    robot, chosen, unchosen = (
        (wearing(ui, system, each).pixels(), ui.tv_pixels()) for each in ("robot", usual, "")
    )
    assert chosen == unchosen
    assert robot[0] != chosen[0] and robot[1] != chosen[1]


@GAMES
def test_parts_are_stepped_by_keys_and_kept_with_the_sheet_in_one_step(ui, system):
    open_chooser(ui, system)
    before = first(ui)[1].portrait
    ui.press("Up", "Up", "Up", "Right", "+", "Enter")
    assert first(ui)[1].portrait == before
    after = first(ui.submit())[1].portrait
    assert len(set(before.split(", ")) - set(after.split(", "))) == 1
    assert first(ui.press("Z"))[1].portrait == before


def test_a_shuffle_can_be_taken_back_or_cancelled(ui):
    open_chooser(ui, "ladder")
    before, words = ui.view(), ui.texts
    assert ui.click("Shuffle").texts != words
    assert ui.press("Z").texts == words
    assert ui.press("S", "Esc").submit().view() == before


@GAMES
def test_a_new_character_keeps_the_face_that_was_shown(ui, system):
    ui.play(system).settle().press("M", "A").type("Zed").press("F7").submit()
    assert list(ui.view().cast.values())[-1].portrait == usual_portrait("Zed")
    ui.press("A").type("Yan").press("F7", "F8").click("Previous head").press("Enter").submit()
    assert list(ui.view().cast.values())[-1].portrait != usual_portrait("Yan")


def test_correcting_an_old_characters_name_leaves_the_face(ui):
    table = LiveTable.new("ladder")
    table.act({"do": "add", "id": "a", "name": "Finch"})
    ui.open_game(table).press("M", "E").type("ley").submit()
    assert first(ui)[1].name != "Finch"
    assert first(ui)[1].portrait == usual_portrait("Finch")


@GAMES
def test_a_dropped_picture_shows_at_the_table_and_in_the_recap(ui, system, tmp_path):
    with_a_picture(ui, system, tmp_path)
    assert magenta_in(ui.app.window) > 200
    ui.shell.displays.open_tv((1280, 720))
    assert magenta_in(ui.settle().shell.displays.tv.window) > 200
    with Image.open(pictures_folder(ui.table.path) / first(ui)[1].portrait) as kept:
        assert kept.size == (576, 640)
    page = write_recap(ui.table, "html", gm=False, save=ui.table.path)
    assert page.count("data:image/png") == 1


def test_a_picture_travels_with_a_roster_and_to_the_next_game(ui, home, tmp_path):
    with_a_picture(ui, "ladder", tmp_path).shell.go("export_roster")
    ui.wait(0).submit()
    (exported,) = (home / "rosters").glob("*.toml")
    name = first(ui)[1].portrait
    for number, roster in enumerate((read_roster(exported), party_in(ui.table.path))):
        with LiveTable.new("ladder", path=tmp_path / f"{number}.wills") as table:
            roster.seat_at(table)
            assert [each.name for each in pictures_folder(table.path).iterdir()] == [name]


def test_a_missing_picture_gives_way_to_the_drawn_face(ui):
    missing = wearing(ui, "ladder", "0123456789abcdef.png").pixels()
    assert missing == wearing(ui, "ladder", "").pixels()


def test_a_file_that_is_no_picture_is_refused_and_the_chooser_stays(ui, tmp_path):
    (tmp_path / "me.png").write_text("not a picture")
    open_chooser(ui, "ladder").drop(tmp_path / "me.png")
    assert ui.sees("me.png is not a picture") and ui.sees("A portrait for")


@pytest.mark.parametrize("radius", [portraits.SMALLEST_RADIUS, 24, 200])
def test_a_disc_of_any_size_is_round(ui, radius):
    disc = portraits.sprite(portraits.Disc("robot", "calm", radius, 0, False))
    assert disc.size == (2 * radius, 2 * radius)
    assert (disc.get_at((0, 0)).a, disc.get_at((radius, radius)).a) == (0, 255)


def test_the_portraits_that_are_kept_are_bounded(ui):
    for radius in range(500, 505):
        latest = portraits.sprite(wanted := portraits.Disc("robot", "calm", radius, 0, False))
    assert portraits.pixels_kept() <= 4_000_000
    assert portraits.sprite(wanted) is latest
