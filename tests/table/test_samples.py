"""The frozen samples of format 1. If one of these fails, people's saves have stopped opening."""

import json

import pytest

from game import Table
from scripts.make_samples import main
from tests.conformance.players import logs, views
from tests.games import SYSTEM_KEYS
from tests.table.saves import copied, sample


@pytest.fixture
def opened(tmp_path):
    tables = []

    def table(system):
        assert json.loads(sample(system).read_bytes().splitlines()[0])["format"] == 1
        tables.append(Table.open(copied(system, tmp_path / "sample.wills")))
        return tables[-1]

    yield table
    for each in tables:
        each.close()


def test_john(opened):
    table = opened("john")
    view = table.view("gm")
    assert (view.phase, view.controller, view.result.success) == ("playing", "dee", True)
    assert {who: (each.will, each.score) for who, each in view.characters.items()} == {
        "ann": (8, 1),
        "bo": (4, 0),
        "cy": (6, 2),
        "dee": (6, 0),
    }
    assert view.characters["bo"].skills == ("Yodelling", "Looking official", "Knots")
    assert table.view("public").characters["cy"].obsession is None
    assert table.log("public", last=1) == ["Dee succeeds: 3 + 1 will = 4, needed 3 with a Skill"]
    table.act({"do": "end"})
    table.act({"do": "reveal"})
    assert table.view().winners == ("cy",)


def test_ladder(opened):
    table = opened("ladder")
    view = table.view("gm")
    assert {who: (each.will, each.violence) for who, each in view.characters.items()} == {
        "ysolde": (10, 8),
        "bram": (6, 10),
        "nkechi": (9, 6),
        "guard": (1, 10),
        "clerk": (1, 6),
    }
    assert (view.result.winners, view.result.faces) == ((), (6, 2, 5))
    assert view.characters["bram"].held == ("A champion's belt", "A whistle")
    assert table.view("public").characters["clerk"].will is None
    table.act({"do": "recentre", "who": "bram"}, by="bram")
    assert table.view().characters["bram"].violence == 8


def test_willpower(opened):
    table = opened("willpower")
    view = table.view("gm")
    assert {who: (each.will, each.square) for who, each in view.characters.items()} == {
        "orla": (8, (6, 4)),
        "teasel": (9, (2, 5)),
        "moss": (7, (1, 3)),
        "guard": (1, (7, 4)),
        "bandit": (3, (4, 7)),
    }
    assert (view.result.winners, view.fight.turn) == (("orla",), "teasel")
    assert (view.grid.width, view.grid.height, len(view.grid.walls)) == (14, 8, 12)
    assert "bandit" not in table.view("public").characters
    table.act({"do": "check", "who": "teasel", "spend": 1})
    assert table.view().result.total - table.view().result.sides[0].faces[0] == 1


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_the_script_still_plays_the_same_evenings(opened, system, tmp_path):
    main(tmp_path)
    frozen = opened(system)
    with Table.open(tmp_path / f"{system}.wills") as fresh:
        assert (views(fresh), logs(fresh)) == (views(frozen), logs(frozen))
