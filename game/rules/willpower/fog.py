"""Fog, what the table sees of a grid that has some, and the rooms that it is lifted by."""

from collections.abc import Collection
from itertools import product

from msgspec.structs import replace

from game.rules.willpower.battle_map import CLEAR, FOG, Door, Grid, Segment, Square
from game.rules.willpower.remembering import remembered
from game.rules.willpower.walls import Barriers, doorways, filed, pieces, squares_beside


def fog_over(grid: Grid, squares: Collection[Square]) -> tuple[str, ...]:
    rows = tuple(
        "".join(FOG if (column, row) in squares else CLEAR for column in range(grid.width))
        for row in range(grid.height)
    )
    return rows if any(FOG in row for row in rows) else ()


def every_square(grid: Grid) -> set[Square]:
    return set(product(range(grid.width), range(grid.height)))


def fogged_squares(grid: Grid) -> set[Square]:
    return {(x, y) for y, row in enumerate(grid.fog) for x, mark in enumerate(row) if mark == FOG}


def _ways_into_fog(grid: Grid, line: Segment) -> list[tuple[Square, Square]]:
    """The clear and the fogged square of each side-by-side pair that a line parts."""
    pairs = sorted(Barriers(pieces(line, grid.width, grid.height)).parted(grid))
    return [
        (one, other) if grid.is_fogged(other) else (other, one)
        for one, other in pairs
        if grid.is_fogged(one) != grid.is_fogged(other)
    ]


def fog_behind(grid: Grid, door: Segment) -> list[Square]:
    """The fogged squares that a door leads to from clear ones, with no wall in the way."""
    thin = filed(grid.thin_walls)
    return [way[1] for way in _ways_into_fog(grid, door) if not thin.part(*way)]


@remembered
def as_the_table_sees(grid: Grid) -> Grid:
    """A wall along the fog's edge is seen from its clear side, and so is a door just within it."""
    if not grid.fog:
        return grid
    clear = every_square(grid) - fogged_squares(grid)

    def is_seen(piece: Segment) -> bool:
        return not clear.isdisjoint(squares_beside(piece))

    doors = []
    for door in grid.doors:
        cut = list(pieces(door.line, grid.width, grid.height))
        seen = [piece for piece in cut if is_seen(piece) or fog_behind(grid, piece)]
        doors += [door] if seen == cut else [Door(piece, door.open) for piece in seen]
    return replace(
        grid,
        walls=tuple(square for square in grid.walls if square in clear),
        thin_walls=tuple(filter(is_seen, grid.thin_walls)),
        doors=tuple(sorted(doors, key=lambda door: door.line)),
    )


def room_at(grid: Grid, start: Square) -> set[Square]:
    """As far as walls and doors, open or shut, with the solid squares that line it."""
    solid, thin, doors = set(grid.walls), filed(grid.thin_walls), doorways(grid)
    room, edge = {start}, [] if start in solid else [start]
    for square in edge:
        for across, down in product((-1, 0, 1), repeat=2):
            onward = square[0] + across, square[1] + down
            if onward in room or not grid.holds(onward):
                continue
            if across and down and onward not in solid:
                continue
            if not (thin.part(square, onward) or doors.part(square, onward)):
                room.add(onward)
                if onward not in solid:
                    edge.append(onward)
    return room
