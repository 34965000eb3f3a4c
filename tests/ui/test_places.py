import re
from itertools import product
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.files.places import asset
from game.presentation.places import HOURS, places, suggested_by
from game.systems.john.content import john_content
from game.systems.registry import MANIFESTS
from game.systems.willpower.content import willpower_content
from game.table.live import HOUR, PLACE, TITLE, LiveTable
from game.ui.scenes.scene import Scene
from game.ui.toolkit import backdrops, theme
from game.ui.toolkit.place_art import Cut, flat_sky, paint
from tests.ui.legibility import contrast, luminance
from tests.ui.test_pictures import in_recap

SMALL = (96, 54)


def pixels(cut):
    return pygame.image.tobytes(paint(cut), "RGB")


def place(ui):
    return ui.shell.game.public().place


def corner(ui, window=None):
    return (window or ui.app.window).get_surface().get_at((2, 300))[:3]


@pytest.fixture
def paintings(monkeypatch):
    made = []
    monkeypatch.setattr(backdrops, "paint", lambda cut: made.append(cut) or paint(cut))
    return made


def test_every_place_is_painted_at_every_hour_and_no_two_are_alike():
    pictures = [pixels(Cut(key, hour, SMALL)) for key, hour in product(places(), HOURS)]
    assert len(set(pictures)) == len(pictures) >= 24 * 4
    assert min(len(set(picture)) for picture in pictures) > 80


def test_the_catalogue_the_drawings_and_the_manual_list_the_same_places():
    drawn = {path.stem for path in asset("art", "places").glob("*.svg")}
    manual = (Path(__file__).parents[2] / "docs" / "places.md").read_text(encoding="utf-8")
    listed = re.findall(r"`([a-z-]+)`(?:,| \|)", manual)
    assert drawn == set(places()) == set(listed) and f"There are {len(drawn)}," in manual


def test_a_strip_is_cut_from_the_drawing_and_not_squashed():
    whole, strip = (paint(Cut("lake", "dusk", size)) for size in ((384, 216), (384, 40)))
    top = round(places()["lake"].focus / 5) - 20
    part = pygame.transform.average_color(whole, (0, top, 384, 40))
    assert pygame.transform.average_color(strip)[:3] == pytest.approx(part[:3], abs=2)


def test_every_waking_and_every_world_has_a_place():
    assert [title for title in john_content().places if not suggested_by(title, "lake")] == []
    content = willpower_content()
    assert [content.place_of(each.name) for each in content.settings] == [
        "marsh",
        "docks",
        "starship",
    ]


@pytest.mark.parametrize(
    ("title", "like", "expected"),
    [
        ("A SAUNA, again", "lake", "sauna"),
        ("Out on the frozen lake", "lake", "frozen-lake"),
        ("The bridge", "lake", "bridge"),
        ("The bridge", "starship", "starship"),
        ("The toll bridge", "docks", "old-town"),
        ("From the bar to the library", "lake", None),
        ("Barbara's training", "lake", None),
        ("", "lake", None),
    ],
)
def test_a_title_suggests_a_place_only_when_it_clearly_names_one(title, like, expected):
    assert suggested_by(title, like) == expected


def test_muted_text_reads_on_the_scrim_even_over_white(tmp_path):
    Image.new("RGB", (30, 90), "white").save(tmp_path / "white.png")
    picture = paint(Cut(tmp_path / "white.png", "day", SMALL, scrim=True))
    levels = [luminance(picture.get_at(at)) for at in product(*map(range, SMALL))]
    assert min(levels) > 0.05, "it covers the box"
    muted = [manifest.cover.identity.table.muted for manifest in MANIFESTS.values()]
    for colour in (*muted, theme.MUTED, theme.GOLD, theme.CREAM):
        assert (luminance(colour) + 0.05) / (max(levels) + 0.05) >= 4.5


@pytest.mark.parametrize("hour", ["dawn", "day"])
@pytest.mark.parametrize("key", ["falls", "forest", "church", "ballroom", "kitchen"])
def test_a_title_reads_on_the_brightest_skies_with_no_scrim(key, hour):
    picture = paint(Cut(key, hour, (480, 270)))
    eyebrow, title = (range(15, 130), range(9, 15)), (range(15, 465), range(18, 30))
    for colour, area in ((theme.GOLD, eyebrow), (theme.CREAM, title)):
        brightest = max((picture.get_at(at) for at in product(*area)), key=luminance)
        assert contrast(colour, brightest) >= 4.5


def test_johns_waking_moves_the_table(ui):
    assert place(ui.play("john")).name == "lake"
    title = ui.press("Space").table.latest_note(TITLE)
    assert place(ui).name == ui.table.latest_note(PLACE) == suggested_by(title, "lake") != "lake"


def test_a_typed_title_moves_the_table_only_if_it_names_a_place(ui):
    assert place(ui.play("willpower")).name == "marsh"
    assert place(ui.press("T").type("The tavern").submit()).name == "tavern"
    ui.table.write_note(TITLE, "")
    assert place(ui.press("T").type("Later").submit()).name == "tavern"


def test_a_save_without_a_known_place_goes_by_its_title(ui):
    ui.play("john").table.write_note(TITLE, "The library")
    ui.table.write_note(PLACE, "atlantis")
    ui.table.write_note(HOUR, "teatime")
    assert place(ui.wait(0)) == ("library", "dusk")


def test_the_gm_picks_a_place_and_hour_which_are_saved_and_stay_out_of_the_recap(ui):
    before, recap = corner(ui.play("ladder")), in_recap(ui)
    ui.press("Esc").click("Place").assert_whole()
    ui.press("1").click("Sauna")
    assert place(ui) == ("sauna", "dawn") and corner(ui) != before
    saved = LiveTable.copy_of(ui.table.path)
    assert (saved.latest_note(PLACE), saved.latest_note(HOUR)) == ("sauna", "dawn")
    assert in_recap(ui) == recap


def test_the_console_changes_the_tvs_place(ui):
    ui.play("john").press("F4").lift()
    before = ui.tv_pixels()
    assert min(each.size for each in ui.shell.screen.written if each.text == "Place") > 24
    assert ui.click("Place").tv_pixels() == before
    assert ui.click("Starship").tv_pixels() != before


@pytest.mark.parametrize("is_dropped", [True, False])
def test_a_picture_of_ones_own_is_the_place_until_another_is_picked(ui, tmp_path, is_dropped):
    Image.new("RGB", (40, 90), "red").save(photo := tmp_path / "red.png")
    recap = in_recap(ui.play("john").press("F12"))
    ui.drop(photo) if is_dropped else ui.press("P").type(str(photo)).submit()
    red, green, _ = corner(ui)
    assert red > 60 and green < 10 and in_recap(ui) == recap
    assert place(ui.press("F12").click("Train")).name == "train"


def test_a_picture_that_cannot_be_used_or_is_lost_leaves_the_drawn_place(ui, tmp_path):
    ui.play("john").press("F12", "P").type(str(photo := tmp_path / "red.png")).submit()
    assert "red.png" in ui.shell.notices.text and place(ui).name == "lake"
    Image.new("RGB", (40, 90), "red").save(photo)
    place(ui.press("F12").drop(photo)).name.unlink()
    assert place(ui).name == "lake"


def test_a_frame_shows_the_last_place_or_a_flat_sky_until_the_next_is_painted(ui):
    lake = corner(ui.play("john"))
    ui.shell.game.move_to("sauna")
    ui.app.step(0)
    assert corner(ui) == lake != corner(ui.wait(0))
    ui.app.window.size = (1000, 700)
    ui.shell.redraw()
    ui.app.step(0)
    assert corner(ui) == flat_sky(Cut("sauna", "dusk", SMALL)) != corner(ui.wait(0))


class Somewhere(Scene):
    def draw(self, ui):
        ui.place("sauna", "dusk", ui.whole, scrim=True)


def test_a_place_stands_in_for_the_next_under_a_scrim_but_never_in_another_window(ui):
    lake = corner(ui.play("john"))
    ui.shell.push(Somewhere(ui.shell))
    ui.app.step(0)
    assert corner(ui) == lake != corner(ui.wait(0))
    ui.shell.displays.open_tv(ui.app.window.size)
    ui.shell.game.move_to("mall")
    ui.app.step(0)
    assert corner(ui, ui.shell.tv.window) == flat_sky(Cut("mall", place(ui).hour, SMALL))


def test_a_place_outlasts_a_curtain_but_not_many_other_places(ui, paintings):
    ui.play("john").press("X").lift()
    assert [cut.name for cut in paintings] == ["lake"]
    for key in ("bar", "mall", "rink", "lake"):
        ui.shell.game.move_to(key)
        ui.wait(0)
    assert [cut.name for cut in paintings] == ["lake", "bar", "mall", "rink", "lake"]


def test_high_contrast_has_a_flat_dark_ground(ui, paintings):
    ui.shell.settings.high_contrast = True
    assert corner(ui.play("john")) == theme.FELT.edge and not paintings


@pytest.mark.parametrize("system", MANIFESTS)
def test_gold_and_muted_words_read_on_every_shape_of_a_games_ground(system):
    identity = MANIFESTS[system].cover.identity
    fills = re.findall(
        r'fill="#(\w{6})"', asset("art", f"{identity.ground}.svg").read_text("utf-8")
    )
    lightest = max(luminance(bytes.fromhex(each)) for each in fills)
    assert (min(map(luminance, (theme.GOLD, identity.table.muted))) + 0.05) / (
        lightest + 0.05
    ) >= 4.5
