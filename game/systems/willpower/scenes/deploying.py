"""Where figures stand when they first come onto a grid: on a bare one apart, on a map together."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product

from msgspec.structs import replace

from game.rules.willpower.actions import LayMap, SetGrid
from game.rules.willpower.battle_map import BattleMap
from game.rules.willpower.fog import as_the_table_sees, fog_over, fogged_squares
from game.rules.willpower.grid import distance, neighbours, solid, steps_from
from game.rules.willpower.view import Grid, Square, WillpowerView

_APART = 4  # from the middle, so that the sides start more than one move apart
_HUDDLE = 12  # steps from the party's mark
_MET = 3  # steps from the party to an NPC who arrives on a map


def huddle(
    grid: Grid, marks: Sequence[Square], taken: Collection[Square], count: int
) -> list[Square]:
    """The marks, then what is a short walk from the first. In a full room, the rest share it."""
    near, seen = steps_from(grid, marks[0], (), _HUDDLE), as_the_table_sees(grid)
    is_dark = grid.is_fogged(marks[0])
    in_sight = {} if is_dark else steps_from(seen, marks[0], (), _HUDDLE, into_fog=False)
    free = [at for at in dict.fromkeys((*marks, *in_sight, *near)) if at not in taken]
    return (free + [marks[0]] * count)[:count]


def with_sight_from(grid: Grid, squares: Collection[Square]) -> Grid:
    """Those who arrive in fog see a step round them, and so the walls that they stood clear of."""
    seen = set[Square]()
    for square in filter(grid.is_fogged, squares):
        seen |= steps_from(grid, square, (), 1).keys()
        seen |= solid(grid.walls).intersection(neighbours(grid, square))
    return replace(grid, fog=fog_over(grid, fogged_squares(grid) - seen))


def _party_at(view: WillpowerView, squares: Mapping[str, Square]) -> Square | None:
    players = (who for who, sheet in view.characters.items() if not (sheet.npc or sheet.hidden))
    return next((squares[who] for who in players if who in squares), None)


def _nearest(
    grid: Grid, taken: Collection[Square], party: Square | None, *, npc: bool, hidden: bool
) -> Square | None:
    """Out of the fog if it can be. Nobody steps round a wall that the fog hides."""
    seen = as_the_table_sees(grid)
    if party and not npc and (seen.fog or seen.thin_walls):
        near = (at for at in steps_from(seen, party, (), _HUDDLE) if at not in taken)
        return min(near, key=grid.is_fogged, default=party)
    column = grid.width // 2 + (_APART + hidden if npc else -_APART - 1)
    walls = solid(seen.walls)
    squares = product(range(grid.width), range(grid.height))
    free = (square for square in squares if square not in taken and square not in walls)
    if party and npc and (seen.fog or seen.thin_walls or seen.walls or seen.picture):
        steps = steps_from(seen, party, (), _HUDDLE, into_fog=False)
        if in_reach := [at for at in steps if at not in taken]:
            return min(in_reach, key=lambda at: abs(steps[at] - _MET - hidden))
        return min(free, key=lambda at: (grid.is_fogged(at), distance(at, party)), default=None)
    return min(
        free,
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
    party = _party_at(view, _standing(view))
    for _ in range(count):
        squares.append(
            _nearest(view.grid, taken | {*filter(None, squares)}, party, npc=npc, hidden=hidden)
        )
    return squares


def squares_for_new_party(view: WillpowerView, count: int) -> list[Square | None]:
    """The old party is leaving, so only the walls and the NPCs in view are in the way."""
    if view.grid is None:
        return [None] * count
    foes = {s.square for s in view.characters.values() if s.square and s.npc and not s.hidden}
    squares, party = list[Square | None](), _party_at(view, _standing(view))
    for _ in range(count):
        squares.append(
            _nearest(view.grid, foes | {*filter(None, squares)}, party, npc=False, hidden=False)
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
            party = _party_at(view, figures | placed)
            if square := _nearest(grid, taken, party, npc=sheet.npc, hidden=sheet.hidden):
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
