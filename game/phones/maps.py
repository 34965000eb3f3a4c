"""The map on a seated phone: figures in its screen, and two layers that it fetches."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

from msgspec import Struct, msgpack

from game.files.errors import BadFile
from game.files.reading import read_picture_file
from game.files.underlay import (
    BARE_COLOUR,
    FOG_COLOUR,
    Underlay,
    clear_bounds,
    clear_part,
    fogged_runs,
)
from game.phones.handouts import HandoutPicture, picture_at
from game.presentation.maps import Figure, Ground, Segment, Square
from game.presentation.presenter import Presenter
from game.rules.vocabulary import PUBLIC
from game.table.live import MAP, LiveTable
from game.table.pictures import picture_path

_PICTURE_SIDE = 3000
_INK, _CREAM, _GOLD, _TEAL, _STONE = "#1d2226", "#f5ebd6", "#f3b63b", "#46c8be", "#6f6a78"


class MapOnPhone(Struct, frozen=True):
    columns: int
    rows: int
    clear: tuple[int, int, int, int] | None  # what the picture covers: left, top, right, bottom
    ground: str  # each layer's version, which changes when it does
    picture: str  # blank if there is none
    figures: tuple[Figure, ...]
    reach: tuple[Square, ...]


def _stroked(lines: Iterable[Segment], *strokes: tuple[str, float]) -> str:
    path = "".join("M{:g} {:g}L{:g} {:g}".format(*line) for line in lines)
    return "".join(
        f'<path d="{path}" stroke="{colour}" stroke-width="{width}"/>' for colour, width in strokes
    )


def _filled(boxes: Iterable[Segment], colour: str) -> str:
    path = "".join(f"M{left} {top}H{right}V{bottom}H{left}z" for left, top, right, bottom in boxes)
    return f'<path d="{path}" fill="{colour}"/>'


def ground_svg(ground: Ground, *, is_bare: bool) -> bytes:
    across, down = ground.columns, ground.rows
    ruling = [(x, 0, x, down) for x in range(across)] + [(0, y, across, y) for y in range(down)]
    posts = [(*end, *end) for door in ground.open_doors for end in (door[:2], door[2:])]
    return "".join(
        (
            '<svg xmlns="http://www.w3.org/2000/svg" stroke-linecap="round"',
            f' viewBox="0 0 {across} {down}">',
            _filled([(0, 0, across, down)] * is_bare, f"#{bytes(BARE_COLOUR).hex()}"),
            _stroked(ruling, ("#0004", 0.025)),
            _filled(((x, y, x + 1, y + 1) for x, y in ground.blocks), _STONE),
            _filled(fogged_runs(ground.fog), f"#{bytes(FOG_COLOUR).hex()}"),
            _stroked(ground.walls, (_INK, 0.14), (_CREAM, 0.05)),
            _stroked(ground.shut_doors, (_INK, 0.24), (_GOLD, 0.15)),
            _stroked(posts, (_INK, 0.28), (_TEAL, 0.19)),
            "</svg>",
        )
    ).encode()


@dataclass(frozen=True)
class Picture:
    """Only what the fog leaves of it ever becomes bytes."""

    path: Path
    underlay: Underlay

    @cached_property
    def jpeg(self) -> bytes | None:
        with suppress(BadFile):
            return clear_part(read_picture_file(self.path), self.underlay, _PICTURE_SIDE)
        return None


@dataclass(frozen=True)
class Served:
    """What the network's thread is given. It makes a layer when first asked for it."""

    phones: frozenset[str] = frozenset()
    ground: Ground | None = None
    picture: Picture | None = None
    handout: HandoutPicture | None = None

    def layer(self, name: str) -> tuple[bytes, str] | None:
        if name == "handout" and self.handout:
            return self.handout.layer
        if name == "ground" and self.ground:
            return ground_svg(self.ground, is_bare=self.picture is None), "image/svg+xml"
        jpeg = self.picture.jpeg if name == "picture" and self.picture else None
        return (jpeg, "image/jpeg") if jpeg else None


def _version(*what: object) -> str:
    return sha256(msgpack.encode(what)).hexdigest()[:16]


class Maps:
    """Follows the public view, so every seat is sent the same ground and nothing else."""

    def __init__(self, table: LiveTable, presenter: Presenter[Any]) -> None:
        self._table, self._presenter = table, presenter
        self._served = Served()
        self._ground_version = ""
        self._pictures = 0  # counted, since a picture's name is made from all of it

    def follow(self, seated: Iterable[str]) -> Served:
        table, before = self._table, self._served
        view = table.view(PUBLIC)
        seen, underlay = (
            self._presenter.map(view, PUBLIC),
            self._presenter.underlay(view, table.latest_note(MAP)),
        )
        picture = None
        if underlay and table.path:
            picture = Picture(picture_path(table.path, underlay.name), underlay)
            self._pictures += not before.picture or before.picture.path != picture.path
        ground = seen.ground if seen else None
        if (ground, not picture) != (before.ground, not before.picture):
            self._ground_version = _version(ground, not picture)
        kept = before.picture if picture == before.picture else picture
        self._served = Served(frozenset(seated), ground, kept, picture_at(table, before.handout))
        return self._served

    def for_seat(self, who: str) -> MapOnPhone | None:
        if (seen := self._presenter.map(self._table.view(who), who)) is None:
            return None
        ground, picture = seen.ground, self._served.picture
        clear = clear_bounds(ground.fog, ground.columns, ground.rows)
        return MapOnPhone(
            ground.columns,
            ground.rows,
            clear,
            self._ground_version,
            _version(self._pictures, picture.underlay[1:]) if picture and clear else "",
            seen.figures,
            seen.reach,
        )
