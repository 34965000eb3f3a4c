"""The map as one viewer sees it, and the move that a player may make on it."""

from collections.abc import Iterator

from game.files.portrait_parts import is_picture
from game.files.underlay import Underlay
from game.presentation.maps import MAP_PLACE, Figure, Ground, SeenMap, square_form, square_in
from game.presentation.portraits import portrait_of
from game.presentation.question import Question
from game.rules.willpower.actions import Move
from game.rules.willpower.battle_map import Grid, MapPicture
from game.rules.willpower.grid import reachable
from game.rules.willpower.view import WillpowerView


def picture_of(grid: Grid, noted: str) -> MapPicture | None:
    """The first release named the picture in a note, and stretched it over the grid."""
    return grid.picture or (MapPicture(noted, 0, 0, grid.width, grid.height) if noted else None)


def underlay(view: WillpowerView, noted: str) -> Underlay | None:
    grid = view.grid
    if grid is None or (picture := picture_of(grid, noted)) is None:
        return None
    lies = picture.left, picture.top, picture.left + picture.width, picture.top + picture.height
    return Underlay(picture.name, lies, grid.width, grid.height, grid.fog)


def seen_map(view: WillpowerView, viewer: str) -> SeenMap | None:
    if (grid := view.grid) is None:
        return None
    shut, opened = (tuple(d.line for d in grid.doors if d.open == each) for each in (False, True))
    figures = tuple(
        Figure(
            label=sheet.short_label,
            seat=sheet.seat,
            portrait=portrait_of(sheet),
            picture=sheet.portrait if sheet.portrait and is_picture(sheet.portrait) else "",
            square=sheet.square,
            is_mine=who == viewer,
            is_npc=sheet.npc,
            is_out=sheet.out,
            will=sheet.will,
        )
        for who, sheet in view.characters.items()
        if sheet.square
    )
    return SeenMap(
        Ground(grid.width, grid.height, grid.walls, grid.thin_walls, shut, opened, grid.fog),
        figures,
        tuple(sorted(reachable(view, viewer))) if viewer in view.characters else (),
    )


def moves(view: WillpowerView, me: str) -> Iterator[Question]:
    grid, sheet = view.grid, view.characters[me]
    if grid and sheet.square and sheet.steps_left:
        yield Question(
            key=("move", sheet.square),
            place=MAP_PLACE,
            label="Move",
            form=square_form(grid.width, grid.height),
            means=lambda answers: Move(me, square_in(answers)),
        )
