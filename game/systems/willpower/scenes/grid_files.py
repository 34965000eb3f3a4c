"""Pictures and Universal VTT files that are dropped for a map."""

import re
from collections.abc import Callable
from functools import partial
from io import BytesIO
from math import isclose
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.files.places import MAP_SUFFIXES, ROSTER_SUFFIX
from game.files.reading import read_picture_file
from game.files.svg import is_svg
from game.rules.vocabulary import GM, Action
from game.rules.willpower.actions import SetPicture
from game.rules.willpower.battle_map import FOG, BattleMap, Grid, MapPicture
from game.rules.willpower.grid import MOST_SQUARES
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.scenes.combat_offer import FOR_A_MAP, ask_for_combat
from game.systems.willpower.scenes.deploying import grid_with_everyone, map_with_everyone
from game.table.live import MAP
from game.table.pictures import ReadyPicture, ready_content
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit.pictures import decode

USUAL_SIZE = 16, 10
_SIZE_IN_A_NAME = re.compile(r"(?<!\d)(\d{1,3}) ?[x×] ?(\d{1,3})(?!\d)", re.IGNORECASE)

_Placing = Callable[[WillpowerView, str], list[Action]]


class _Opened(NamedTuple):
    picture: ReadyPicture
    actions: _Placing  # given the GM's view, and the name that the picture is kept under


def _size_for(grid: Grid, path: Path, shape: float) -> tuple[int, int]:
    """A grid that nobody has worked on takes the size in the file's name, or else its shape."""
    if grid != Grid(*USUAL_SIZE, picture=grid.picture):
        return grid.width, grid.height
    if named := _SIZE_IN_A_NAME.search(path.stem):
        width, height = map(int, named.groups())
        if 0 < height <= MOST_SQUARES >= width and isclose(width / height, shape, rel_tol=0.1):
            return width, height
    longest = max(USUAL_SIZE)
    return max(1, round(longest * min(1, shape))), max(1, round(longest / max(1, shape)))


def _under_the_grid(
    path: Path, pixels: tuple[int, int], view: WillpowerView, name: str
) -> list[Action]:
    if (grid := view.grid) is None:  # put away while the picture was being read
        return [SetPicture(None)]
    old, shape = grid.picture, pixels[0] / pixels[1]
    if old and isclose(old.width / old.height, shape, rel_tol=0.002):  # the same place by night
        return [SetPicture(replace(old, name=name, pixels=pixels[0]))]
    size = _size_for(grid, path, shape)
    width = min(size[0], size[1] * shape)
    left, top = (size[0] - width) / 2, (size[1] - width / shape) / 2
    picture = SetPicture(MapPicture(name, left, top, width, width / shape, pixels[0]))
    is_resized = size != (grid.width, grid.height)
    return [grid_with_everyone(view, *size), picture] if is_resized else [picture]


def _open_picture(path: Path) -> _Opened:
    from game.files.pictures import upright_size

    content = read_picture_file(path)
    if is_svg(content):  # only pixels can have their fogged parts cut away
        ready_content(content, path.name)
        decode(path).save(drawn := BytesIO(), "PNG", compress_level=1)
        content = drawn.getvalue()
    picture = ready_content(content, path.name)
    return _Opened(picture, partial(_under_the_grid, path, upright_size(content)))


def _open_vtt(path: Path) -> _Opened:
    from game.files.pictures import decoded, upright_size
    from game.systems.willpower.vtt import read_map

    grid, content, size = read_map(path)
    what = f"The picture in {path.name}"
    if is_svg(content):
        decoded(content, what)  # refuses it, as `wills check` does
    picture, pixels = ready_content(content, what), upright_size(content)[0]

    def actions(view: WillpowerView, name: str) -> list[Action]:
        """Where there was fog, the new map arrives under it."""
        fog = (FOG * grid.width,) * grid.height if view.grid and view.grid.fog else ()
        laid = replace(grid, fog=fog, picture=MapPicture(name, 0, 0, *size, pixels))
        return [map_with_everyone(view, BattleMap(laid))]

    return _Opened(picture, actions)


def change_picture(game: OpenGame, actions: list[Action]) -> None:
    game.table.act_together(actions)
    if game.table.latest_note(MAP):
        game.table.write_note(MAP, "")


def _lay(game: OpenGame, placing: _Placing, name: str) -> None:
    def lay(first: list[Action]) -> None:
        change_picture(game, [*first, *placing(game.view_for(GM, WillpowerView), name)])

    game.note_unseen(name)
    ask_for_combat(game, FOR_A_MAP, lay)


def take_map(game: OpenGame, path: Path, *, replaces: bool = False) -> bool:
    """A picture goes under a grid that has none. Over one that has, it is a handout."""
    grid, suffix = game.view_for(GM, WillpowerView).grid, path.suffix.lower()
    has_room = grid and (replaces or not (grid.picture or game.table.latest_note(MAP)))
    if suffix not in MAP_SUFFIXES and (not has_room or suffix == ROSTER_SUFFIX):
        return False

    def work() -> tuple[ReadyPicture, Callable[[str], None]]:
        picture, placing = _open_vtt(path) if suffix in MAP_SUFFIXES else _open_picture(path)
        return picture, partial(_lay, game, placing)

    game.keep_made_picture(work)
    return True
