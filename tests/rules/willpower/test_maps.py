import msgspec
import pytest

from game import Table
from game.rules.willpower.fog import room_at
from game.rules.willpower.grid import map_of, reachable
from tests.rules.willpower.playing import Game, refused

DOOR = (3, 1, 3, 2)
EAST = [(column, row) for column in range(3, 7) for row in range(4)]
WEST = {(column, row) for column in range(3) for row in range(4)}
PICTURE = {"name": "crypt.png", "left": -0.5, "top": -0.5, "width": 8, "height": 5}


def two_rooms():
    game = Game("ann", combat=True)
    game.set_grid(width=7, height=4, figures={"ann": (1, 1)})
    game.draw_walls(lines=[(3, 0, 3, 4)])
    game.set_door(line=DOOR)
    return game


def reach(game, who="ann"):
    return set(reachable(game.public, who))


def test_a_thin_wall_and_a_shut_door_part_squares_and_an_open_door_does_not():
    game = two_rooms()
    assert reach(game) == WEST - {(1, 1)}
    with refused("out of reach"):
        game.move(who="ann", square=(3, 1), by="ann")
    with refused("Only the GM"):
        game.set_door(line=DOOR, open=True, by="ann")
    game.set_door(line=DOOR, open=True)
    costs = reachable(game.public, "ann")
    assert (costs[3, 1], costs[3, 0]) == (2, 3)  # no corner of the doorway is cut
    game.remove_door(line=DOOR)
    game.draw_walls(lines=[(3, 0, 3, 1)], wall=False)
    assert reachable(game.public, "ann")[3, 0] == 2


@pytest.mark.parametrize("line", [(0, 0, 6, 6), (6, 0, 0, 6), (2.5, 0, 2.5, 6), (0, 0.5, 6, 3.5)])
def test_a_wall_through_the_centres_of_squares_parts_its_two_sides(line):
    game = Game("ann", combat=True)
    game.set_grid(width=6, height=6)
    game.draw_walls(lines=[line])
    x, y, to_x, to_y = line

    def side(square):
        return (to_x - x) * (square[1] + 0.5 - y) - (to_y - y) * (square[0] + 0.5 - x)

    squares = [(column, row) for column in range(6) for row in range(6)]
    for start in filter(side, squares):
        game.place(who="ann", square=start)
        assert reach(game) and all(side(start) * side(square) >= 0 for square in reach(game))


def test_a_room_ends_at_walls_and_at_doors_even_when_they_are_open():
    game = two_rooms()
    game.set_door(line=DOOR, open=True)
    assert room_at(game.gm.grid, (0, 0)) == WEST
    game.paint(squares=[(5, row) for row in range(4)])
    assert room_at(game.gm.grid, (3, 0)) == {square for square in EAST if square[0] < 6}


def test_a_players_reach_stops_at_fog_and_an_npcs_does_not():
    game = two_rooms()
    game.set_door(line=DOOR, open=True)
    game.set_fog(squares=EAST)
    game.npc("orc", square=(2, 1))
    assert reach(game) == set(reachable(game.gm, "ann")) == WEST - {(1, 1), (2, 1)}
    game.move(who="orc", square=(5, 2))
    assert game.table.log(last=2) == ["Guard moves into the fog", "Guard slips out of sight"]
    assert "orc" not in game.public.characters


def test_games_that_differ_only_under_fog_look_alike():
    bare, full = two_rooms(), two_rooms()
    for game in (bare, full):
        game.set_fog(squares=EAST)
    bare.draw_walls(lines=[(0, 3, 3, 3)])
    full.draw_walls(lines=[(0, 3, 7, 3), (4, 0, 6, 2)])
    full.set_door(line=(5, 3, 6, 3), open=True)
    full.paint(squares=[(3, 1)])
    full.npc("orc", square=(4, 1))
    full.move(who="orc", square=(4, 2))
    for hidden in (True, False):
        full.hide(who="orc", hidden=hidden)
    for game in (bare, full):
        game.start_fight(rolled=False)
    for _ in range(2):
        for viewer in ("public", "ann"):
            assert bare.table.view(viewer) == full.table.view(viewer)
            assert bare.table.log(viewer) == full.table.log(viewer)
        for game in (bare, full) if bare.gm.grid else ():
            game.clear_grid()


def test_lifting_fog_shows_only_the_npcs_that_the_gm_has_not_hidden():
    game = two_rooms()
    game.set_fog()
    game.npc("orc", square=(4, 1))
    game.npc("spy", square=(4, 2), hidden=True)
    assert list(game.public.characters) == ["ann"]
    with refused("Lift the fog"):
        game.hide(who="orc", hidden=False)
    game.set_fog(squares=EAST, fog=False)
    assert list(game.public.characters) == ["ann", "orc"]
    game.table.undo()
    assert list(game.public.characters) == ["ann"]


def test_fog_waits_for_the_roll_of_an_npc_that_it_would_hide():
    game = two_rooms()
    game.npc("orc", square=(4, 1))
    game.check(who="orc")
    with refused("Finish the roll"):
        game.set_fog()


def prepared():
    game = two_rooms()
    game.set_picture(picture=PICTURE)
    game.set_fog(squares=EAST)
    game.npc("orc", square=(4, 1))
    return game


def test_a_grid_that_is_put_away_comes_back_as_it_was():
    game = prepared()
    before = game.gm
    game.clear_grid()
    assert (game.public.grid, game.public.map_put_away) == (None, None)
    game.lay_map(map={**msgspec.to_builtins(game.gm.map_put_away), "put_away": False})
    assert game.gm == before


def test_a_map_goes_to_another_table_and_into_its_save(tmp_path):
    packed = msgspec.json.decode(msgspec.json.encode(map_of(prepared().gm)))
    with Table.new("willpower", house_rules={"combat": True}, path=tmp_path / "a.wills") as table:
        table.act({"do": "add", "id": "orc", "name": "Orc", "npc": True, "hidden": True})
        table.act({"do": "lay_map", "map": packed})
    with Table.open(tmp_path / "a.wills") as table:
        assert map_of(table.view("gm")) == map_of(prepared().gm).without("ann")
        table.act({"do": "set_fog", "fog": False})
        assert table.view().characters["orc"].square == (4, 1)
        table.act({"do": "lay_map", "map": None})
        assert map_of(table.view("gm")) is None


def test_a_larger_grid_keeps_its_map_and_fogs_the_new_ground():
    game = prepared()
    before = game.gm.grid
    game.set_grid(width=8, height=4)
    assert game.gm.grid == msgspec.structs.replace(before, width=8, fog=("...#####",) * 4)


@pytest.mark.parametrize(
    ("grid", "cause"),
    [
        ({"width": 101}, "from 1 to 100"),
        ({"walls": [(9, 9)]}, "off the grid"),
        ({"fog": ["#"]}, "for each square"),
        ({"thin_walls": [(0, 0, float("nan"), 1)]}, "A wall must lie within"),
        ({"doors": [{"line": (0, 0, float("inf"), 1)}]}, "A door must lie within"),
        ({"doors": [{"line": (0, 0, 1, n / 1000)} for n in range(1001)]}, "1,000 doors"),
        ({"picture": {**PICTURE, "width": 0}}, "width"),
    ],
)
def test_a_map_that_cannot_be_is_refused_by_cause(grid, cause):
    game = prepared()
    before = game.gm
    with refused(cause):
        game.lay_map(map={"grid": {"width": 3, "height": 3, **grid}})
    assert game.gm == before
