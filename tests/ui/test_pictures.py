"""People's pictures, from the drop on the window to the screens, the folder and the recap."""

import errno
import os
import re
import shutil
import struct
import threading
from base64 import b64decode
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zlib import crc32

import pygame
import pytest
from PIL import ExifTags, Image, ImageCms, ImageFile

from game.table.live import PICTURE, LiveTable
from game.table.pictures import picture_path, pictures_folder
from game.ui.scenes.scene import Scene
from game.ui.toolkit.geometry import PAGE, Box
from game.ui.toolkit.place_art import Cut, paint
from tests.games import write_recap
from tests.table.saves import copied

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
SECRET = "Secret camera"
SIDEWAYS_HEIC = Path(__file__).with_name("sideways.heic")  # as `sideways` makes; we cannot write it


@pytest.fixture
def ui(ui, tmp_path):
    return ui.drop(copied("john", tmp_path / "night.wills"))


def plain(path, colour=RED, size=(60, 40), mode="RGB", **options):
    Image.new(mode, size, colour).save(path, **options)
    return path


def sideways(path):
    """Red above blue once it is upright, and tagged with where it was taken."""
    if path.suffix == ".heic":
        return shutil.copyfile(SIDEWAYS_HEIC, path)
    image, exif = Image.new("RGB", (96, 64), BLUE), Image.Exif()
    image.paste(RED, (0, 0, 48, 64))
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 6, SECRET
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (51.0, 30.0, 0.0)
    image.save(path, exif=exif.tobytes(), comment=SECRET, xmp=SECRET.encode())
    return path


def as_released(ui, source, length=None):
    """Version 0.1 copied the file as it was, or as much of it as the disk had room for."""
    content = source.read_bytes()
    stored = picture_path(ui.table.path, sha256(content).hexdigest()[:16] + source.suffix)
    stored.parent.mkdir(exist_ok=True)
    stored.write_bytes(content[:length])
    ui.table.write_note(PICTURE, stored.name)
    return ui.wait(0)


def colour_at(ui, down=0.5):
    return ui.app.window.get_surface().get_at(ui.shell.screen.pixel(PAGE.at(0.5, down)))[:3]


def near(colour):
    return pytest.approx(colour, abs=12)


def in_recap(ui, gm=False):
    page = write_recap(ui.table, "html", gm=gm, save=ui.table.path)
    return [b64decode(each) for each in re.findall(r'class="picture"[^>]*base64,([^"]*)', page)]


def colours_in_recap(ui, gm=False):
    return [Image.open(BytesIO(each)).getpixel((0, 0)) for each in in_recap(ui, gm)]


def stored(ui):
    return list(pictures_folder(ui.table.path).glob("*"))


@pytest.fixture
def decodings(monkeypatch):
    """The thread of each decoding from now on."""
    threads, prepare = [], ImageFile.ImageFile.load_prepare

    def noted(image):
        threads.append(threading.current_thread())
        prepare(image)

    monkeypatch.setattr(ImageFile.ImageFile, "load_prepare", noted)
    return threads


@pytest.mark.parametrize("suffix", ["jpg", "heic", "avif", "webp", "png"])
@pytest.mark.parametrize("is_old", [False, True])
def test_a_phone_photo_is_upright_and_its_metadata_never_leaves(ui, tmp_path, suffix, is_old):
    photo = sideways(tmp_path / f"photo.{suffix}")
    assert SECRET.encode() in photo.read_bytes()
    as_released(ui, photo) if is_old else ui.drop(photo)
    assert (colour_at(ui, 0.3), colour_at(ui, 0.75)) == (near(RED), near(BLUE))
    (shared,) = in_recap(ui)
    for content in [shared] if is_old else [shared, stored(ui)[0].read_bytes()]:
        image = Image.open(BytesIO(content))
        assert image.size == (64, 96) and not image.getexif() and SECRET.encode() not in content


def red_and_green_swapped():
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return profile.replace(b"rXYZ", b"____").replace(b"gXYZ", b"rXYZ").replace(b"____", b"gXYZ")


@pytest.mark.parametrize(
    ("name", "made", "shown"),
    [
        ("print.jpg", {"mode": "CMYK", "colour": (0, 255, 255, 0)}, RED),
        ("profiled.jpg", {"icc_profile": red_and_green_swapped()}, GREEN),
        ("bad-profile.jpg", {"icc_profile": b"nonsense"}, RED),
        ("bad-tags.jpg", {"exif": b"Exif\0\0nonsense"}, RED),
        ("deep.png", {"mode": "I;16", "colour": 0x8080}, (128, 128, 128)),
        ("palette.gif", {}, RED),
        ("old.tga", {}, RED),
    ],
)
def test_colours_are_true(ui, tmp_path, name, made, shown):
    assert colour_at(ui.drop(plain(tmp_path / name, **made))) == near(shown)
    assert colours_in_recap(ui) == [near(shown)]


def test_the_table_shows_through_what_is_transparent(ui, tmp_path):
    felt = colour_at(ui.drop(plain(tmp_path / "clear.png", (*RED, 0), mode="RGBA")))
    half = colour_at(ui.drop(plain(tmp_path / "half.png", (*RED, 128), mode="RGBA")))
    ground = paint(Cut(*ui.shell.game.public().place, ui.app.window.size, scrim=True))
    assert felt == ground.get_at(ground.get_rect().center)[:3]
    assert half == near([(a + b) / 2 for a, b in zip(felt, RED, strict=True)])
    assert colours_in_recap(ui) == [(*RED, 0), (*RED, 128)]


@pytest.mark.parametrize("is_old", [False, True])
def test_a_drawing_is_shown_and_loses_what_its_editor_noted(ui, tmp_path, is_old):
    drawing = tmp_path / "plan.svg"
    drawing.write_text(
        f'<?xml version="1.0"?><!-- {SECRET} --><svg xmlns="http://www.w3.org/2000/svg" '
        f'xmlns:e="urn:editor" e:file="{SECRET}" width="9" height="9"><e:view by="{SECRET}"/>'
        f'<metadata>{SECRET}</metadata><rect width="9" height="9" fill="red"/></svg>'
    )
    assert colour_at(as_released(ui, drawing) if is_old else ui.drop(drawing)) == near(RED)
    (shared,) = in_recap(ui)
    assert b"<rect" in shared and SECRET.encode() not in shared


def test_a_picture_is_kept_no_larger_than_can_be_shown(ui, tmp_path):
    ui.drop(plain(tmp_path / "panorama.jpg", size=(9000, 90)))
    assert Image.open(stored(ui)[0]).size == (4096, 41)
    assert Image.open(BytesIO(in_recap(ui)[0])).size == (1600, 16)


def test_past_100_megapixels_it_is_refused_unread(ui, tmp_path, decodings):
    small = plain(tmp_path / "vast.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 10_001, 10_000) + small[24:29]
    (tmp_path / "vast.png").write_bytes(
        small[:12] + header + struct.pack(">I", crc32(header)) + small[33:]
    )
    assert ui.drop(tmp_path / "vast.png").sees("vast.png is over the limit of 100 megapixels")
    assert not decodings and not stored(ui)


def test_half_a_picture_is_refused_as_damaged(ui, tmp_path):
    photo = plain(tmp_path / "half.jpg", size=(600, 400))
    photo.write_bytes(photo.read_bytes()[:2000])
    assert ui.drop(photo).sees("half.jpg is a damaged picture") and not stored(ui)


def test_on_a_full_disk_a_picture_is_whole_or_absent(ui, tmp_path, monkeypatch):
    def full(file):
        os.ftruncate(file, 10)
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        assert ui.drop(plain(tmp_path / "map.png")).sees("No space left on device")
    assert not stored(ui) and not ui.table.latest_note(PICTURE)
    assert colour_at(ui.drop(tmp_path / "map.png")) == RED and not ui.sees("Opening")


def test_dropping_a_picture_again_mends_a_stump_of_it(ui, tmp_path):
    photo = plain(tmp_path / "photo.jpeg", size=(600, 400))
    assert as_released(ui, photo, length=2000).sees("damaged picture") and not in_recap(ui)
    assert colour_at(ui.drop(photo).wait(1)) == near(RED)
    assert len(stored(ui)) == 1 and colours_in_recap(ui) == [near(RED)]


def test_a_pictures_folder_that_arrives_after_its_save_is_found(ui, tmp_path):
    ui.table.write_note(PICTURE, "late.png")
    assert ui.settle().sees("The picture is missing")
    pictures_folder(ui.table.path).mkdir()
    late = picture_path(ui.table.path, "late.png")
    late.write_bytes(b"")
    assert ui.wait(1).sees("not a picture")
    plain(late)
    assert colour_at(ui.wait(1)) == RED


def test_a_picture_that_is_ready_after_its_game_has_closed_is_let_go(ui, tmp_path):
    left = ui.table
    ui.post(pygame.DROPFILE, file=str(plain(tmp_path / "map.png")))
    ui.drop(copied("ladder", tmp_path / "other.wills"))
    assert not left.latest_note(PICTURE) and not ui.table.latest_note(PICTURE)
    assert not ui.sees("closed") and not ui.sees("Opening")


@pytest.mark.sweep
def test_a_map_is_decoded_once_and_off_the_frame_with_the_tv_on(drive, tmp_path, decodings):
    ui = drive().press("F4").drop(copied("willpower", tmp_path / "bridge.wills"))
    ui.table.act({"do": "set_grid", "width": 40, "height": 40})
    ui.drop(plain(tmp_path / "map.png"))
    for column in (20, 30, 39):
        ui.table.act({"do": "place", "who": "orla", "square": (column, column)})
        ui.app.step(0)
        assert ui.tv_pixels().count(bytes(RED)) > 10_000  # no blink while it is scaled afresh
        ui.wait(0)
    assert len(decodings) == 2  # the file that was dropped, and the one that is kept
    assert threading.main_thread() not in decodings


class Gallery(Scene):
    def __init__(self, shell, paths):
        super().__init__(shell)
        self.paths = paths

    def draw(self, ui):
        width = PAGE.w / len(self.paths)
        for number, path in enumerate(self.paths):
            ui.picture(path, Box(number * width, 0, width, PAGE.h), stretch=True)


def test_however_many_pictures_are_on_one_screen_each_is_decoded_once(ui, tmp_path, decodings):
    ui.shell.push(Gallery(ui.shell, [plain(tmp_path / f"{number}.png") for number in range(13)]))
    for _ in range(3):
        ui.shell.redraw()
        assert colour_at(ui.wait(0)) == RED
    assert len(decodings) == 13


def test_the_recap_has_the_map_and_never_its_files_name(drive, tmp_path):
    ui = drive().drop(copied("willpower", tmp_path / "bridge.wills"))
    name = ui.press("R").drop(plain(tmp_path / "map.png")).view().grid.picture.name
    assert colours_in_recap(ui) == [RED]
    assert all(name not in write_recap(ui.table, suffix, gm=False) for suffix in ("md", "html"))


def test_a_picture_that_the_room_never_saw_stays_out_of_the_public_recap(drive, tmp_path):
    ui = drive().press("F4").drop(copied("willpower", tmp_path / "bridge.wills")).press("F6")
    ui.drop(plain(tmp_path / "with-the-traps.png", RED)).drop(plain(tmp_path / "bare.png", BLUE))
    assert colours_in_recap(ui) == []
    ui.press("F6")
    assert (colours_in_recap(ui), colours_in_recap(ui, gm=True)) == ([BLUE], [RED, BLUE])
    reopened = LiveTable.copy_of(ui.table.path)
    assert write_recap(reopened, "html", gm=False, save=ui.table.path).count("<figure>") == 1
