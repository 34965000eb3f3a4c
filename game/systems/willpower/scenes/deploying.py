"""Where figures stand when they first come onto a grid: players to the left, NPCs to the right."""

from collections.abc import Collection, Mapping
from itertools import product

from msgspec.structs import replace

from game.rules.willpower.actions import LayMap, SetGrid
from game.rules.willpower.battle_map import BattleMap
from game.rules.willpower.fog import as_the_table_sees
from game.rules.willpower.grid import solid
from game.rules.willpower.view import Grid, Square, WillpowerView

_APART = 4  # from the middle, so that the sides start more than one move apart


def _nearest(grid: Grid, taken: Collection[Square], *, npc: bool, hidden: bool) -> Square | None:
    """Out of the fog if it can be. Nobody steps round a wall that the fog hides."""
    column = grid.width // 2 + (_APART + hidden if npc else -_APART - 1)
    walls = solid(as_the_table_sees(grid).walls)
    squares = product(range(grid.width), range(grid.height))
    return min(
        (square for square in squares if square not in taken and square not in walls),
        key=lambda at: (
            grid.is_fogged(at),
            3 * abs(at[0] - column) + abs(at[1] - grid.height // 2) + 4 * (at[1] % 2),
        ),
        default=None,
    )


def _taken(view: WillpowerView, squares: Mapping[str, Square], *, hidden: bool) -> set[Square]:
    """A figure in view never steps round a hidden one, which would give it away."""
    cast = view.characters
    return {at for who, at in squares.items() if who in cast and (hidden or not cast[who].hidden)}


def _standing(view: WillpowerView) -> dict[str, Square]:
    return {who: sheet.square for who, sheet in view.characters.items() if sheet.square}


def free_squares(
    view: WillpowerView, count: int, *, npc: bool, hidden: bool
) -> list[Square | None]:
    if view.grid is None:
        return [None] * count
    taken, squares = _taken(view, _standing(view), hidden=hidden), list[Square | None]()
    for _ in range(count):
        squares.append(
            _nearest(view.grid, taken | {*filter(None, squares)}, npc=npc, hidden=hidden)
        )
    return squares


def squares_for_new_party(view: WillpowerView, count: int) -> list[Square | None]:
    """The old party is leaving, so only the walls and the NPCs in view are in the way."""
    if view.grid is None:
        return [None] * count
    foes = {s.square for s in view.characters.values() if s.square and s.npc and not s.hidden}
    squares = list[Square | None]()
    for _ in range(count):
        squares.append(
            _nearest(view.grid, foes | {*filter(None, squares)}, npc=False, hidden=False)
        )
    return squares


def _newly_placed(
    view: WillpowerView, grid: Grid, standing: Mapping[str, Square], *, npcs: bool = True
) -> dict[str, Square]:
    """An NPC whom only fog hides is left off, since a clear square would show it."""
    figures = {who: square for who, square in standing.items() if grid.holds(square)}
    placed = dict[str, Square]()
    for who, sheet in sorted(view.characters.items(), key=lambda entry: entry[1].hidden):
        if not (sheet.out or sheet.fogged or who in figures or (sheet.npc and not npcs)):
            taken = _taken(view, figures | placed, hidden=sheet.hidden)
            if square := _nearest(grid, taken, npc=sheet.npc, hidden=sheet.hidden):
                placed[who] = square
    return placed


def grid_with_everyone(view: WillpowerView, width: int, height: int) -> SetGrid:
    """Finds a square for everybody in the GM's view who would be without one."""
    grid = replace(view.grid, width=width, height=height) if view.grid else Grid(width, height)
    return SetGrid(width, height, _newly_placed(view, grid, _standing(view)))


def map_with_everyone(view: WillpowerView, laid: BattleMap, *, npcs: bool = True) -> LayMap:
    """Finds a square for whoever the map has none for. Without `npcs`, only for the party."""
    placed = _newly_placed(view, laid.grid, laid.figures, npcs=npcs)
    return LayMap(replace(laid, figures=laid.figures | placed))
