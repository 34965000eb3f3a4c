import re
from base64 import b64decode
from itertools import product

import pygame
import pytest
from PIL import Image, ImageDraw

from game.rules.willpower.grid import steps_from
from game.systems.willpower.scenes import grid_art
from game.table import save_files
from game.table.live import MAP, PICTURE
from game.table.pictures import ready_content, store_picture
from tests.rules.willpower.playing import BELIEFS
from tests.systems.willpower.maps import (
    BLUE,
    DAMAGE,
    DOOR,
    EAST,
    GREEN,
    RED,
    points,
    share_of,
    two_rooms,
    vtt_file,
)
from tests.systems.willpower.scenes.playing import drag, point
from tests.ui.test_pictures import write_recap

TV = (1280, 720)


def open_table(ui, *, tv=False):
    table = save_files.new_table("willpower", seed=1, house_rules={"combat": True})
    for who in ("ann", "bo"):
        table.act({"do": "add", "id": who, "name": who.title(), "beliefs": BELIEFS})
    if tv:
        ui.shell.displays.open_tv(TV)
    ui.open_game(table)
    return ui.lift() if ui.is_covered else ui


@pytest.fixture
def ui(drive):
    return open_table(drive())


@pytest.fixture
def console(drive):
    return open_table(drive(), tv=True)


def do(ui, verb, **fields):
    ui.table.act({"do": verb, **fields})
    return ui.settle()


def on_tv(ui):
    return Image.frombytes("RGB", TV, ui.settle().tv_pixels())


def at(ui, x, y):
    """A point in squares, as `point` gives the middle of one."""
    return point(ui, (x - 0.5, y - 0.5))


def other_button(ui, start, end):
    start, end = (tuple(map(round, ui.shell.screen.pixel(each))) for each in (start, end))
    ui.post(pygame.MOUSEBUTTONDOWN, pos=start, button=3, clicks=1)
    ui.post(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(0, 0, 1))
    ui.post(pygame.MOUSEBUTTONUP, pos=end, button=3, clicks=1)
    return ui.wait(0)


def bordered(path):
    """12 by 8 squares of 50 pixels, in a border of 25."""
    picture = Image.new("RGB", (650, 450), BLUE)
    picture.paste(GREEN, (25, 25, 625, 425))
    ImageDraw.Draw(picture).ellipse((225, 125, 425, 325), RED)
    picture.save(path)
    return path


def width_over_height(picture, colour):
    matches = (
        picture.convert("RGB")
        .split()[colour.index(max(colour))]
        .point(lambda level: 255 * (level == max(colour)))
    )
    left, top, right, bottom = (
        matches.crop((0, 80, *picture.size))
        .resize((TV[0] // 4, 160))
        .point(lambda level: 255 * (level > 170))
        .getbbox()
    )
    return (right - left) / (bottom - top)


# Pictures and files


def test_a_picture_keeps_its_proportions_on_a_grid_of_any_shape(console, tmp_path):
    do(console, "set_grid", width=20, height=8).drop(bordered(tmp_path / "yard.png"))
    assert width_over_height(on_tv(console), RED) == pytest.approx(1, abs=0.04)
    assert (console.view().grid.width, console.view().grid.height) == (20, 8)


@pytest.mark.parametrize(
    ("name", "typed"), [("yard", ("12", None)), ("yard", (None, "50")), ("12x8", (None, None))]
)
def test_the_grid_is_lined_up_by_count_or_size_and_offset(console, tmp_path, name, typed):
    console.press("R").drop(bordered(tmp_path / f"{name}.png")).press("L")
    for text in (*typed, "25", "25"):
        (console.type(text) if text else console).press("Enter")
    grid = console.view().grid
    assert (grid.width, grid.height) == (12, 8)
    assert (grid.picture.left, grid.picture.top, grid.picture.width) == (-0.5, -0.5, 13)
    assert share_of(on_tv(console), BLUE) < 0.001
    assert console.press("Z").view().grid.picture.left >= 0


def test_a_box_dragged_round_the_squares_lines_up_as_many_as_the_files_name_says(ui, tmp_path):
    ui.press("R").drop(bordered(tmp_path / "yard-12x8.png")).press("L")
    room = next(each.box for each in ui.shell.screen.controls if each.on_point)
    shown = room.middle(room.h * 650 / 450, room.h)
    ui.click_at(shown.at(25 / 650, 25 / 450), shown.at(625 / 650, 425 / 450)).submit()
    grid = ui.view().grid
    assert (grid.width, grid.height) == (12, 8)
    assert (grid.picture.left, grid.picture.width) == pytest.approx((-0.5, 13), abs=0.05)


@pytest.mark.parametrize(("side", "cause"), [("wide", "must be a number"), ("2", "limit of 100")])
def test_lining_up_refuses_what_cannot_be_and_keeps_what_was_typed(ui, tmp_path, side, cause):
    before = ui.press("R").drop(bordered(tmp_path / "yard.png")).view()
    assert ui.press("L", "Enter").type(side).submit().sees(cause)
    assert ui.view() == before and ui.sees("Line it up")


def test_a_picture_dropped_on_a_map_is_a_handout_except_in_the_editor(ui, tmp_path):
    laid = ui.drop(vtt_file(tmp_path / "crypt.dd2vtt")).view().grid
    assert ui.drop(bordered(tmp_path / "letter.png")).view().grid == laid
    assert ui.table.latest_note(PICTURE)
    grid = ui.press("Space", "R").drop(tmp_path / "letter.png").view().grid
    assert grid.picture.name != laid.picture.name and grid.thin_walls == laid.thin_walls


def test_a_vtt_file_brings_its_map_in_one_step_and_fills_the_tv(console, tmp_path):
    before = do(console, "set_rule", key="combat", value=False).view()
    assert console.drop(vtt_file(tmp_path / "crypt.uvtt")).view() == before
    view = console.press("Space").view()
    assert (view.grid.width, view.grid.height, len(view.grid.doors)) == (8, 6, 1)
    assert set(steps_from(view.grid, (7, 0), (), 99)) == set(EAST)
    assert all(sheet.square for sheet in view.characters.values())
    seen = on_tv(console)
    assert share_of(seen, GREEN) + share_of(seen, RED) > 0.53  # of the 0.61 that 4:3 can take
    assert console.press("Z").view() == before


@pytest.mark.sweep
def test_a_damaged_map_is_refused_by_cause_with_the_game_unharmed(ui, tmp_path):
    before = ui.drop(vtt_file(tmp_path / "crypt.dd2vtt")).view(), ui.table.path.read_bytes()
    for changes, cause in DAMAGE:
        assert ui.drop(vtt_file(tmp_path / "bad.dd2vtt", **changes)).sees(cause)
    assert (ui.view(), ui.table.path.read_bytes()) == before


def test_a_map_that_the_first_release_named_in_a_note_is_shown_and_fogged(console):
    name = store_picture(console.table.path, ready_content(two_rooms(), "crypt"))
    console.table.write_note(MAP, name)
    assert share_of(on_tv(do(console, "set_grid", width=8, height=6)), RED) > 0.25
    assert share_of(on_tv(do(console, "set_fog", squares=EAST)), RED) < 0.001
    assert [share_of(each, RED) for each in in_recap(console)] == [0]


# Tools


@pytest.mark.parametrize("end", [(9, 9), (2, 9), (15, 9)])
def test_a_slanting_stroke_of_wall_does_not_leak(ui, end):
    grid = drag(ui.press("R", "W"), (6, 0), end).view().grid
    assert (15, 0) not in steps_from(grid, (0, 9), (), 999)


@pytest.mark.parametrize("key", "WTDFOP")
def test_leaving_a_tool_moves_no_figure(ui, key):
    before = ui.press("R").view().characters
    drag(ui.press(key, "Right", "Down"), (6, 0), (9, 6)).press(key, "Enter")
    assert ui.view().characters == before and ui.sees("Contest")


@pytest.mark.parametrize("key", "MWTDFOP")
def test_enter_is_done_with_any_tool_until_the_arrows_are_used(ui, key):
    before = ui.press("R").view()
    assert ui.press(key, "Enter").sees("Contest") and ui.view() == before


def test_thin_walls_are_drawn_from_corner_to_corner_and_rubbed_out_the_same_way(ui):
    ui.press("R", "T").click_at(at(ui, 6.1, 0.1), at(ui, 5.9, 3.2))
    assert ui.view().grid.thin_walls == ((6, 0, 6, 1), (6, 1, 6, 2), (6, 2, 6, 3))
    ui.click_at(at(ui, 6, 0), at(ui, 6, 2)).click_at(at(ui, 9.5, 0.9))
    assert ui.view().grid.thin_walls == ((6, 2, 6, 3), (9, 1, 10, 1))
    column, row = ui.view().characters["ann"].square
    ui.click_at(at(ui, 6.1, 2.5)).press("Left", "Right", "Enter", "Right", "Up", "Enter")
    assert ui.view().grid.thin_walls == ((column, row, column + 1, row - 1), (9, 1, 10, 1))


def test_a_door_is_cut_in_a_wall_and_a_click_at_the_table_opens_and_shuts_it(ui):
    ui.press("R", "T").click_at(at(ui, 6, 0), at(ui, 6, 2)).press("D").click_at(at(ui, 6.1, 1.5))
    assert ui.view().grid.thin_walls == ((6, 0, 6, 1),)
    before = ui.press("Esc").view().characters
    for is_open in (True, False):
        assert [door.open for door in ui.click_at(at(ui, 6, 1.5)).view().grid.doors] == [is_open]
    assert ui.view().characters == before
    ui.press("R", "D")
    assert ui.click_at(at(ui, 6, 1.5)).click_at(at(ui, 6, 1.5)).view().grid.doors == ()


def test_fog_is_lifted_by_the_room_or_the_brush(console, tmp_path):
    console.drop(vtt_file(tmp_path / "crypt.dd2vtt")).press("R", "O", "A")
    assert console.click_at(point(console, (1, 1))).view().grid.fog == ("....####",) * 6
    drag(console.press("F"), (4, 0), (6, 0))
    assert console.view().grid.fog[:2] == (".......#", "....####")
    assert console.drop(vtt_file(tmp_path / "next.dd2vtt")).view().grid.fog == ("#" * 8,) * 6
    assert console.press("E").view().grid.fog == ()


def test_a_grid_that_is_put_away_comes_back_and_a_new_one_is_bare(ui, tmp_path):
    before = ui.drop(vtt_file(tmp_path / "crypt.dd2vtt")).view()
    assert ui.press("R", "N").wait(0).view().grid is None
    assert ui.press("R").view() == before
    grid = ui.press("S").type("100").press("Enter").type("90").click("A new, empty").view().grid
    assert (grid.width, grid.height, grid.thin_walls, grid.picture) == (100, 90, (), None)


def test_any_square_of_the_largest_grid_is_reached_by_zooming_and_dragging(ui):
    do(ui, "set_grid", width=100, height=100, figures={"ann": (50, 50)}).press("R", "W", *"+" * 7)
    window = next(each.box for each in ui.shell.screen.controls if each.on_other_button)
    for _ in range(6):
        other_button(ui, window.at(0.95, 0.95), window.at(0.05, 0.05))
    ui.click_at((window.right - 35, window.bottom - 35))
    assert ui.view().grid.walls == ((99, 99),)


# The TV


def test_reach_shows_only_for_a_figure_that_is_picked_up_or_has_the_turn(console, monkeypatch):
    shown = []
    monkeypatch.setattr(
        grid_art, "_draw_reach", lambda _, __, reach, is_bare: shown.append(bool(reach))
    )

    def reach():
        shown.clear()
        console.shell.redraw()
        console.settle()
        return set(shown)

    do(console, "set_grid", width=9, height=6, figures={"ann": (0, 0), "bo": (8, 5)})
    assert reach() == {False}
    console.click_at(point(console, (0, 0)))
    assert reach() == {True}
    console.click_at(point(console, (2, 2)))
    assert reach() == {False} and console.view().characters["ann"].square == (2, 2)
    do(console, "start_fight", rolled=False)
    assert reach() == {True}


def test_a_roll_takes_room_from_the_map_until_the_map_is_used_again(console, tmp_path):
    def ground():
        return share_of(on_tv(console), RED)

    console.drop(vtt_file(tmp_path / "crypt.dd2vtt"))
    full = ground()
    console.press("Space")
    assert ground() < full * 0.7
    do(console, "place", who="ann", square=(1, 1))
    assert ground() == pytest.approx(full, rel=0.05)


def test_the_pointer_flashes_on_the_tv_and_brings_a_far_square_into_view(console):
    do(console, "set_grid", width=100, height=100, figures={"ann": (1, 1), "bo": (3, 1)})
    do(console, "paint", squares=list(product(range(85, 95), repeat=2))).press("R")
    before, gold, far = on_tv(console), (243, 182, 59), point(console, (90, 90))
    assert other_button(console, far, far).shell.motion.is_moving
    seen, paper = on_tv(console).crop((0, 80, *TV)), (243, 232, 210)
    assert share_of(seen, gold) > 0.0003
    assert share_of(seen, paper) < share_of(before.crop((0, 80, *TV)), paper) - 0.05  # the walls
    assert do(console, "place", who="bo", square=(2, 1)).press("Z") and on_tv(console) == before


def test_a_close_up_holds_the_tv_on_the_part_in_view(console, tmp_path):
    console.drop(vtt_file(tmp_path / "crypt.dd2vtt", resolution={"map_size": {"x": 24, "y": 18}}))
    whole = on_tv(do(console, "place", who="ann", square=(1, 9)).press("R", *"+" * 5))
    assert share_of(whole, RED) > 0.2 and share_of(on_tv(console.press("C")), RED) < 0.001
    assert on_tv(console.press("C")) == whole


@pytest.mark.parametrize("side", [40, pytest.param(601, marks=pytest.mark.sweep)])
def test_games_that_differ_only_under_fog_look_alike_on_the_tv(drive, tmp_path, side):
    def record(east, is_furnished):
        ui, frames = open_table(drive(), tv=True), []
        walls = [points((4, 4), (8, 4)), points((5, 0), (7, 3))] * is_furnished
        do(do(ui, "set_grid", width=3, height=3), "set_fog")
        ui.drop(vtt_file(tmp_path / "crypt.dd2vtt", east, side, walls))
        for who, square in (("ann", (3, 2)), ("bo", (1, 4))):
            do(ui, "place", who=who, square=square)
        if is_furnished:
            do(ui, "add", id="orc", name="Orc", npc=True, square=(4, 2))
            do(do(ui, "set_door", line=(6, 4, 7, 4)), "paint", squares=[(4, 3)])
        for step in (
            lambda: ui.press("R", "O").click_at(point(ui, (0, 0))),
            lambda: ui.press("Esc", "1").click_at(point(ui, (3, 2))),
            lambda: do(ui, "set_door", line=DOOR, open=True),
            lambda: do(ui, "start_fight", rolled=False),
            lambda: ui.press("1", "A", "Space"),
            lambda: do(ui, "clear_grid"),
        ):
            step()
            frames += [ui.tv_pixels(), ui.settle().tv_pixels()]
        return frames, ui.heard

    (bare, sounds), (furnished, others) = record(RED, False), record(BLUE, True)
    assert [a == b for a, b in zip(bare, furnished, strict=True)] == [True] * len(bare)
    assert len(set(bare)) >= 6 and sounds == others


# The recap


def in_recap(ui, *, gm=False):
    page = write_recap(ui.table, "html", gm=gm, save=ui.table.path)
    return [b64decode(each) for each in re.findall(r'<figure><img [^>]*base64,([^"]*)', page)]


def test_the_recap_shows_a_map_without_what_the_fog_hid(console, tmp_path):
    do(do(console, "set_grid", width=3, height=3), "set_fog")
    assert in_recap(console.drop(vtt_file(tmp_path / "crypt.dd2vtt"))) == []
    do(console.press("R", "O").click_at(point(console, (0, 0))), "clear_grid")
    (seen,), (whole,) = in_recap(console), in_recap(console, gm=True)
    assert share_of(seen, GREEN) > 0.9 and share_of(seen, RED) == 0 < share_of(whole, RED)
