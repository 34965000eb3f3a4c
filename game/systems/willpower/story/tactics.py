"""Where a figure would like to stand, worked out from a view."""

from collections.abc import Collection

from game.rules.willpower.grid import distance, neighbours, reachable, steps_from
from game.rules.willpower.view import Square, WillpowerView


def standing_foes(view: WillpowerView, who: str) -> dict[str, Square]:
    side = view.characters[who].npc
    return {
        other: sheet.square
        for other, sheet in view.characters.items()
        if sheet.square and sheet.npc != side and not sheet.out
    }


def foes_beside(view: WillpowerView, who: str) -> list[str]:
    square = view.characters[who].square
    assert square
    return [foe for foe, at in standing_foes(view, who).items() if distance(square, at) == 1]


def nearest_first(view: WillpowerView, who: str, goals: Collection[Square]) -> list[Square]:
    """The squares in reach, its own included, by the steps that would be left to any goal."""
    start, grid = view.characters[who].square, view.grid
    assert start and grid
    costs = {start: 0, **reachable(view, who)}
    far = grid.width * grid.height
    maps = [steps_from(grid, goal, (), far) for goal in goals]
    return sorted(costs, key=lambda at: (min(left.get(at, far) for left in maps), costs[at]))


def advance(view: WillpowerView, who: str) -> list[Square]:
    """The squares in reach, best first for closing with one foe at a time."""
    foes = standing_foes(view, who).values()
    assert view.grid
    beside = [square for foe in foes for square in neighbours(view.grid, foe)]
    ranked = nearest_first(view, who, foes)
    return sorted(ranked, key=lambda square: beside.count(square) != 1)
