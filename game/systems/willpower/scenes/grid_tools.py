"""The GM's tools for walls, doors and fog: what a stroke of each one does."""

from collections.abc import Callable
from itertools import pairwise, product
from math import floor
from typing import NamedTuple

from game.rules.vocabulary import Action
from game.rules.willpower import actions as do
from game.rules.willpower.battle_map import Door, Grid, Segment, Square
from game.rules.willpower.fog import room_at
from game.rules.willpower.walls import Point, distance_to, middle, pieces

_NEAR = 0.25


class Stroke(NamedTuple):
    grid: Grid  # as whoever draws sees it
    true_grid: Grid
    points: list[Point]  # in squares
    side: float  # of a square on the page


class Tool(NamedTuple):
    name: str
    key: str
    advice: str
    actions: Callable[[Stroke], list[Action]]
    squares: Callable[[Stroke], list[Square]] | None = None  # without them, it draws a line


def _square(grid: Grid, at: Point) -> Square:
    return max(0, min(grid.width - 1, floor(at[0]))), max(0, min(grid.height - 1, floor(at[1])))


def trail(stroke: Stroke) -> list[Square]:
    """Side by side all the way, since figures step through a wall that only meets at corners."""
    squares = [_square(stroke.grid, at) for at in stroke.points]
    walked = squares[:1]
    for (x, y), (to_x, to_y) in pairwise(squares):
        across, down = abs(to_x - x), abs(to_y - y)
        steps = [((at + 0.5) / across, (to_x - x) // across, 0) for at in range(across)]
        steps += [((at + 0.5) / down, 0, (to_y - y) // down) for at in range(down)]
        for _, right, below in sorted(steps):
            walked.append((walked[-1][0] + right, walked[-1][1] + below))
    return walked


def _brushed(stroke: Stroke) -> list[Square]:
    """The brush is about as wide on the screen at any zoom."""
    spread = 0 if stroke.side >= 30 else 1 if stroke.side >= 12 else 2
    around = list(product(range(-spread, spread + 1), repeat=2))
    squares = {(x + across, y + down) for x, y in trail(stroke) for across, down in around}
    return sorted(filter(stroke.grid.holds, squares))


def _start(stroke: Stroke) -> list[Square]:
    return [_square(stroke.grid, stroke.points[0])]


def corner_to_corner(stroke: Stroke) -> Segment | None:
    """None for a click."""
    (x, y), (to_x, to_y), grid = stroke.points[0], stroke.points[-1], stroke.grid
    start, end = sorted(
        (max(0, min(grid.width, round(across))), max(0, min(grid.height, round(down))))
        for across, down in ((x, y), (to_x, to_y))
    )
    return (*start, *end) if start != end and abs(to_x - x) + abs(to_y - y) > 2 * _NEAR else None


def _nearest_side(stroke: Stroke) -> Segment:
    ((x, y),) = _start(stroke)
    sides = (x, y, x + 1, y), (x, y, x, y + 1), (x + 1, y, x + 1, y + 1), (x, y + 1, x + 1, y + 1)
    return min(sides, key=lambda side: distance_to(side, stroke.points[0]))


def door_near(grid: Grid, at: Point, within: float) -> Door | None:
    near = [door for door in grid.doors if distance_to(door.line, at) <= within]
    return min(near, key=lambda door: distance_to(door.line, at), default=None)


def whole_door(true_grid: Grid, door: Door) -> Door:
    """The table may see only the end of one."""
    return door_near(true_grid, middle(door.line), _NEAR) or door


def _along(grid: Grid, line: Segment) -> tuple[Segment, ...]:
    return tuple(piece for piece in grid.thin_walls if distance_to(line, middle(piece)) <= _NEAR)


def _blocks(stroke: Stroke) -> list[Action]:
    squares = trail(stroke)
    return [do.Paint(tuple(squares), wall=squares[0] not in stroke.grid.walls)]


def _thin_walls(stroke: Stroke) -> list[Action]:
    """A stroke that runs along walls all the way rubs them out, as does a click on one."""
    grid, line = stroke.grid, corner_to_corner(stroke)
    if line is None:
        hit = [each for each in grid.thin_walls if distance_to(each, stroke.points[0]) <= _NEAR]
        if hit:
            nearest = min(hit, key=lambda piece: distance_to(piece, stroke.points[0]))
            return [do.DrawWalls((nearest,), wall=False)]
        return [do.DrawWalls((_nearest_side(stroke),))]
    there = _along(grid, line)
    is_covered = all(
        any(distance_to(wall, middle(piece)) <= _NEAR for wall in there)
        for piece in pieces(line, grid.width, grid.height)
    )
    return [do.DrawWalls(there, wall=False) if is_covered else do.DrawWalls((line,))]


def _doors(stroke: Stroke) -> list[Action]:
    """A door that is there goes from shut to open to gone."""
    line = corner_to_corner(stroke)
    if door := door_near(stroke.grid, middle(line) if line else stroke.points[0], 1.5 * _NEAR):
        door = whole_door(stroke.true_grid, door)
        return [do.RemoveDoor(door.line) if door.open else do.SetDoor(door.line, open=True)]
    line = line or _nearest_side(stroke)
    walls = _along(stroke.grid, line)
    return [*([do.DrawWalls(walls, wall=False)] if walls else []), do.SetDoor(line)]


def _fog(stroke: Stroke) -> list[Action]:
    return [do.SetFog(tuple(_brushed(stroke)), fog=not stroke.grid.is_fogged(*_start(stroke)))]


def _room(stroke: Stroke) -> list[Action]:
    (start,) = _start(stroke)
    room = room_at(stroke.true_grid, start)
    return [do.SetFog(tuple(room), fog=not stroke.grid.is_fogged(start))]


FOG_TOOLS = (
    Tool("Fog", "F", "Drag to lay fog. Start in fog to lift it.", _fog, _brushed),
    Tool("Room", "O", "Click a room to lift its fog, or to cover it again.", _room, _start),
)
TOOLS = (
    Tool("Walls", "W", "Drag to paint solid squares. Start on one to rub out.", _blocks, trail),
    Tool(
        "Thin walls", "T", "Drag from corner to corner. Go over a wall to rub it out.", _thin_walls
    ),
    Tool(
        "Doors",
        "D",
        "Click a square's side for a door, again to open it, again to remove it.",
        _doors,
    ),
    *FOG_TOOLS,
)
POINTER = Tool("Point", "P", "Click to flash a square for the room.", lambda stroke: [], _start)
