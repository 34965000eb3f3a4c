"""`wills check` and `wills recap`, run as a person would."""

import os
import subprocess
import sys

import pytest

from game import Table
from game.cli.contents import contents_of
from game.files.places import asset
from game.systems.solo import shipped_adventures
from tests.story.playthrough import begin
from tests.table.saves import copied, sample, voice

# Plain C, which Python is told not to improve on.
ASCII_LOCALE = {
    "LC_ALL": "C",
    "PYTHONCOERCECLOCALE": "0",
    "PYTHONUTF8": "0",
    "PYTHONIOENCODING": "",
}


def python(*arguments):
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=os.environ | ASCII_LOCALE,
        capture_output=True,
        check=False,
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def wills(*arguments):
    return python("-m", "game", *arguments)


def test_cyrillic_survives_saving_opening_and_printing_under_an_ascii_locale(tmp_path):
    save, roster = tmp_path / "night.wills", tmp_path / "party.toml"
    script = f"""
import sys, pathlib
from game.files.writing import write_new
from game.table.live import LiveTable
from game.table.roster import Roster
assert sys.stdout.encoding == "ascii" or sys.platform == "win32"
with LiveTable.new("john", path=sys.argv[1]) as table:
    table.act({voice("zh", "Жанна")!a})
with LiveTable.open(sys.argv[1]) as table:
    write_new(pathlib.Path(sys.argv[2]), Roster.of(table).as_toml())
"""
    assert python("-c", script, save, roster) == (0, "", "")
    for command in (["check", save], ["check", roster], ["recap", save, "--format", "html"]):
        status, out, errors = wills(*command)
        assert (status, errors) == (0, "")
        assert "Жанна" in out


def test_both_work_on_a_save_that_is_open_and_only_gm_tells_secrets(tmp_path):
    save = copied("john", tmp_path / "night.wills")
    with Table.open(save):
        checked, public, gms = (
            wills("check", save),
            wills("recap", save),
            wills("recap", save, "--gm"),
        )
    assert checked[1].splitlines()[:2] == [
        "A save of Everyone is John, with 24 lines in its public log.",
        "Characters: Ann, Bo, Cy and Dee",
    ]
    assert public[1].startswith("# Everyone is John\n")
    assert ["Free an animal" in out for _, out, _ in (checked, public, gms)] == [False, False, True]
    assert save.read_bytes() == sample("john").read_bytes()


@pytest.mark.parametrize("command", ["check", "recap"])
def test_a_damaged_save_gets_one_sentence(command, tmp_path):
    save = tmp_path / "night.wills"
    save.write_bytes(sample("john").read_bytes().replace(b"voice_added", b"voice_addled", 1))
    status, out, errors = wills(command, save)
    assert (status, out, errors.count("\n")) == (1, "", 1)
    assert errors.startswith(f"{save}, line 2: the save is damaged")


def test_a_secret_step_changes_nothing_that_check_prints(tmp_path):
    save = copied("john", tmp_path / "night.wills")
    before = contents_of(save)
    with Table.open(save) as table:
        table.act({"do": "complete", "who": "ann"})
        table.act({"do": "set_will", "who": "bo", "will": 1})
    assert contents_of(save) == before


def test_check_tells_of_a_torn_line(tmp_path):
    save = tmp_path / "night.wills"
    save.write_bytes(sample("john").read_bytes()[:-9])
    assert "was cut short" in contents_of(save).splitlines()[-1]


def test_check_prints_a_rosters_sheets(tmp_path):
    (roster := tmp_path / "party.TOML").write_text(
        'system = "ladder"\nhouse_rules.refresh = 5\n'
        '[[characters]]\nname = "Mara"\ntalents = ["Locks"]'
    )
    assert contents_of(roster).splitlines() == [
        "A roster for Fight or Persuade: 1 character.",
        "House rules: refresh 5",
        "Mara",
        "  Will: 12 of 12",
        "  Ladder: Violence d8, Persuasion d8",
        "  Talents: Locks",
    ]


@pytest.mark.parametrize("pack", sorted(asset().glob("*/*.toml")), ids=lambda path: path.name)
def test_every_shipped_pack_passes(pack):
    assert (" adventure: " if pack.parent.name == "adventures" else "A pack of") in contents_of(
        pack
    )


def test_check_names_the_adventure_in_a_solo_save(tmp_path):
    adventure, save = shipped_adventures("ladder")[0], tmp_path / "alone.wills"
    begin(adventure, seed=1, path=save).table.close()
    assert f"Solo adventure: {adventure.title}" in contents_of(save)
