"""Each limit takes the last thing that fits, and refuses the next by naming itself."""

import pytest

from game import BadFile, IllegalAction, Table
from game.systems.solo import load_adventure
from game.table import journal
from game.table.extras import Extra
from game.table.live import NOTES, TITLE, LiveTable
from game.table.roster import read_roster
from tests.table.saves import copied, names_in, voice

BELIEFS = [{"text": text} for text in "abc"]
SHEETS = {"john": voice("x"), "ladder": {}, "willpower": {"beliefs": BELIEFS}}


def add(system, who, **changes):
    return {**SHEETS[system], "do": "add", "id": who, "name": "Guard", **changes}


def refuses(table, action, limit):
    before = table.view("gm"), table.log("gm")
    with pytest.raises(IllegalAction, match=limit):
        table.act(action)
    assert (table.view("gm"), table.log("gm")) == before


@pytest.mark.parametrize(("system", "most"), [("john", 12), ("ladder", 60), ("willpower", 60)])
def test_characters_at_a_table(system, most):
    table = Table.new(system)
    for number in range(most):
        table.act(add(system, f"c{number}"))
    refuses(table, add(system, "last"), f"{most} (Voices|characters)")


@pytest.mark.parametrize("system", SHEETS)
def test_an_id_is_not_a_name_and_may_have_500_letters(system):
    table = Table.new(system)
    table.act(add(system, "x" * 500))
    refuses(table, add(system, "x" * 501), "at most 500 letters")


@pytest.mark.parametrize("system", SHEETS)
def test_60_letters_in_a_name_whatever_the_script(system):
    table = Table.new(system)
    table.act(add(system, "a", name="太" * 60))
    refuses(table, add(system, "b", name="x" * 61), "at most 60 letters")
    refuses(table, {"do": "rename", "who": "a", "name": "x" * 61}, "at most 60 letters")


@pytest.mark.parametrize(
    ("system", "action"),
    [
        ("john", lambda text: add("john", "b", obsession=text)),
        ("john", lambda text: add("john", "b", skills=["a", text])),
        ("john", lambda text: {"do": "edit", "who": "a", "obsession": text}),
        *(
            ("ladder", lambda text, key=key: add("ladder", "b", **{key: [text]}))
            for key in ("abilities", "talents", "passions", "resources")
        ),
        ("ladder", lambda text: {"do": "gain", "who": "a", "resource": text}),
        ("ladder", lambda text: {"do": "obstacle", "number": 1, "who": ["a"], "about": text}),
        ("willpower", lambda text: add("willpower", "b", beliefs=[*BELIEFS[1:], {"text": text}])),
        ("willpower", lambda text: {"do": "exchange", "who": "a", "belief": "a", "text": text}),
        ("willpower", lambda text: {"do": "level_up", "who": "a", "belief": text}),
        ("willpower", lambda text: {"do": "check", "who": "a", "about": text}),
        ("willpower", lambda text: {"do": "set_world", "text": text}),
    ],
)
def test_500_letters_in_any_other_text(system, action):
    table = Table.new(system)
    table.act(add(system, "a"))
    refuses(table, action("Ж" * 501), "at most 500 letters")
    table.act(action("Ж" * 500))


@pytest.mark.parametrize(("kind", "most"), [(NOTES, 20_000), (TITLE, 500)])
def test_letters_in_a_note(kind, most):
    table = LiveTable.new("john")
    table.write_note(kind, "x" * most)
    with pytest.raises(IllegalAction, match=f"at most {most:,} letters"):
        table.write_note(kind, "y" * (most + 1))
    assert table.latest_note(kind) == "x" * most


def test_40_dice_for_one_character():
    table = Table.new("ladder", dice="typed")
    table.act(add("ladder", "a", will=1000, passions=["p"]))
    table.act({"do": "obstacle", "number": 3, "who": ["a"]})
    refuses(table, {"do": "commit", "who": "a", "dice": 40, "passions": ["p"]}, "at most 40 dice")
    table.act({"do": "commit", "who": "a", "dice": 39, "passions": ["p"]})
    assert len(table.view().throw) == 40


def test_a_grid_of_100_by_100():
    table = Table.new("willpower", house_rules={"combat": True})
    table.act({"do": "set_grid", "width": 100, "height": 100})
    refuses(table, {"do": "set_grid", "width": 101, "height": 100}, "100")
    refuses(table, {"do": "set_grid", "width": 40, "height": 10**9}, "100")


def test_2_mb_for_a_roster_or_pack(tmp_path):
    path = tmp_path / "big.toml"
    path.write_bytes(b'system = "john"\n#'.ljust(2_000_000))
    assert read_roster(path).system == "john"
    path.write_bytes(path.read_bytes() + b" ")
    for load in (read_roster, load_adventure):
        with pytest.raises(BadFile, match="over the limit of 2 MB"):
            load(path)


def test_100_mb_for_a_save(tmp_path):
    path = copied("john", tmp_path / "big.wills")
    with path.open("r+b") as file:
        file.truncate(100_000_001)
    with pytest.raises(BadFile, match="over the limit of 100 MB"):
        Table.open(path)


def test_a_save_never_grows_past_what_can_be_opened(tmp_path, monkeypatch):
    monkeypatch.setattr(journal, "SAVE_MEGABYTES", 1)
    path = copied("john", tmp_path / "big.wills")
    with LiveTable.open(path) as table:
        table.set_extra(Extra("ballast", str), "x" * (1_000_000 - path.stat().st_size - 100))
        refuses(table, voice("eve"), "limit of 1 MB")
    assert names_in(path) == ["Ann", "Bo", "Cy", "Dee"]
