"""A map as plain data, for whatever shows one without knowing the game."""

from typing import NamedTuple

from msgspec import Struct

from game.presentation.forms import Amount, Answers, Form

Square = tuple[int, int]
Segment = tuple[float, float, float, float]

MAP_PLACE = "map"  # of the question that a tap on the map answers, with a `column` and a `row`


def square_form(columns: int, rows: int) -> Form:
    fields = (
        Amount("column", "Column", columns - 1, coins=False),
        Amount("row", "Row", rows - 1, coins=False),
    )
    return Form(title="Move your figure", button="Move", fields=fields)


def square_in(answers: Answers) -> Square:
    return answers.numbers["column"], answers.numbers["row"]


class Ground(Struct, frozen=True):
    """What seldom changes."""

    columns: int
    rows: int
    blocks: tuple[Square, ...]
    walls: tuple[Segment, ...]
    shut_doors: tuple[Segment, ...]
    open_doors: tuple[Segment, ...]
    fog: tuple[str, ...]


class Figure(Struct, frozen=True):
    label: str
    seat: int
    portrait: str
    picture: str
    square: Square
    is_mine: bool
    is_npc: bool
    is_out: bool
    will: int | None = None  # if the viewer may know it


class SeenMap(NamedTuple):
    ground: Ground
    figures: tuple[Figure, ...]
    reach: tuple[Square, ...]  # of the viewer's own figure


class MapFacts(Struct, frozen=True):
    """What `wills check` says of a map file. Walls and doors are the squares that they part."""

    width: int
    height: int
    walls: list[tuple[Square, Square]]
    doors: list[tuple[Square, Square]]
