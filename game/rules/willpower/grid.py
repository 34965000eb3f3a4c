"""Squares and the ways between them. A view is enough to work out where a figure can go."""

from collections.abc import Collection, Iterator
from string import ascii_uppercase

from game.rules.willpower.view import Grid, Square, WillpowerView

MOST_SQUARES = 40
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


def steps_from(
    grid: Grid, start: Square, figures: Collection[Square], most: int
) -> dict[Square, int]:
    """The fewest steps to each square within `most`, the start included at 0."""
    blocked = {*grid.walls, *figures}
    steps, edge = {start: 0}, [start]
    for square in edge:
        if steps[square] < most:
            for onward in neighbours(grid, square):
                if onward not in steps and onward not in blocked:
                    steps[onward] = steps[square] + 1
                    edge.append(onward)
    return steps


def reachable(view: WillpowerView, who: str, steps: int | None = None) -> dict[Square, int]:
    """Where a `move` can take this figure now, or in `steps`, with the cost of each square."""
    mover = view.characters[who]
    most = mover.steps_left if steps is None else steps
    if view.grid is None or mover.square is None or not most:
        return {}
    figures = [each.square for each in view.characters.values() if each.square and not each.hidden]
    found = steps_from(view.grid, mover.square, figures, most)
    return {square: cost for square, cost in found.items() if cost}


def column_name(column: int) -> str:
    laps, letter = divmod(column, len(ascii_uppercase))
    return (ascii_uppercase[laps - 1] if laps else "") + ascii_uppercase[letter]


def square_name(square: Square) -> str:
    """(2, 3) is C4."""
    return f"{column_name(square[0])}{square[1] + 1}"
