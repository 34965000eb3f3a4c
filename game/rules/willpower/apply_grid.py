"""How events change the grid and the figures on it."""

from typing import Any

from msgspec.structs import replace

from game.rules.dispatch import Dispatch
from game.rules.willpower import apply_sheets
from game.rules.willpower import events as ev
from game.rules.willpower.battle_map import BattleMap, Door, Grid, Segment
from game.rules.willpower.fog import every_square, fog_over, fogged_squares
from game.rules.willpower.state import Willpower
from game.rules.willpower.walls import pieces

apply: Dispatch[Willpower] = Dispatch(apply_sheets.apply)


def _grid(game: Willpower) -> Grid:
    if game.grid is None:
        raise ValueError("there is no grid")
    return game.grid


def _with_grid(game: Willpower, **changes: Any) -> Willpower:
    return game.but(grid=replace(_grid(game), **changes))


def _resized(old: Grid, width: int, height: int) -> Grid:
    """Where there is fog, it covers the new ground too, since the picture may go on there."""
    grid = Grid(width, height, picture=old.picture)
    if old.fog:
        fogged = fogged_squares(old) | (every_square(grid) - every_square(old))
        grid = replace(grid, fog=fog_over(grid, fogged))
    return replace(
        grid,
        walls=tuple(filter(grid.holds, old.walls)),
        thin_walls=tuple(
            each for each in old.thin_walls if each[2] <= width and max(each[1::2]) <= height
        ),
        doors=tuple(door for door in old.doors if any(pieces(door.line, width, height))),
    )


@apply.on
def grid_set(game: Willpower, event: ev.GridSet) -> Willpower:
    size = event.width, event.height
    grid = _resized(game.grid, *size) if game.grid else Grid(*size)
    for who, sheet in game.characters.items():
        if sheet.square and not grid.holds(sheet.square):
            game = game.with_character(who, square=None)
    return game.but(grid=grid, map_put_away=None)


@apply.on
def grid_cleared(game: Willpower, event: ev.GridCleared) -> Willpower:
    sheets = game.characters.items()
    figures = {who: sheet.square for who, sheet in sheets if sheet.square}
    fogged = tuple(who for who, sheet in sheets if sheet.fogged)
    kept = BattleMap(game.grid, figures, fogged, put_away=True) if game.grid else None
    return map_laid(game, ev.MapLaid(kept))


@apply.on
def map_laid(game: Willpower, event: ev.MapLaid) -> Willpower:
    laid = event.map if event.map and not event.map.put_away else None
    for who, sheet in game.characters.items():
        fogged = sheet.fogged or (sheet.unseen and bool(event.map and who in event.map.fogged))
        game = game.with_character(who, square=laid and laid.figures.get(who), fogged=fogged)
    return game.but(grid=laid and laid.grid, map_put_away=None if laid else event.map)


@apply.on
def picture_set(game: Willpower, event: ev.PictureSet) -> Willpower:
    return _with_grid(game, picture=event.picture)


@apply.on
def walls_painted(game: Willpower, event: ev.WallsPainted) -> Willpower:
    before, painted = set(_grid(game).walls), set(event.squares)
    walls = before | painted if event.wall else before - painted
    return _with_grid(game, walls=tuple(sorted(walls)))


@apply.on
def walls_drawn(game: Willpower, event: ev.WallsDrawn) -> Willpower:
    before, drawn = _grid(game).thin_walls, set(event.lines)
    others = [piece for piece in before if piece not in drawn]
    return _with_grid(game, thin_walls=tuple(sorted([*others, *(drawn if event.wall else ())])))


def _other_doors(game: Willpower, line: Segment) -> tuple[Door, ...]:
    return tuple(door for door in _grid(game).doors if door.line != line)


@apply.on
def door_set(game: Willpower, event: ev.DoorSet) -> Willpower:
    doors = (*_other_doors(game, event.line), Door(event.line, event.open))
    return _with_grid(game, doors=tuple(sorted(doors, key=lambda door: door.line)))


@apply.on
def door_removed(game: Willpower, event: ev.DoorRemoved) -> Willpower:
    return _with_grid(game, doors=_other_doors(game, event.line))


@apply.on
def fog_set(game: Willpower, event: ev.FogSet) -> Willpower:
    grid = _grid(game)
    before = fogged_squares(grid)
    squares = every_square(grid) if event.squares is None else set(event.squares)
    return _with_grid(game, fog=fog_over(grid, before | squares if event.fog else before - squares))


@apply.on
def figure_placed(game: Willpower, event: ev.FigurePlaced) -> Willpower:
    return game.with_character(event.who, square=event.square)


@apply.on
def figure_moved(game: Willpower, event: ev.FigureMoved) -> Willpower:
    game = game.with_character(event.who, square=event.square)
    if game.fight is None:
        return game
    steps = game.fight.stepped.get(event.who, 0) + event.steps
    return game.with_fight(stepped={**game.fight.stepped, event.who: steps})
