"""Squares and the ways between them. A view is enough to work out where a figure can go."""

from collections.abc import Collection, Iterator
from string import ascii_uppercase

from game.rules.willpower.battle_map import BattleMap, Grid, Square
from game.rules.willpower.fog import as_the_table_sees
from game.rules.willpower.remembering import remembered
from game.rules.willpower.view import WillpowerView
from game.rules.willpower.walls import filed, shut_doors

MOST_SQUARES = 100
MOST_THIN_WALLS = 40_000
MOST_DOORS = 1_000
SPEED = 5
SPEEDS = (4, 5, 6)

# Straight steps come first, so that a route bends only when it must.
_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))


def distance(one: Square, other: Square) -> int:
    """Steps on open ground, where a diagonal costs 1."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def neighbours(grid: Grid, square: Square) -> Iterator[Square]:
    around = ((square[0] + across, square[1] + down) for across, down in _STEPS)
    return filter(grid.holds, around)


@remembered
def solid(walls: tuple[Square, ...]) -> frozenset[Square]:
    return frozenset(walls)


def _meets_fog(grid: Grid, square: Square, onward: Square) -> bool:
    """Nobody slips between two fogged squares either, which may both be walls."""
    is_fogged = grid.is_fogged
    return is_fogged(onward) or (
        is_fogged((square[0], onward[1])) and is_fogged((onward[0], square[1]))
    )


def steps_from(
    grid: Grid, start: Square, figures: Collection[Square], most: int, *, into_fog: bool = True
) -> dict[Square, int]:
    """The fewest steps to each square within `most`, the start included at 0."""
    walls, thin, doors = solid(grid.walls), filed(grid.thin_walls), shut_doors(grid)
    steps, edge = {start: 0}, [start]
    for square in edge:
        for onward in neighbours(grid, square) if steps[square] < most else ():
            if onward in steps or onward in walls or onward in figures:
                continue
            if grid.fog and not into_fog and _meets_fog(grid, square, onward):
                continue
            if not (thin.part(square, onward) or doors.part(square, onward)):
                steps[onward] = steps[square] + 1
                edge.append(onward)
    return steps


def steps_for(
    grid: Grid, start: Square, figures: Collection[Square], most: int, *, npc: bool
) -> dict[Square, int]:
    """A player's way is judged by what the table sees, so that a refusal gives nothing away."""
    return steps_from(grid if npc else as_the_table_sees(grid), start, figures, most, into_fog=npc)


def reachable(view: WillpowerView, who: str, steps: int | None = None) -> dict[Square, int]:
    """Where a `move` can take this figure now, or in `steps`, with the cost of each square."""
    mover = view.characters[who]
    most = mover.steps_left if steps is None else steps
    if view.grid is None or mover.square is None or not most:
        return {}
    figures = [each.square for each in view.characters.values() if each.square and not each.hidden]
    found = steps_for(view.grid, mover.square, figures, most, npc=mover.npc)
    return {square: cost for square, cost in found.items() if cost}


def map_of(view: WillpowerView) -> BattleMap | None:
    """From the GM's view, the whole map as `lay_map` would put it back."""
    if view.grid is None:
        return view.map_put_away
    sheets = view.characters.items()
    figures = {who: sheet.square for who, sheet in sheets if sheet.square}
    return BattleMap(view.grid, figures, tuple(who for who, sheet in sheets if sheet.fogged))


def column_name(column: int) -> str:
    laps, letter = divmod(column, len(ascii_uppercase))
    return (ascii_uppercase[laps - 1] if laps else "") + ascii_uppercase[letter]


def square_name(square: Square) -> str:
    """(2, 3) is C4."""
    return f"{column_name(square[0])}{square[1] + 1}"
