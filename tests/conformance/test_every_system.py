"""What must hold for every game, checked over seeded random play."""

import json
from random import Random

import msgspec
import pytest

from game import Table
from game.table.live import LiveTable
from tests.conformance.players import (
    accepted,
    logs,
    new_table,
    play_out,
    player_for,
    proposals,
    viewers,
    views,
)
from tests.games import SYSTEM_KEYS

pytestmark = [
    pytest.mark.parametrize("system", SYSTEM_KEYS),
    pytest.mark.parametrize("seed", range(9)),
]


def test_games_finish_will_stays_positive_and_refusals_change_nothing(system, seed):
    table, refusals = new_table(system, seed), 0
    for action in proposals(table, system, seed):
        before = views(table), logs(table, last=3)
        if accepted(table, action):
            assert all(sheet.will >= 0 for sheet in table.view("gm").characters.values())
        else:
            refusals += 1
            assert (views(table), logs(table, last=3)) == before
    assert refusals
    assert json.dumps(msgspec.to_builtins(views(table)))


def test_a_reopened_save_gives_the_same_views_and_logs(system, seed, tmp_path):
    path, rng = tmp_path / "night.wills", Random(seed)
    with new_table(system, seed, path) as table:
        for action in proposals(table, system, seed):
            if accepted(table, action) and rng.random() < 0.05:
                table.undo()
                assert views(LiveTable.copy_of(path)) == views(table)
    with Table.open(path) as reopened:
        assert (views(reopened), logs(reopened)) == (views(table), logs(table))


def test_undo_then_redo_gives_the_same_views(system, seed):
    table = new_table(system, seed)
    for action in proposals(table, system, seed):
        if accepted(table, action):
            after = views(table)
            table.undo()
            table.redo()
            assert views(table) == after


def test_undo_reaches_the_beginning(system, seed):
    table = play_out(new_table(system, seed), system, seed)
    while table.view("gm").characters:
        table.undo()
    assert table.view("gm").result is None


def test_nothing_shows_until_the_dice_land(system, seed):
    table = new_table(system, seed, kind=LiveTable)
    table.paced = True
    instant = new_table(system, seed)
    for action in proposals(instant, system, seed):
        before = views(table), logs(table, last=3)
        assert accepted(table, action) == accepted(instant, action)
        if table.tumble:
            assert (views(table), logs(table, last=3)) == before
        while table.tumble:
            table.land()
        assert views(table) == views(instant)


def test_games_that_differ_in_a_secret_look_alike_to_everyone_else(system, seed):
    player, rng = player_for(system), Random(seed)
    table, other = new_table(system, seed), new_table(system, seed)
    differed = False
    for action in proposals(table, system, seed):
        twins = player.twin(action, table.view("gm"), rng)
        if twins is None:
            break
        if not accepted(table, action):
            continue
        for twin in twins:
            other.act(twin)
        differed = differed or table.view("gm") != other.view("gm")
        for viewer in set(viewers(table)) - {"gm", *player.OWNERS}:
            assert table.view(viewer) == other.view(viewer)
            assert table.log(viewer, last=4) == other.log(viewer, last=4)
    assert differed
