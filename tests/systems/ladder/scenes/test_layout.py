import re
from collections import Counter
from random import Random

import pytest

from game.systems.ladder.content import ladder_content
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


@pytest.mark.parametrize("characters", [3, 7])
@pytest.mark.sweep
def test_the_room_reads_nothing_under_28_px(drive, characters):
    ui = drive((1920, 1080))
    for scene in tour(ui, characters):
        assert not small_print(ui), scene


def with_full_sheets(ui, players):
    table, people = LiveTable.new("ladder", seed=1), ladder_content().characters[:players]
    for number, person in enumerate(people):
        table.act(person.joining(f"p{number}"))
    ui.open_game(table).settle()
    return [(*each.talents, *each.abilities, *each.passions, *each.resources) for each in people]


def counted_as_left_out(ui):
    return sum(int(found[1]) for text in ui.texts if (found := re.fullmatch(r"\+(\d+) more", text)))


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
