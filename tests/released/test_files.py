"""Rosters, packs and settings from the release are read as they were then."""

import pytest

from tests.released import internals
from tests.released.specimens import copy_of, differences, names, plain, recorded, shown
from tests.released.surface import wills

CHECKED = recorded("checked")


@pytest.mark.parametrize("name", CHECKED)
def test_check_accepts_a_file_and_says_what_it_did(name, tmp_path):
    succeeded, out = wills("check", copy_of(name, tmp_path))
    assert succeeded
    assert [line for line in CHECKED[name] if line not in out.splitlines()] == []


@pytest.mark.parametrize("name", names("rosters", ".toml"))
def test_a_roster_seats_the_same_party(name, tmp_path):
    table = internals.table_from_roster(copy_of(f"rosters/{name}.toml", tmp_path))
    assert differences(recorded(f"rosters/{name}"), shown(table, viewers=["public", "gm"])) == []


@pytest.mark.parametrize("name", names("packs", ".toml"))
def test_a_pack_is_read_as_the_same_adventure(name, tmp_path):
    adventure = internals.pack_as_read(copy_of(f"packs/{name}.toml", tmp_path))
    assert differences(recorded(f"packs/{name}"), plain(adventure)) == []


def test_settings_are_found_and_keep_their_values(home):
    home.mkdir()
    copy_of("settings.json", home)
    settings, notice = internals.settings_and_notice()
    assert notice is None
    assert differences(recorded("settings"), plain(settings)) == []
