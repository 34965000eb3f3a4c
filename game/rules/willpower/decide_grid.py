"""The grid: its walls, doors, fog and picture, and the figures on it."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from game.rules.dispatch import Dispatch
from game.rules.errors import require
from game.rules.limits import required_text, within
from game.rules.vocabulary import Event
from game.rules.willpower import actions as do
from game.rules.willpower import decide_combat, turns
from game.rules.willpower import events as ev
from game.rules.willpower.battle_map import CLEAR, FOG, Door, Grid, MapPicture, Segment, Square
from game.rules.willpower.fog import fog_over, fogged_squares
from game.rules.willpower.grid import MOST_DOORS, MOST_SQUARES, MOST_THIN_WALLS, steps_for
from game.rules.willpower.state import Willpower
from game.rules.willpower.walls import cut_up, pieces

_FARTHEST = 10_000
_TOO_MANY_WALLS = f"A map can have at most {MOST_THIN_WALLS:,} pieces of thin wall."

decide: Dispatch[list[Event]] = Dispatch(decide_combat.decide)


def _require_on(grid: Grid, squares: Iterable[Square]) -> None:
    require(all(map(grid.holds, squares)), "That square is off the grid.")


def _grid(game: Willpower, *squares: Square) -> Grid:
    game.require_combat()
    require(game.grid, "There is no grid on the table.")
    assert game.grid
    _require_on(game.grid, squares)
    return game.grid


def _bare_grid(width: int, height: int) -> Grid:
    within(width, 1, MOST_SQUARES, "A grid's width")
    return Grid(width, within(height, 1, MOST_SQUARES, "A grid's height"))


def _require_near(numbers: Iterable[float], what: str) -> None:
    is_near = all(abs(number) <= _FARTHEST for number in numbers)
    require(is_near, f"{what} must lie within {_FARTHEST:,} squares of the grid.")


def _thin_walls(grid: Grid, lines: Iterable[Segment]) -> tuple[Segment, ...]:
    cut: list[Segment] = []
    for line in lines:
        _require_near(line, "A wall")
        cut += pieces(line, grid.width, grid.height)
        require(len(cut) <= MOST_THIN_WALLS, _TOO_MANY_WALLS)
    return tuple(sorted(set(cut)))


def _doors(grid: Grid, doors: Collection[Door]) -> tuple[Door, ...]:
    """Those that reach the grid, each once."""
    by_line = {}
    for door in doors:
        _require_near(door.line, "A door")
        if any(pieces(door.line, grid.width, grid.height)):
            by_line[door.line] = door
        require(len(by_line) <= MOST_DOORS, f"A map can have at most {MOST_DOORS:,} doors.")
    return tuple(by_line[line] for line in sorted(by_line))


def _picture(picture: MapPicture | None) -> MapPicture | None:
    if picture is None:
        return None
    _require_near((picture.left, picture.top, picture.width, picture.height), "A picture")
    require(min(picture.width, picture.height) >= 0.01, "A picture needs a width and a height.")
    return replace(picture, name=required_text(picture.name, "A picture's name"))


def checked_grid(given: Grid) -> Grid:
    """As the table keeps it, without the walls and doors that lie outside it."""
    grid = _bare_grid(given.width, given.height)
    _require_on(grid, given.walls)
    rows_fit = all(len(row) == grid.width and set(row) <= {FOG, CLEAR} for row in given.fog)
    require(
        rows_fit and len(given.fog) in (0, grid.height),
        f"Fog has a “{FOG}” or a “{CLEAR}” for each square, row by row.",
    )
    return replace(
        grid,
        walls=tuple(sorted(set(given.walls))),
        thin_walls=_thin_walls(grid, given.thin_walls),
        doors=_doors(grid, given.doors),
        fog=fog_over(grid, fogged_squares(given)),
        picture=_picture(given.picture),
    )


@decide.on
def set_grid(game: Willpower, action: do.SetGrid) -> list[Event]:
    game.require_combat()
    grid = _bare_grid(action.width, action.height)
    events: list[Event] = [ev.GridSet(grid.width, grid.height)]
    for who, square in action.figures.items():
        game.character(who)
        _require_on(grid, [square])
        events.append(ev.FigurePlaced(who, square))
    return events


@decide.on
def clear_grid(game: Willpower, action: do.ClearGrid) -> list[Event]:
    _grid(game)
    return [ev.GridCleared()]


@decide.on
def lay_map(game: Willpower, action: do.LayMap) -> list[Event]:
    if (given := action.map) is None:
        return [ev.MapLaid(None)]
    game.require_combat()
    grid, sheets = checked_grid(given.grid), game.characters
    _require_on(grid, given.figures.values())
    figures = {who: square for who, square in given.figures.items() if who in sheets}
    fogged = tuple(who for who in given.fogged if who in sheets and sheets[who].unseen)
    return [ev.MapLaid(replace(given, grid=grid, figures=figures, fogged=fogged))]


@decide.on
def set_picture(game: Willpower, action: do.SetPicture) -> list[Event]:
    _grid(game)
    return [ev.PictureSet(_picture(action.picture))]


@decide.on
def paint(game: Willpower, action: do.Paint) -> list[Event]:
    _grid(game, *action.squares)
    require(action.squares, "Name at least one square to paint.")
    return [ev.WallsPainted(tuple(sorted(set(action.squares))), action.wall)]


@decide.on
def draw_walls(game: Willpower, action: do.DrawWalls) -> list[Event]:
    grid = _grid(game)
    drawn = _thin_walls(grid, action.lines)
    require(drawn, "Name at least one line that is on the grid.")
    require(not action.wall or len({*drawn, *grid.thin_walls}) <= MOST_THIN_WALLS, _TOO_MANY_WALLS)
    return [ev.WallsDrawn(drawn, action.wall)]


@decide.on
def set_door(game: Willpower, action: do.SetDoor) -> list[Event]:
    """A new door takes the place of the thin wall that it lies along."""
    grid, door = _grid(game), Door(action.line, action.open)
    require(door in _doors(grid, (*grid.doors, door)), "That door is off the grid.")
    if any(other.line == door.line for other in grid.doors):
        return [ev.DoorSet(door.line, door.open)]
    gap = cut_up([door.line], grid.width, grid.height)
    return [ev.WallsDrawn(gap, wall=False), ev.DoorSet(door.line, door.open)]


@decide.on
def remove_door(game: Willpower, action: do.RemoveDoor) -> list[Event]:
    require(any(door.line == action.line for door in _grid(game).doors), "There is no such door.")
    return [ev.DoorRemoved(action.line)]


@decide.on
def set_fog(game: Willpower, action: do.SetFog) -> list[Event]:
    _grid(game, *action.squares or ())
    require(action.squares != (), "Name at least one square, or leave out “squares” for them all.")
    return [ev.FogSet(action.squares and tuple(sorted(set(action.squares))), action.fog)]


@decide.on
def place(game: Willpower, action: do.Place) -> list[Event]:
    game.character(action.who)
    _grid(game, *([action.square] if action.square else []))
    return [ev.FigurePlaced(action.who, action.square)]


@decide.on
def move(game: Willpower, action: do.Move) -> list[Event]:
    grid, sheet, fight = _grid(game, action.square), game.character(action.who), game.fight
    require(sheet.square, "That figure is not on the grid.")
    require(not sheet.out, "That character is out of the fight.")
    if fight and action.who in fight.order:
        require(fight.has_turn(action.who), "It is not that figure's turn.")
    assert sheet.square
    figures = [each.square for each in game.characters.values() if each.square and not each.hidden]
    steps = steps_for(grid, sheet.square, figures, game.steps_left(action.who), npc=sheet.npc)
    require(steps.get(action.square), "That square is out of reach.")
    return [ev.FigureMoved(action.who, action.square, steps[action.square])]


def overdue_hiding(game: Willpower) -> list[Event]:
    """Fog hides an NPC until it stands on a clear square. Taking it off the grid shows nobody."""
    events: list[Event] = []
    for who, sheet in game.characters.items() if game.grid else ():
        is_under = game.is_under_fog(who)
        if is_under and not sheet.hidden:
            game.require_no_roll(who)
            events += [*turns.end_turn(game, who), ev.FigureHidden(who, True, by_fog=True)]
        elif sheet.fogged and sheet.square and not is_under:
            game.require_no_roll(who)
            events.append(ev.FigureHidden(who, False))
    return events
