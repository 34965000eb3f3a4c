"""Where figures stand when they first come onto a grid: players to the left, NPCs to the right."""

from collections.abc import Collection

from game.rules.willpower.actions import SetGrid
from game.rules.willpower.view import Grid, Square, WillpowerView

_APART = 4  # from the middle, so that the sides start more than one move apart


def _nearest(grid: Grid, taken: Collection[Square], *, npc: bool, hidden: bool) -> Square | None:
    column = grid.width // 2 + (_APART + hidden if npc else -_APART - 1)
    free = ((x, y) for x in range(grid.width) for y in range(grid.height) if (x, y) not in taken)
    return min(
        free,
        key=lambda at: 3 * abs(at[0] - column) + abs(at[1] - grid.height // 2) + 4 * (at[1] % 2),
        default=None,
    )


def _taken(view: WillpowerView, walls: Collection[Square], *, hidden: bool) -> set[Square]:
    """A figure in view never steps round a hidden one, which would give it away."""
    sheets = view.characters.values()
    return {*walls, *(s.square for s in sheets if s.square and (hidden or not s.hidden))}


def free_square(view: WillpowerView, *, npc: bool, hidden: bool) -> Square | None:
    if view.grid is None:
        return None
    return _nearest(view.grid, _taken(view, view.grid.walls, hidden=hidden), npc=npc, hidden=hidden)


def squares_for_new_party(view: WillpowerView, count: int) -> list[Square | None]:
    """The old party is leaving, so only the walls and the NPCs in view are in the way."""
    if view.grid is None:
        return [None] * count
    foes = (s.square for s in view.characters.values() if s.square and s.npc and not s.hidden)
    taken, squares = {*view.grid.walls, *foes}, list[Square | None]()
    for _ in range(count):
        squares.append(
            _nearest(view.grid, taken | {*filter(None, squares)}, npc=False, hidden=False)
        )
    return squares


def grid_with_everyone(view: WillpowerView, width: int, height: int) -> SetGrid:
    """Finds a square for everybody in the GM's view who would be without one."""
    grid, figures = Grid(width, height), dict[str, Square]()
    walls = view.grid.walls if view.grid else ()
    for who, sheet in sorted(view.characters.items(), key=lambda entry: entry[1].hidden):
        if not sheet.out and not (sheet.square and grid.holds(sheet.square)):
            taken = _taken(view, walls, hidden=sheet.hidden) | set(figures.values())
            if square := _nearest(grid, taken, npc=sheet.npc, hidden=sheet.hidden):
                figures[who] = square
    return SetGrid(width, height, figures)
