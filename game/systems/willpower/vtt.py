"""Reads a Universal VTT file, as Dungeondraft and others export: a picture, walls and doors."""

import binascii
import codecs
from collections.abc import Iterator
from itertools import pairwise
from math import ceil
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.files.errors import BadFile
from game.files.reading import read_bytes
from game.presentation.maps import MapFacts
from game.rules.errors import IllegalAction, require
from game.rules.willpower.battle_map import Door, Grid, Segment
from game.rules.willpower.decide_grid import checked_grid
from game.rules.willpower.grid import MOST_SQUARES
from game.rules.willpower.walls import doorways, filed

MAP_MEGABYTES = 150
MOST_POINTS = 100_000


class _Point(Struct, gc=False):
    x: float
    y: float


class _Size(Struct):
    x: Annotated[float, Meta(gt=0)]
    y: Annotated[float, Meta(gt=0)]


class _Resolution(Struct):
    map_size: _Size
    map_origin: _Point | None = None


class _Portal(Struct):
    bounds: tuple[_Point, _Point]
    closed: bool = True


class _File(Struct):
    resolution: _Resolution
    image: str
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None


class VttMap(NamedTuple):
    grid: Grid
    picture: bytes
    size: tuple[float, float]  # the picture's, in squares


def _parsed(path: Path) -> _File:
    content = read_bytes(path, MAP_MEGABYTES, "a map").removeprefix(codecs.BOM_UTF8)
    try:
        return msgspec.json.decode(content, type=_File)
    except msgspec.ValidationError as error:
        raise BadFile(f"{path} is not a sound Universal VTT map: {error}.") from error
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadFile(f"{path} is damaged or cut short: it is not valid JSON ({error}).") from error


def _grid(file: _File) -> Grid:
    size, origin = file.resolution.map_size, file.resolution.map_origin or _Point(0, 0)
    outlines = [*(file.line_of_sight or ()), *(file.objects_line_of_sight or ())]
    portals = file.portals or []
    require(
        max(size.x, size.y) <= MOST_SQUARES,
        f"It is {size.x:g} by {size.y:g} squares, over the limit of {MOST_SQUARES} a side.",
    )
    require(
        sum(map(len, outlines)) + 2 * len(portals) <= MOST_POINTS,
        f"Its walls and doors are over the limit of {MOST_POINTS:,} points.",
    )

    def segments(points: list[_Point]) -> Iterator[Segment]:
        for one, other in pairwise(points):
            yield one.x - origin.x, one.y - origin.y, other.x - origin.x, other.y - origin.y

    walls = tuple(line for outline in outlines for line in segments(outline))
    doors = tuple(
        Door(line, not each.closed) for each in portals for line in segments([*each.bounds])
    )
    return checked_grid(Grid(ceil(size.x), ceil(size.y), thin_walls=walls, doors=doors))


def read_map(path: Path) -> VttMap:
    file = _parsed(path)
    try:
        require(file.image, "It has no picture.")
        grid, picture = _grid(file), binascii.a2b_base64(file.image.rpartition(",")[2])
    except IllegalAction as refusal:
        raise BadFile(f"{path} cannot be used as a map. {refusal}") from refusal
    except (binascii.Error, ValueError) as error:
        raise BadFile(f"{path} is damaged: its picture is not valid base64.") from error
    return VttMap(grid, picture, (file.resolution.map_size.x, file.resolution.map_size.y))


def map_facts(path: Path) -> MapFacts:
    from game.files.pictures import decoded

    grid, picture, _ = read_map(path)
    decoded(picture, f"The picture in {path}")
    walls = filed(grid.thin_walls).parted(grid)
    doors = doorways(grid).parted(grid) - walls
    return MapFacts(grid.width, grid.height, sorted(walls), sorted(doors))
