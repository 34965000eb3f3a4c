"""What the built folder holds, and its `wills` command. These run on any system."""

import json
import struct

import pytest

from game.files.places import asset
from scripts.build.layout import VERSION
from tests.cli.running import wills
from tests.released.specimens import copy_of


def test_it_knows_its_version(built):
    assert built.wills("--version") == f"Battle of Wills {VERSION}\n"


def test_it_plays_the_same_games_as_the_source(built):
    words = "simulate", "john", "--games", "3", "--json"
    assert json.loads(built.wills(*words)) == json.loads(wills(*words)[1])
    assert "hothead" in built.wills(*words[:-1])


def test_it_reads_a_released_save_and_writes_its_recap(built, tmp_path):
    save, page = copy_of("games/john-1.wills", tmp_path), tmp_path / "Nuit [2].html"
    assert "Everyone is John" in built.wills("check", save)
    built.wills("recap", save, "--output", page)
    assert page.read_text("utf-8").rstrip().endswith("</html>")


def test_every_asset_is_there(folder):
    (inside, *_) = folder.rglob("game/assets")
    wanted = [path.relative_to(asset()) for path in asset().rglob("*.*")]
    assert wanted and [path for path in wanted if not (inside / path).exists()] == []


@pytest.mark.parametrize(
    ("work", "words"),
    [
        ("python", "PYTHON SOFTWARE FOUNDATION"),
        ("pygame-ce", "LESSER GENERAL PUBLIC"),
        ("pygame_gui", "SIL OPEN FONT LICENSE"),
        ("fontpkg-lilita-one", "SIL OPEN FONT LICENSE"),
        ("libsdl2", "SAM LANTINGA"),
        ("libheif", "LESSER GENERAL PUBLIC"),
        ("pyinstaller", "BOOTLOADER EXCEPTION"),
    ],
)
def test_code_fonts_and_native_libraries_come_with_their_licences(folder, work, words):
    texts = [path.read_bytes().upper() for path in (folder / "Licences" / work).iterdir()]
    assert any(words.encode() in text for text in texts)
    assert f"\n{work} " in (folder / "Licences" / "Contents.txt").read_text("utf-8")


def test_on_windows_only_the_command_opens_a_console(folder):
    if not (folder / "wills.exe").exists():
        pytest.skip("only Windows marks its programs so")

    def subsystem(name):
        program = (folder / name).read_bytes()
        (header,) = struct.unpack_from("<I", program, 0x3C)
        return {2: "window", 3: "console"}[program[header + 92]]

    assert (subsystem("Battle of Wills.exe"), subsystem("wills.exe")) == ("window", "console")
