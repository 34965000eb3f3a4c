import re
from collections import Counter
from random import Random

import pytest

from game.systems.ladder.content import ladder_content
from game.systems.ladder.scenes import looks
from game.table.live import LiveTable
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.dice import RED, TEAL
from tests.conformance import ladder as player
from tests.conformance.players import accepted
from tests.rules.ladder.tables import clash, do
from tests.systems.ladder.scenes.seating import seated
from tests.systems.ladder.scenes.tour import tour
from tests.ui.legibility import overprinted, small_print


@pytest.mark.parametrize(
    ("size", "characters", "long_names"),
    [
        ((1280, 720), 60, True),
        ((1920, 1080), 5, False),
        ((3840, 2160), 3, False),
        ((1024, 768), 12, False),
        ((2520, 1080), 7, True),
    ],
)
@pytest.mark.sweep
def test_every_scene_is_whole_and_ordinary_text_is_never_cut(drive, size, characters, long_names):
    ui = drive(size)
    for scene in tour(ui, characters, long_names):
        ui.assert_whole()
        assert not overprinted(ui), scene
        cut = [each.text for each in ui.shell.screen.written if each.cut]
        # A log's side panel has room for only the start of its longest lines.
        assert long_names or all(len(text) > 90 for text in cut), (scene, cut)
    assert ui.sees("Enter the dice")


@pytest.mark.sweep
def test_no_key_has_two_meanings(ui):
    for scene in tour(ui):
        commands = [each.command for each in ui.shell.screen.controls if each.command]
        # The console has two names for T, which sets the scene's title.
        meanings = {(each.key, each.label) for each in commands if each.key not in (None, "T")}
        assert max(Counter(key for key, _ in meanings).values()) == 1, scene


def test_a_pool_of_30_draws_each_result_at_a_readable_size(ui, monkeypatch):
    seated(ui)
    do(ui.table, "set_will", who="ann", will=30)
    clash(ui.table, ann={"dice": 30}, bo={"dice": 2, "approach": "persuasion"})
    ui.settle()
    drawn = []

    def note(canvas, box, size, face, look, lit=False, dim=False, **more):
        if "variation" in more:  # thrown, unlike those beside the ladder
            drawn.append((face, lit, look, box.w >= 70))

    monkeypatch.setattr(Canvas, "die", note)
    ui.shell.redraw()
    ui.wait(0)
    faces, looks = ui.view().result.faces, [RED] * 30 + [TEAL] * 2
    assert drawn == [(face, face >= 4, look, True) for face, look in zip(faces, looks, strict=True)]


def test_a_still_table_stops_drawing(ui):
    seated(ui).press("C", "1", "2", "O", "Enter", "2", "V").wait(0).press("D", "0", "P").settle()
    drawn = ui.wait(1).app.frames.shown
    assert ui.wait(1).wait(1).app.frames.shown == drawn


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.sweep
def test_the_board_and_the_console_can_draw_any_moment_of_random_play(ui, seed):
    rng = Random(seed)
    ui.open_game(LiveTable.new("ladder", seed, house_rules=player.house_rules(rng)))
    ui.press("F4").lift()
    for _ in range(120):
        ui.shell.game.land_everything()
        if accepted(ui.table, player.next_action(ui.view(), rng)):
            ui.wait(0).assert_whole()
    assert ui.view().result.number > 3


@pytest.mark.parametrize(("characters", "long_names"), [(3, False), (7, False), (6, True)])
@pytest.mark.sweep
def test_the_room_reads_nothing_under_28_px(drive, characters, long_names):
    ui = drive((1920, 1080))
    for scene in tour(ui, characters, long_names):
        assert not small_print(ui), scene


def with_full_sheets(ui, players):
    table, people = LiveTable.new("ladder", seed=1), ladder_content().characters[:players]
    for number, person in enumerate(people):
        table.act(person.joining(f"p{number}"))
    ui.open_game(table).settle()
    return [(*each.talents, *each.abilities, *each.passions, *each.resources) for each in people]


def counted_as_left_out(ui):
    counts = (re.fullmatch(r"\+(\d+) more|(\d+) claims?", text) for text in ui.texts)
    return sum(int(found[1] or found[2]) for found in counts if found)


def missing(ui, texts):
    return [text for text in texts if not ui.sees(text)]


def test_three_full_sheets_are_whole_on_their_cards(ui):
    assert [missing(ui, sheet) for sheet in with_full_sheets(ui, 3)] == [[], [], []]


@pytest.mark.parametrize("players", [5, 8])
def test_a_card_counts_what_it_leaves_out_and_opens_the_whole_sheet(ui, players):
    sheets = with_full_sheets(ui, players)
    assert counted_as_left_out(ui) == sum(len(missing(ui, sheet)) for sheet in sheets) > 0
    assert not overprinted(ui) and not small_print(ui)
    assert not missing(ui.click(f"{ui.view().characters['p0'].label}'s sheet"), sheets[0])


def test_a_card_counts_the_claims_that_it_leaves_out(ui):
    claims = [f"Knack {letter} of the harbour" for letter in "ABCDEFGHIJK"]
    do(seated(ui).table, "edit", who="ann", abilities=claims)
    do(ui.table, "conflict", sides=[["ann"], ["bo"]], open=True)
    do(ui.table, "commit", who="ann", abilities=claims, approach="violence")
    assert counted_as_left_out(ui.settle()) == len(missing(ui, claims)) > 0


@pytest.mark.parametrize(("players", "letters"), [(1, "ABCDEFGHIJK"), (4, "ABCDEF"), (8, "ABC")])
def test_claims_that_a_side_leaves_out_are_counted_and_can_be_opened(ui, players, letters):
    with_full_sheets(ui, players + 1)
    *allies, rival = ui.view().characters
    knacks = {
        who: [f"Knack {letter} of the harbour, {who}" for letter in letters] for who in allies
    }
    do(ui.table, "conflict", sides=[allies, [rival]], open=True)
    for who, claims in knacks.items():
        do(ui.table, "edit", who=who, abilities=claims)
        do(ui.table, "commit", who=who, abilities=claims, approach="violence")
    every = [claim for claims in knacks.values() for claim in claims]
    assert counted_as_left_out(ui.settle()) == len(missing(ui, every)) > 0
    assert not overprinted(ui) and not small_print(ui)
    ui.click(f"{ui.view().characters['p0'].label}'s claims")
    assert not missing(ui, knacks["p0"])
    seen = set(ui.press("Esc", "L").texts)
    for _ in allies:
        seen |= set(ui.press("PgDn").texts)
    assert set(every) <= seen


def test_the_list_of_claims_has_none_that_is_sealed_or_a_hidden_sheets(ui):
    (secret, *_), (claim, *_) = (
        seated(ui).view().characters[who].abilities for who in ("spy", "ann")
    )
    do(ui.table, "conflict", sides=[["ann"], ["spy"]])
    do(ui.table, "commit", who="ann", abilities=[claim], approach="violence")
    assert not ui.settle().press("L").sees("Who claims what")
    do(ui.table, "commit", who="spy", abilities=[secret], approach="violence")
    assert claim in ui.settle().press("L").texts and not ui.sees(secret)


def test_somebody_alone_on_a_side_of_the_resting_table_stands_over_the_card(ui, monkeypatch):
    heights = {}
    monkeypatch.setattr(
        Canvas, "bust", lambda _, sheet, box, *how, **more: heights.update({sheet.seat: box.h})
    )
    assert [missing(ui, sheet) for sheet in with_full_sheets(ui, 2)] == [[], []]
    assert heights[0] > 300 and heights[1] > 300


def test_the_two_in_a_conflict_stand_out_from_a_crowd_on_their_rung(ui, monkeypatch):
    with_full_sheets(ui, 10)
    tokens = {}

    def note(canvas, sheet, box, *how, dim=None):
        if dim is not None:  # on the ladder
            tokens[sheet.seat] = box

    monkeypatch.setattr(Canvas, "portrait", note)
    do(ui.table, "conflict", sides=[["p0"], ["p1"]])
    ui.settle()
    first, second, *crowd = (tokens[seat] for seat in range(10))
    assert first.w == second.w > 1.3 * max(each.w for each in crowd)
    assert not any(lead.holds(each.centre) for lead in (first, second) for each in crowd)


@pytest.mark.parametrize("text_size", [100, 130])
def test_beside_an_npc_each_card_keeps_an_ability_and_a_passion(ui, text_size):
    ui.shell.settings.text_size = text_size
    with_full_sheets(ui, 4)
    do(ui.table, "add", id="spy", name="Spy", npc=True)
    *players, _ = ui.settle().view().characters.values()
    for each in players:
        assert any(map(ui.sees, each.passions)), each.name
        assert any(map(ui.sees, (*each.talents, *each.abilities))), each.name
    assert not overprinted(ui)


def test_an_own_picture_lies_whole_on_its_card_with_one_badge(ui, monkeypatch):
    with_full_sheets(ui, 4)
    badges, discs = [], []
    monkeypatch.setattr(looks, "own_picture", lambda sheet, _: sheet.seat == 0 or None)
    monkeypatch.setattr(Canvas, "badge", lambda _, seat, box: badges.append(seat))
    monkeypatch.setattr(Canvas, "portrait", lambda _, s, box, *a, **k: discs.append((s.seat, box)))
    ui.shell.redraw()
    card = ui.wait(0).shell.top.board.cards["p0"]
    ((seat, disc),) = (each for each in discs if card.holds(each[1].centre))
    assert seat == 0 and disc.x > card.x and set(badges) == {1, 2, 3}
