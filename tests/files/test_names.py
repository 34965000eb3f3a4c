"""Names that Windows reads as a device or a hidden stream."""

import os

import pytest

from game import BadFile, Table
from game.files.places import samples_folder, typed_path
from tests.cli.running import wills

UNFIT = {"nul": "device", "COM1": "device", "aux.old": "device", "Act 1: Dawn": "cannot hold"}


@pytest.mark.parametrize(("name", "cause"), UNFIT.items())
def test_typed_in_the_window_they_are_refused_everywhere(tmp_path, name, cause):
    with pytest.raises(BadFile, match=cause):
        typed_path(name, tmp_path, ".toml")


@pytest.mark.parametrize("name", ["null", "Con Air", "COM10", "Falcon", "Nuit [2]"])
def test_names_that_only_resemble_them_are_fine(tmp_path, name):
    assert typed_path(name, tmp_path, ".toml") == tmp_path / f"{name}.toml"


@pytest.mark.skipif(os.name != "nt", reason="other systems allow these names")
@pytest.mark.parametrize(("name", "cause"), UNFIT.items())
def test_on_windows_neither_a_recap_nor_a_game_is_written_to_them(tmp_path, name, cause):
    code, _, said = wills("recap", samples_folder() / "john.wills", "--output", tmp_path / name)
    assert code and cause in said
    with pytest.raises(BadFile):
        Table.new("john", path=tmp_path / f"{name}.wills")
    assert not list(tmp_path.iterdir())
