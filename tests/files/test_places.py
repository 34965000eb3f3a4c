import os
from pathlib import Path

import pytest

from game.files.places import newest_first, typed_path, unused_path


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("party", Path("usual/party.toml")),
        (" party v1.2 ", Path("usual/party v1.2.toml")),
        ('"party.TOML"', Path("usual/party.TOML")),
        ("~/party", Path.home() / "party.toml"),
    ],
)
def test_a_path_is_read_as_people_type_or_paste_it(typed, path):
    assert typed_path(typed, Path("usual"), ".toml") == path


def test_only_files_of_the_kind_are_listed_newest_first(tmp_path):
    for time, name in enumerate(["old.wills", "new.WILLS", "new.wills.lock"]):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time, time))
    (tmp_path / "folder.wills").mkdir()
    assert [path.name for path in newest_first(tmp_path, ".wills")] == ["new.WILLS", "old.wills"]
    assert newest_first(tmp_path / "missing", ".wills") == []
    assert unused_path(tmp_path, "old").name == "old 2.wills"


def test_a_second_save_of_the_day_does_not_look_like_a_time(tmp_path):
    (tmp_path / "John 2026-12-25.wills").touch()
    assert unused_path(tmp_path, "John 2026-12-25").stem == "John 2026-12-25 (2)"
