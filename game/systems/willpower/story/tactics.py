"""Where a figure would like to stand, worked out from a view."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from game.rules.willpower.grid import distance, neighbours, reachable, square_name, steps_from
from game.rules.willpower.view import Grid, Square, WillpowerView
from game.story.pages import Way


@lru_cache(maxsize=256)
def _steps_to(grid: Grid, goal: Square) -> Mapping[Square, int]:
    """From each square, nearest first, if no figure were in the way."""
    return steps_from(grid, goal, (), grid.width * grid.height)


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
    maps = [_steps_to(grid, goal) for goal in goals]
    return sorted(costs, key=lambda at: (min(left.get(at, far) for left in maps), costs[at]))


def advance(view: WillpowerView, who: str) -> list[Square]:
    """The squares in reach, best first for closing with one foe at a time."""
    foes = standing_foes(view, who).values()
    assert view.grid
    beside = [square for foe in foes for square in neighbours(view.grid, foe)]
    ranked = nearest_first(view, who, foes)
    return sorted(ranked, key=lambda square: beside.count(square) != 1)


def free_near(grid: Grid, start: Square, taken: Collection[Square]) -> Square | None:
    """The nearest square that nobody stands on, and that can be walked to from there."""
    return next((square for square in _steps_to(grid, start) if square not in taken), None)


def in_words(
    view: WillpowerView, who: str, ranked: list[Square], away: list[Square], exits: list[Square]
) -> tuple[Way, ...]:
    """The moves that are worth a name: at each foe, or else nearer; `away`; and none."""
    start, ways = view.characters[who].square, list[Way]()
    assert start
    for foe, at in standing_foes(view, who).items():
        beside = (each for each in ranked if distance(each, at) == 1 and each not in exits)
        if square := next(beside, None):
            verb = "Stay beside" if square == start else "Close with"
            ways.append(Way(f"{verb} {view.characters[foe].label}", square))
    if not ways and ranked[0] not in (start, *exits):
        ways.append(Way(f"Advance to {square_name(ranked[0])}", ranked[0]))
    for square in away:
        if square != start:
            ways.append(Way("Take the exit" if square in exits else "Make for the exit", square))
    stays = any(way.square == start for way in ways)
    ways.sort(key=lambda way: ranked.index(way.square) if way.square not in away else len(ranked))
    return (*ways, *[Way("Stay here", start)] * (not stays))
