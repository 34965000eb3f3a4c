"""What a full table still shows, and the keys that pick its people."""

from itertools import combinations
from math import dist

import pytest

from game.systems.ladder.content import ladder_content
from game.table.live import LiveTable
from game.ui.toolkit.canvas import Canvas
from tests.rules.ladder.tables import attempt, clash, do
from tests.systems.ladder.scenes.seating import seated, sheet
from tests.ui.legibility import overlap, overprinted, small_print


def party(ui, players):
    table = LiveTable.new("ladder", seed=1)
    for number, person in enumerate(ladder_content().characters[:players]):
        table.act(person.joining(f"p{number}"))
    return ui.open_game(table).settle().view().characters


@pytest.fixture
def discs(monkeypatch):
    """Every portrait drawn: whose, where and with what expression."""
    seen, portrait = [], Canvas.portrait

    def note(canvas, sheet, box, expression="calm", **more):
        seen.append((sheet.name, box, expression))
        portrait(canvas, sheet, box, expression, **more)

    monkeypatch.setattr(Canvas, "portrait", note)
    return seen


def on_the_ladder(discs):
    return {name: (box.w, face) for name, box, face in discs if abs(box.centre[0] - 960) < 130}


@pytest.mark.parametrize(("players", "least"), [(5, 80), (10, 56)])
def test_a_full_table_has_even_tokens_and_every_card_a_passion_and_its_will(
    ui, discs, players, least
):
    cast = party(ui, players)
    assert ui.texts.count("12 will") == players
    assert all(ui.sees(each.passions[0]) for each in cast.values())
    (size,) = {size for size, _ in on_the_ladder(discs).values()}
    clash(ui.table, p0={}, p1={"approach": "persuasion"})
    ui.settle()
    first, second, *onlookers = (on_the_ladder(discs)[each.name][0] for each in cast.values())
    assert set(onlookers) == {size} and first == second >= size >= least


@pytest.mark.parametrize(("allies", "passions"), [(1, 2), (2, 2), (3, 1), (4, 1)])
def test_a_result_shows_every_claim_of_a_usual_side(ui, allies, passions):
    cast = party(ui, 5)
    ids = list(cast)[:allies]
    do(ui.table, "conflict", sides=[ids, ["p4"]])
    claimed = {who: (cast[who].abilities[:1], cast[who].passions[:passions]) for who in ids}
    for who, (abilities, loves) in claimed.items():
        do(
            ui.table,
            "commit",
            who=who,
            dice=2,
            abilities=abilities,
            passions=loves,
            approach="violence",
        )
    do(ui.table, "commit", who="p4", approach="violence")
    ui.settle()
    assert all(ui.sees(name) for each in claimed.values() for name in sum(each, ()))
    assert not overprinted(ui) and not small_print(ui)


def test_one_key_picks_a_character_for_an_obstacle_a_conflict_and_a_step(ui):
    seated(ui).press("4", "2")
    assert (ui.view().challenge.number, ui.view().challenge.sides) == (4, (("bo",),))
    ui.press("Esc", "K", "C", "2", "3", "O", "Enter")
    assert ui.view().challenge.sides[0] == ("bo",)
    ui.press("Esc", "K")
    for who in ("bo", "spy"):
        do(ui.table, "edit", who=who, rung=2)
    assert ui.wait(0).press("R").sees("d12/d4 to d10/d6 · will 12 to 11")
    assert ui.sees("hidden NPC") and not ui.sees("17")
    ui.press("1", "3", "2")
    assert [sheet(ui, who).rung for who in ("ann", "bo", "spy")] == [0, 1, 2]


def test_an_obstacle_s_number_is_typed_first_and_can_be_changed(ui):
    seated(ui).press("O", "5", "Backspace", "0", "+", "+", "1")
    assert (ui.view().challenge.number, ui.view().challenge.sides) == (12, (("ann",),))


def test_the_strip_keeps_an_outcome_over_its_refresh_until_something_else_happens(ui):
    attempt(seated(ui).table, 1, abilities=["Rowing"], passions=["My sister"])
    assert ui.settle().press("Space").sees("Overcome: 1 ability")
    assert ui.press("S").sees("Everybody rests")


def test_faces_keep_a_result_and_after_a_rest_show_the_rung(ui, discs):
    clash(seated(ui).table, ann={"abilities": ["Rowing"]}, spy={"approach": "persuasion"})
    ui.settle().press("Space").settle()
    assert [face for _, face in on_the_ladder(discs).values()] == ["pleased", "calm", "hurt"]
    ui.press("S").settle()
    assert [face for _, face in on_the_ladder(discs).values()] == ["fierce", "calm", "pleased"]


def test_a_side_s_dice_carry_each_owner_s_face_once(ui, discs):
    do(seated(ui).table, "obstacle", number=1, who=["ann", "bo"])
    do(ui.table, "commit", who="ann", dice=2)
    do(ui.table, "commit", who="bo", dice=1)
    ui.settle().shell.redraw()
    discs.clear()
    ui.wait(0)
    in_tray = [name for name, box, _ in discs if box.x < 720 and box.y > 660]
    assert in_tray == ["Ann", "Bo"]


@pytest.mark.parametrize("people", [3, 6, 12, 25])
def test_nobody_on_a_rung_covers_anybody_else(ui, discs, people):
    table = LiveTable.new("ladder", seed=1)
    for number in range(people):
        do(table, "add", id=f"p{number}", name=f"P{number}")
    ui.open_game(table)
    for facing in ([], ["p0"], ["p0", "p1", "p2"]):
        if facing:
            do(table, "obstacle", number=1, who=facing)
        ui.settle()
        tokens = {name: box for name, box, _ in discs if abs(box.centre[0] - 960) < 130}
        assert len(tokens) == people
        for one, other in combinations(tokens.values(), 2):
            assert dist(one.centre, other.centre) >= (one.w + other.w) / 2
        if facing:
            do(table, "call_off")


@pytest.mark.parametrize("allies", [2, 3, 8])
def test_a_sides_stamp_is_clear_of_its_faces(ui, monkeypatch, allies):
    *ours, rival = party(ui, allies + 1)
    do(ui.table, "conflict", sides=[ours, [rival]])
    for who, each in ui.view().characters.items():
        claims = each.abilities if who in ours else ()
        do(ui.table, "commit", who=who, abilities=claims, approach="violence")
    busts = {}
    monkeypatch.setattr(Canvas, "bust", lambda _, who, box, *how, **more: busts.update({box: who}))
    (stamp,) = (each.box for each in ui.settle().shell.screen.written if each.text == "Winners")
    stamp = stamp.inset(0, -stamp.w * 0.07)  # it is tilted
    heads = [box.inset(box.w * 0.25, box.h * 0.15) for box in busts]
    assert len(heads) > 2 and not any(overlap(stamp, head) for head in heads)


def test_an_obstacles_sum_is_shown_once(ui):
    attempt(seated(ui).table, 1, abilities=["Rowing"], dice=2)
    assert sum("needed 1" in text for text in ui.settle().texts) == 1


@pytest.mark.parametrize(("winners", "losers"), [(4, 4), (4, 1), (1, 3)])
def test_winners_stand_taller_than_losers(ui, monkeypatch, winners, losers):
    cast = party(ui, winners + losers)
    ours, theirs = list(cast)[:winners], list(cast)[winners:]
    do(ui.table, "conflict", sides=[theirs, ours])
    for who, each in cast.items():
        claims = each.abilities[:1] if who in ours else ()
        do(ui.table, "commit", who=who, abilities=claims, approach="violence")
    tall = {}
    monkeypatch.setattr(Canvas, "bust", lambda _, s, box, *a, **k: tall.update({s.name: box.h}))
    ui.settle()
    least = min(tall[cast[who].name] for who in ours)
    assert least > max(150, *(tall[cast[who].name] for who in theirs))


def test_on_a_side_of_two_minds_each_stands_before_their_own_ink(ui, monkeypatch):
    do(seated(ui).table, "conflict", sides=[["ann", "bo"], ["spy"]])
    for who, approach in (("ann", "persuasion"), ("bo", "violence"), ("spy", "violence")):
        do(ui.table, "commit", who=who, approach=approach)
    at = {}
    monkeypatch.setattr(Canvas, "bust", lambda _, s, box, *a, **k: at.update({s.name: box.centre}))
    screen = ui.settle().shell.screen
    ann, bo = (screen.surface.get_at(screen.pixel(at[name])) for name in ("Ann", "Bo"))
    assert ann.g > ann.r + 60 and bo.r > bo.g + 60
