"""The inks, the faces and the order in which a result is told."""

from math import dist

import pygame
import pytest

from game.table.live import NARRATION, TITLE
from game.ui.toolkit import Box
from game.ui.toolkit.canvas import Canvas
from tests.rules.ladder.tables import SHEET, clash, do
from tests.systems.ladder.scenes.seating import seated
from tests.ui.legibility import overprinted


def inks(ui):
    """At the foot of each side, where an ink is flat."""
    screen, known = ui.shell.screen, {"violence": (88, 18, 22), "persuasion": (8, 53, 58)}
    colours = [screen.surface.get_at(screen.pixel((x, 900))) for x in (20, 1900)]
    return [
        next((ink for ink, flat in known.items() if dist(colour[:3], flat) < 9), None)
        for colour in colours
    ]


@pytest.fixture
def faces(monkeypatch):
    """The latest figure's expression, and place on the ladder, by name."""
    seen, bust, portrait = {}, Canvas.bust, Canvas.portrait

    def note_bust(canvas, sheet, box, expression, **more):
        seen[sheet.name] = expression
        bust(canvas, sheet, box, expression, **more)

    def note_portrait(canvas, sheet, box, *more, **named):
        if abs(box.centre[0] - 960) < 110:
            seen[sheet.name, "height"] = -box.centre[1]
        portrait(canvas, sheet, box, *more, **named)

    monkeypatch.setattr(Canvas, "bust", note_bust)
    monkeypatch.setattr(Canvas, "portrait", note_portrait)
    return seen


def three_to_one(ui):
    """Ann fights and Bo persuades. The dice have only just landed."""
    seated(ui, dice="typed")
    clash(ui.table, ann={"dice": 3}, bo={"dice": 2, "approach": "persuasion"})
    do(ui.table, "faces", faces=[5, 6, 7, 1, 8])
    ui.shell.game.land_everything()
    return ui.wait(0)


def totals(ui):
    return tuple(
        int(text.split()[0]) for text in ui.texts if text.endswith(("success", "successes"))
    )


def test_a_side_takes_its_ink_only_once_the_table_knows_its_approach(ui):
    do(seated(ui).table, "conflict", sides=[["ann"], ["bo"]])
    do(ui.table, "commit", who="ann", dice=1, approach="persuasion")
    assert inks(ui.settle()) == [None, None]
    do(ui.table, "commit", who="bo", dice=1, approach="violence")
    assert inks(ui.wait(0)) == ["persuasion", "violence"] and ui.table.tumble
    ui.settle().press("C", "1", "2", "O", "Enter", "1", "V").wait(0).press("Esc")
    assert inks(ui.settle()) == ["violence", None]


def test_successes_are_counted_and_then_come_the_stamp_the_faces_and_the_climb(ui, faces):
    three_to_one(ui)
    counts, start = [], faces["Ann", "height"]
    while not ui.sees("Wins"):
        counts.append(totals(ui))
        assert (faces["Ann"], faces["Bo"], faces["Ann", "height"]) == ("fierce", "calm", start)
        ui.wait(0.06)
    assert list(dict.fromkeys(counts)) == [(0, 0), (1, 1), (2, 1), (3, 1)]
    assert (faces["Ann"], faces["Bo"]) == ("pleased", "hurt")
    on_the_way = ui.wait(0.15) and faces["Ann", "height"]
    ui.wait(0.4)
    assert faces["Bo", "height"] < start < on_the_way < faces["Ann", "height"]
    assert not ui.wait(0).shell.motion.is_moving


def test_a_throw_straight_from_the_commit_screen_repaints_only_its_dice(drive):
    ui = seated(drive(flourishes=True)).settle().press("1", "1", "3", "Enter").wait(0).wait(0.3)
    whole_frame = ui.shell.screen
    assert ui.wait(0.1).wait(0.1).shell.screen is whole_frame and ui.table.tumble


def test_any_key_skips_to_the_end_of_the_telling(ui):
    assert not three_to_one(ui).sees("Wins")
    assert ui.press("Up").sees("Wins") and totals(ui) == (3, 1)
    assert not ui.shell.motion.is_moving


def test_with_reduced_motion_the_result_is_whole_at_once(ui):
    ui.shell.settings.reduced_motion = True
    assert three_to_one(ui).sees("Wins") and totals(ui) == (3, 1)


def test_an_obstacle_s_log_does_not_run_ahead_of_the_count(ui):
    seated(ui).press("1", "1", "A", "2", "Enter").wait(0).press("Space")
    assert not ui.sees("vercome")
    assert ui.settle().sees("Overcome")


def test_a_name_opens_its_sheet_and_the_last_line_opens_the_log(ui):
    assert seated(ui).click("The whole log").sees("Ann joins")
    assert (
        ui.press("Esc", "C", "1", "2", "Enter", "Esc").lift().click("Bo's sheet").sees("The cast")
    )


@pytest.mark.parametrize("note", [TITLE, NARRATION])
def test_the_ladder_and_the_stakes_make_way_for_a_full_header(ui, note):
    seated(ui).table.write_note(note, "The long night of the harbour lights, and what came after")
    do(ui.table, "conflict", sides=[["ann"], ["bo"]], about="Who takes the last boat out?")
    ui.settle().assert_whole()
    assert ui.sees("Who takes the last boat") and not overprinted(ui)


def test_a_rest_lights_a_campfire_shuts_every_eye_and_leaves_the_title_alone(ui, faces):
    def header():
        screen = ui.shell.screen
        return pygame.image.tobytes(screen.surface.subsurface(screen.rect(top)), "RGB")

    top = Box(0, 0, 740, 145)
    do(seated(ui).table, "add", id="cy", name="Cy", **SHEET)
    do(ui.table, "add", id="dee", name="Dee", **SHEET)
    do(ui.table, "set_will", who="ann", will=1)
    before = ui.settle() and header()
    assert ui.press("S").wait(0.05) and header() == before
    assert ui.wait(0.45).sees("Rested") and faces["Ann"] == faces["Spy"] == "blink"
    assert not ui.wait(1).sees("Rested") and faces["Ann"] == "calm"
    assert not ui.wait(0).shell.motion.is_moving
