"""The parts of the build that can be checked without building."""

from pathlib import Path

import pygame
import pytest

from game.files.places import typeface_file
from scripts.build import contents, desktop, notices
from scripts.build.owners import Owner


def test_modules_assets_samples_and_fonts_are_found_by_rule():
    assert {"game.rules.ladder.system", "fontpkg_lilita_one"} <= set(contents.modules())
    places = {f"{folder}/{Path(file).name}" for file, folder in contents.data()}
    assert {"game/assets/art/john.svg", "game/saves/john.wills"} <= places
    assert f"fontpkg_lilita_one/files/{typeface_file('Lilita One').name}" in places


def test_a_wheels_library_with_no_known_licence_stops_the_build(tmp_path, monkeypatch):
    carrier = Owner("carrier", "1", (Path(__file__),), is_wheel=True)
    monkeypatch.setattr(notices, "owner_of", lambda _: carrier)
    monkeypatch.setattr(notices, "wheel", lambda _: carrier)
    known = tmp_path / "libogg-0.dll"
    with pytest.raises(SystemExit, match=r"libraries\.toml\.\n[^\n]*libnew\.so\.1$"):
        notices.write_licences([known, tmp_path / "libnew.so.1"], tmp_path)
    notices.write_licences([known], tmp_path)
    assert "Xiph" in (tmp_path / "libogg" / "ogg-vorbis.txt").read_text("utf-8")
    assert "Michael Sullivan" in (tmp_path / "Credits.txt").read_text("utf-8")


@pytest.mark.parametrize(
    ("error", "is_quoted"), [(OSError("The disk is gone"), True), (KeyError("Canoes"), False)]
)
def test_the_dialog_quotes_no_error_that_could_hold_a_secret(monkeypatch, home, error, is_quoted):
    def launch(_):
        raise error

    shown = []
    pygame.display.init()
    monkeypatch.setattr("game.app.launch.launch", launch)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setattr(pygame.display, "message_box", lambda *words, **_: shown.append(words[1]))
    with pytest.raises(SystemExit, match="1"):
        desktop.main()
    (words,), (log,) = shown, home.glob("logs/*")
    assert (error.args[0] in words) == is_quoted and str(log) in words
