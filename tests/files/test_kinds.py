"""A file in the wrong form gets the same advice from a drop and from `wills check`."""

import pytest

from game.cli.contents import contents_of
from game.files.places import asset
from tests.cli.running import wills
from tests.table.saves import copied

ROSTER = b'system = "john"\n[[characters]]\nname = "Ann"\n'
WRONG_FORMS = {
    "party.csv": (b"name,obsession\nAnn,Canoes\n", "is a spreadsheet. A roster is plain text"),
    "party.XLSX": (b"PK\3\4", "is a spreadsheet"),
    "roster.toml.txt": (ROSTER, "Rename it to roster.toml. Your computer may be hiding the .txt."),
    "wide.toml.txt": (ROSTER.decode().encode("utf-16"), "Rename it to wide.toml."),
    "roster.txt": (ROSTER, "Rename it to roster.toml."),
    "roster": (ROSTER, "Rename it to roster.toml."),
    "roster.wills": (ROSTER, "Rename it to roster.toml."),
    "rich.toml": (b"{\\rtf1 system", "is a formatted document"),
    "notes.txt": (b"Bring crisps", "is text, but not a save, roster or pack"),
    "night.zip": (b"PK\3\4", "is an archive. Unpack it"),
}


@pytest.mark.parametrize("name", WRONG_FORMS)
def test_the_real_cause_is_given_with_what_to_do(ui, tmp_path, name):
    content, advice = WRONG_FORMS[name]
    (path := tmp_path / name).write_bytes(content)
    assert advice in wills("check", path)[2]
    assert ui.drop(path).sees(advice)
    assert ui.wait(60).play("willpower").drop(path).sees(advice)


def test_a_typed_path_to_a_spreadsheet_is_called_one(ui, tmp_path):
    (path := tmp_path / "party.csv").write_bytes(b"name\nAnn\n")
    assert ui.press("1", "R", "F").type(str(path)).press("Enter").sees("is a spreadsheet")


def test_a_file_in_the_wrong_place_is_sent_to_the_right_one(ui, tmp_path):
    (roster := tmp_path / "party.toml").write_bytes(ROSTER)
    (picture := tmp_path / "map.png").write_bytes(b"\x89PNG")
    assert ui.drop(roster).sees("is a roster. Drop it on the New game screen")
    assert ui.press("1").drop(picture).sees("Pictures go on the table")
    assert ui.play("john").drop(asset("adventures", "high-water.toml")).sees("is an adventure")


@pytest.mark.parametrize("name", ["night.wills.txt", "night.bak", "night.toml"])
def test_a_save_is_known_under_any_name(ui, tmp_path, name):
    save = copied("john", tmp_path / name)
    assert contents_of(save).startswith("A save of Everyone is John")
    assert ui.drop(save).table.path.name == name
