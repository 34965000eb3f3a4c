"""A large map under fog, as the GM runs it and the room sees it."""

from itertools import product

import pytest

from game.binder.format import Page, Setup
from game.files.underlay import FOG_COLOUR
from game.rules.willpower.grid import distance
from game.systems.willpower.scenes import board, grid_art
from game.systems.willpower.scenes.deploying import free_squares
from tests.binder.binders import binder_of, npc, ready_table
from tests.systems.willpower.maps import share_of
from tests.systems.willpower.scenes.test_maps import TV, do, on_tv

DOOR = (8.05, 12, 8.05, 13)  # just inside the tomb, as a map maker draws one
WALLS = [(8, 0, 8, 12), (8, 13, 8, 27), (14, 0, 14, 27)]
OUTSIDE = list(product(range(8), range(27)))


def tomb(mark=(5, 12), walls=(), ghoul=(11, 12), fog=("#" * 48,) * 27):
    grid = {"width": 48, "height": 27, "thin_walls": [*WALLS, *walls], "fog": fog}
    figures = {"party": mark, "ghoul": ghoul, "lich": (44, 12)}
    laid = {"grid": {**grid, "doors": [{"line": DOOR}]}, "figures": figures}
    return Page("The tomb", setup=Setup(npcs=(npc("ghoul"), npc("lich")), map=laid))


def put_up(page):
    binder = binder_of(ready_table("willpower", combat=True))
    binder.put_up(*binder.insert([page]))
    return binder.table


def party(table):
    return [sheet.square for sheet in table.view().cast.values() if not sheet.npc]


def at_the_console(ui, table):
    ui.shell.displays.open_tv(TV)
    ui.open_game(table)
    return (ui.lift() if ui.is_covered else ui).settle()


@pytest.fixture
def ui(drive):
    return do(at_the_console(drive(), put_up(tomb())), "set_fog", squares=OUTSIDE, fog=False)


@pytest.fixture
def frames(ui, monkeypatch):
    """The latest that the TV and the GM were drawn."""
    seen, draw = {}, grid_art.GridArt.draw

    def noting(art, canvas, frame, view, **more):
        seen["gm" if view == ui.view() else "tv"] = frame
        draw(art, canvas, frame, view, **more)

    monkeypatch.setattr(grid_art.GridArt, "draw", noting)
    ui.shell.redraw()
    ui.settle()
    return seen


def shows(frame, square):
    return frame.window.holds(frame.box_of(square).centre)


@pytest.mark.parametrize("mark", [(5, 12), (7, 12), (0, 0)])
def test_a_party_arrives_together_in_fog_and_sees_where_it_stands(mark):
    table = put_up(tomb(mark))
    squares, seen = party(table), table.view()
    assert len(set(squares)) == 4 and all(distance(mark, at) <= 1 and at[0] < 8 for at in squares)
    assert not any(map(seen.grid.is_fogged, squares))
    assert all(row[8:] == "#" * 40 for row in seen.grid.fog) and len(seen.cast) == 4


def test_a_party_too_large_for_its_room_stays_in_it():
    assert set(party(put_up(tomb((0, 0), [(0, 1, 2, 1), (2, 0, 2, 1)])))) == {(0, 0), (1, 0)}


def test_a_latecomer_stands_with_the_party():
    table = put_up(tomb())
    table.act({"do": "set_fog", "squares": [(19, 13)], "fog": False})
    (square,) = free_squares(table.view("gm"), 1, npc=False, hidden=False)
    assert distance(square, (5, 12)) == 1 and square not in party(table)


def test_tombs_that_differ_only_under_fog_look_alike_on_arrival(drive):
    def seen(page):
        ui = at_the_console(drive(), put_up(page))
        shown = [ui.view("player1"), ui.tv_pixels()]
        do(ui, "set_fog", squares=OUTSIDE, fog=False)
        return [*shown, ui.view("player1"), ui.tv_pixels()]

    assert seen(tomb()) == seen(tomb(walls=[(9, 12, 13, 12), (8.3, 3, 8.3, 9)], ghoul=(9, 3)))


@pytest.mark.parametrize(("key", "will"), [("Space", 5), ("L", 10)])
@pytest.mark.parametrize("has_tv", [True, False])
def test_a_map_asks_before_it_switches_combat_on(drive, has_tv, key, will):
    binder, ui = binder_of(ready_table("willpower")), drive()
    binder.insert([tomb()])
    (at_the_console(ui, binder.table) if has_tv else ui.open_game(binder.table)).press("U", "1")
    assert ui.sees("A map needs the combat rules") and not ui.view().house_rules.combat
    view = ui.press(key).view()
    assert view.grid and (view.cast["player1"].will, view.cast["player1"].max_will) == (will, 10)


def test_the_tv_frames_what_is_revealed_and_keeps_still_through_a_fight(ui, frames):
    first = frames["tv"]
    assert first.side > 60 and first.window.centre[0] == pytest.approx(960)
    assert share_of(on_tv(ui), FOG_COLOUR) < 0.3
    do(do(ui, "start_fight", rolled=False), "move", who="player1", square=(3, 14))
    assert do(ui, "next_turn") and frames["tv"].part == first.part
    do(ui, "check", who="player2", spend=0)
    assert frames["tv"].window != first.window
    assert (frames["tv"].part.y, frames["tv"].part.h) == pytest.approx((first.part.y, first.part.h))


def test_a_close_up_needs_no_zoom_and_says_what_it_did(ui, frames):
    usual = frames["tv"].side
    assert ui.press("R", "C").sees("is held on") and frames["tv"].side > 1.5 * usual
    assert ui.press("C").sees("the whole map") and frames["tv"].shows_all
    assert ui.press("C").sees("follows the figures") and frames["tv"].side == usual


@pytest.mark.parametrize(("key", "is_seen"), [("Space", True), ("O", False)])
def test_a_door_into_fog_is_seen_and_offers_the_room_behind_it(ui, frames, key, is_seen):
    before = ui.view("public")
    assert [door.line for door in before.grid.doors] == [DOOR]
    assert ui.click_at(frames["gm"].on_page((8.05, 12.5))).sees("Open it, and lift the fog")
    seen = ui.press(key).view("public")
    assert seen.grid.doors[0].open and ("ghoul" in seen.cast) == is_seen
    assert seen.grid.is_fogged((14, 12)) and ui.press("Z").view("public") == before


def test_views_that_were_left_elsewhere_come_back_to_the_fight(ui, frames):
    window = frames["gm"].window
    ui.click_at(window.at(0.95, 0.1), window.at(0.05, 0.1)).settle()
    assert not shows(frames["gm"], (5, 12))
    ui.press("R", "C", "Esc")
    do(do(ui, "place", who="player2", square=(1, 1)), "start_fight", rolled=False)
    assert shows(frames["gm"], (5, 12))
    assert shows(do(ui, "next_turn") and frames["tv"], (1, 1)) and shows(frames["gm"], (1, 1))


def test_the_throw_for_the_order_features_somebody_who_fights(ui, monkeypatch):
    do(ui.press("3"), "start_fight", fighters=["player1", "player2"])
    featured = set()
    monkeypatch.setattr(board, "draw_actors", lambda _, __, now, *rest: featured.update(now.actors))
    ui.shell.redraw()
    ui.settle().press("3").settle()
    assert featured == {"player1"}
    assert ui.sees("Who goes first? Any will")


def test_a_revealed_npc_is_brought_into_view_and_shown_large_until_the_next_move(ui, frames):
    def red():
        return share_of(on_tv(ui), grid_art.theme.RED_DARK)

    do(ui, "set_fog", squares=list(product(range(40, 48), range(8, 18))), fog=False)
    assert shows(frames["tv"], (44, 12))
    announced = red()
    assert do(ui, "place", who="player1", square=(42, 12)) and red() < announced - 0.008


def test_between_sessions_no_phone_is_left_asking_about_levels(ui):
    do(ui, "end_session").table.stage(None)
    said = ui.shell.game.presenter.headline(ui.view("player1"), "player1")
    assert said.detail == "Session 2 is about to begin."
