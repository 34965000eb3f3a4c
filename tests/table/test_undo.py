"""What a screen's undo leaves in force, and which faces come again after any undo."""

from random import Random

import pytest

from game import IllegalAction, Table
from game.table.live import LiveTable
from tests.conformance.players import accepted, logs, new_table, proposals, views
from tests.games import SYSTEM_KEYS
from tests.rules.john.games import bidding, bids, do, playing, seat, seated
from tests.rules.ladder.tables import SHEET
from tests.rules.willpower.playing import BELIEFS


def score(table, who):
    return table.view("gm").characters[who].score


def test_the_tables_undo_passes_over_a_secret_and_reads_the_same_without_it(tmp_path):
    path = tmp_path / "night.wills"
    scored, plain = (playing(dice="auto", kind=LiveTable, path=each) for each in (path, None))
    do(do(scored, "complete", who="bo"), "attempt", spend=5)
    do(do(scored, "complete", who="cy"), "set_will", who="cy", will=2)
    do(plain, "attempt", spend=5)
    for _ in range(2):
        assert scored.undo_for("public") == plain.undo_for("public") == ""
        assert (scored.view(), scored.log()) == (plain.view(), plain.log())
    assert scored.view().phase == "bidding"
    assert (score(scored, "bo"), score(scored, "cy")) == (1, 3)
    assert views(LiveTable.copy_of(path)) == views(scored)


def test_the_gms_undo_takes_a_secret_back_and_names_it_for_the_gm_alone():
    table = playing(kind=LiveTable)
    public = table.log()
    went = do(table, "complete", who="bo").undo_for("gm")
    assert went == "Bo scores 1 point for “Own a canoe”" and score(table, "bo") == 0
    assert table.log("gm", last=1) == [f"Taken back: {went}"]
    assert table.log() == public and "Taken back" not in "".join(table.log("bo"))


def test_a_secret_that_cannot_stand_alone_goes_too_and_the_gms_log_says_so():
    table = do(seated(kind=LiveTable), "edit", who="cy", value=1)
    before = table.view("gm")
    table.undo_for("public")
    assert "cy" not in table.view().cast
    assert any(line.startswith("Taken back: Cy's sheet") for line in table.log("gm"))
    table.redo()
    assert table.view("gm") == before


@pytest.mark.parametrize("viewer", ["public", "gm"])
def test_undoing_a_settled_bid_keeps_a_point_and_a_latecomer_from_between_its_answers(viewer):
    def settled():
        table = do(bids(bidding(kind=LiveTable), ann=3), "complete", who="bo")
        seat(table, "dee")
        return bids(table, bo=1, cy=0, dee=2)

    table, plain = settled(), settled()
    table.undo_for(viewer)
    assert table.view().waiting == ("ann", "bo", "cy", "dee") and score(table, "bo") == 1
    plain.undo()
    assert plain.view("gm") == bidding().view("gm")


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_any_screens_undo_is_redone_exactly_and_reopens_the_same(system, seed, tmp_path):
    path, rng = tmp_path / "night.wills", Random(seed)
    with new_table(system, seed, path, LiveTable) as table:
        for action in proposals(table, system, seed):
            if accepted(table, action) and rng.random() < 0.12:
                before, undos = views(table), 0
                for _ in range(rng.randint(1, 3)):
                    try:
                        table.undo_for(rng.choice(["public", "gm"]))
                    except IllegalAction:
                        break
                    undos += 1
                if rng.random() < 0.8:
                    for _ in range(undos):
                        table.redo()
                    assert views(table) == before
        reopened = LiveTable.copy_of(path)
        assert (views(reopened), logs(reopened)) == (views(table), logs(table))


def party(seed):
    table = Table.new("willpower", seed=seed)
    for who in ("ann", "bo"):
        do(table, "add", id=who, name=who, beliefs=BELIEFS)
    return do(table, "add", id="spy", name="Spy", npc=True, hidden=True)


def check(table, who):
    return do(table, "check", who=who, spend=0).view("gm").result.sides[0].faces


@pytest.mark.parametrize("other", ["spy", "bo"])
def test_an_undone_face_is_its_throwers_again_and_nobody_elses(other):
    alike = 0
    for seed in range(120):
        table = party(seed)
        seen = check(table, "ann")
        table.undo()
        alike += check(table, other) == seen
        assert check(table, "ann") == seen
    assert 8 < alike < 35  # one in six


def test_an_undone_attempt_tells_nothing_of_a_roll_off():
    alike = 0
    for seed in range(120):
        table = playing(dice="auto", seed=seed)
        (seen,) = do(table, "attempt").view().result.faces
        table.undo()
        bids(do(table, "call_bid"), ann=0, bo=0, cy=0)
        alike += f"Roll-off: {seen} for Ann" in next(x for x in table.log() if "Roll-off" in x)
    assert 8 < alike < 35


def test_buying_more_dice_after_an_undo_keeps_the_first_and_adds_new_ones():
    def clash(table, dice):
        do(table, "commit", who="ann", approach="violence", dice=dice)
        do(table, "commit", who="bo", approach="violence", dice=4)
        return [part.faces for part in table.view().result.parts]

    table = Table.new("ladder", seed=1)
    for who in ("ann", "bo"):
        do(table, "add", id=who, name=who, **SHEET)
    ann, bo = clash(do(table, "conflict", sides=[["ann"], ["bo"]]), 2)
    table.undo()
    more, again = clash(table, 6)
    assert (more[:2], again) == (ann, bo) and more[2:] != bo


def test_a_roll_undone_over_a_hidden_figures_throw_still_falls_the_same():
    for seed in range(12):
        table = LiveTable(party(seed)._history)
        seen, secret = check(table, "ann"), check(table, "spy")
        table.undo_for("public")
        assert table.view("gm").result.sides[0].faces == secret
        assert check(table, "ann") == seen
