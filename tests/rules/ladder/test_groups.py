"""Allies in sight of each other, the GM's check of claims, and the sides kept afterwards."""

import pytest

from game import Table
from tests.rules.ladder.tables import SHEET, attempt, clash, do, refusal, sheet, table_of
from tests.rules.ladder.test_secrecy import BOLD, MEEK, SECRETS, sealed, seen


def test_allies_who_commit_together_see_each_other_and_nobody_else_does():
    meek, bold = sealed(MEEK, together=True), sealed(BOLD, together=True)
    assert sheet(bold, "ann", "cy").commitment.dice == 9
    assert [seen(meek, each) == seen(bold, each) for each in ("bo", "public")] == [True, True]


def held(table=None):
    table = table or table_of("ann", "spy")
    do(table, "conflict", sides=[["ann"], ["spy"]], check=True)
    do(table, "commit", who="ann", **BOLD)
    assert sheet(table, "ann", "public").commitment is None
    do(table, "commit", who="spy", abilities=["Garrotte"], **MEEK)
    return table


def test_checked_claims_are_shown_unpaid_and_the_dice_wait_for_the_gm():
    table = held()
    view, ann = table.view("public"), sheet(table, "ann", "public")
    assert (view.checking, view.throw, ann.will, ann.commitment.talents) == (
        True,
        (),
        12,
        ("Chess",),
    )
    assert "Only the GM" in refusal(table, "allow", by="ann")
    do(table, "allow")
    assert (len(table.view().throw), sheet(table, "ann").will) == (10, 2)
    assert "No claims are waiting" in refusal(table, "allow")


def test_a_disallowed_claim_gives_nothing_and_costs_nothing():
    table = held()
    assert "has not claimed that" in refusal(table, "disallow", who="ann", claim="Rowing")
    for who, claim in (("ann", "Chess"), ("ann", "My sister"), ("spy", "Garrotte")):
        do(table, "disallow", who=who, claim=claim)
    assert table.view().checking
    assert not any(secret in seen(table, "public") for secret in SECRETS)
    do(table, "allow")
    effort = sheet(table, "ann").commitment
    assert (effort.automatic, len(table.view().throw), sheet(table, "ann").will) == (0, 9, 3)


def test_disallowing_a_sealed_claim_tells_the_other_side_nothing():
    table = sealed(BOLD)
    before = seen(table, "bo")
    do(table, "disallow", who="ann", claim="Chess")
    assert seen(table, "bo") == before and sheet(table, "ann").commitment.cost == 9


def test_with_no_player_s_claim_there_is_nothing_to_check():
    table = table_of("ann", "spy")
    do(table, "conflict", sides=[["ann"], ["spy"]], check=True)
    do(table, "commit", who="ann", dice=1, **MEEK)
    do(table, "commit", who="spy", abilities=["Garrotte"], **MEEK)
    assert table.view().throw == (8,)


@pytest.mark.parametrize("way_out", [{"do": "call_off"}, {"do": "hand_back", "who": "ann"}])
def test_a_check_ends_when_the_commitments_are_no_longer_all_in(way_out):
    table = held()
    table.act(way_out)
    assert not table.view().checking and sheet(table, "ann").will == 12


def test_a_check_survives_reopening_and_undo_goes_back_to_before_anybody_committed(tmp_path):
    table = Table.new("ladder", path=tmp_path / "night.wills")
    do(table, "add", id="ann", name="Ann", **SHEET)
    do(table, "add", id="spy", name="Spy", npc=True, abilities=["Garrotte"])
    held(table).close()
    with Table.open(tmp_path / "night.wills") as again:
        assert again.view().checking
        again.undo()
        assert (again.view().waiting, again.view().challenge.open) == (("ann", "spy"), False)


def test_the_last_sides_outlast_an_obstacle_but_not_an_empty_side():
    table = table_of("ann", "bo")
    clash(table, ann={}, bo={})
    attempt(table, 1)
    assert table.view().last_conflict.sides == (("ann",), ("bo",))
    do(table, "remove", who="bo")
    assert table.view().last_conflict is None
