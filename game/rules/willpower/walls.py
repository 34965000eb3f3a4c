"""Thin walls and doors part two neighbouring squares when they cross the line between centres."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import ceil, floor, hypot

from game.rules.willpower.battle_map import Grid, Segment, Square
from game.rules.willpower.remembering import remembered

Point = tuple[float, float]
Pair = tuple[Square, Square]

# A wall can run exactly through a centre. A hair's breadth puts that square on one side of it.
_CENTRE = 0.5 + 1.37e-7, 0.5 + 0.53e-7
_TOUCHING = 1e-6
_DIGITS = 9


def _along(line: Segment, share: float) -> Point:
    x, y, to_x, to_y = line
    return x + (to_x - x) * share, y + (to_y - y) * share


def middle(line: Segment) -> Point:
    return _along(line, 0.5)


def _crossings(start: float, end: float, most: int) -> Iterator[float]:
    """How far along it meets each of the grid's lines that run one way."""
    low, high = sorted((start, end))
    for ruled in range(max(0, floor(low) + 1), min(most + 1, ceil(high))):
        yield (ruled - start) / (end - start)


def pieces(line: Segment, width: int, height: int) -> Iterator[Segment]:
    """The parts of a line that are on the grid, each within one square or along one's side."""
    x, y, to_x, to_y = line
    shares = sorted({0.0, 1.0, *_crossings(x, to_x, width), *_crossings(y, to_y, height)})
    points = (_along(line, share) for share in shares)
    for ends in pairwise((round(x, _DIGITS), round(y, _DIGITS)) for x, y in points):
        one, other = sorted(ends)
        across, down = middle((*one, *other))
        if one != other and 0 <= across <= width and 0 <= down <= height:
            yield (*one, *other)


def cut_up(lines: Iterable[Segment], width: int, height: int) -> tuple[Segment, ...]:
    return tuple(sorted({piece for line in lines for piece in pieces(line, width, height)}))


def squares_beside(piece: Segment) -> set[Square]:
    """The square that a piece lies in, or the two that it runs between."""
    x, y = (piece[0] + piece[2]) / 2, (piece[1] + piece[3]) / 2
    return {(floor(x), floor(y)), (ceil(x) - 1, ceil(y) - 1)}


def distance_to(line: Segment, point: Point) -> float:
    x, y, to_x, to_y = line
    across, down = to_x - x, to_y - y
    share = ((point[0] - x) * across + (point[1] - y) * down) / (across**2 + down**2 or 1)
    nearest = _along(line, max(0, min(1, share)))
    return hypot(point[0] - nearest[0], point[1] - nearest[1])


def _splits(line: Segment, other: Segment) -> bool:
    """Whether the other's ends lie on different sides of the line."""
    x, y, to_x, to_y = line
    across, down = to_x - x, to_y - y
    return (across * (other[1] - y) > down * (other[0] - x)) != (
        across * (other[3] - y) > down * (other[2] - x)
    )


class Barriers:
    """Pieces of wall, filed by square."""

    def __init__(self, cut: Iterable[Segment]) -> None:
        self._beside: defaultdict[Square, list[Segment]] = defaultdict(list)
        for piece in cut:
            for square in squares_beside(piece):
                self._beside[square].append(piece)

    def near(self, square: Square) -> list[Segment]:
        return self._beside.get(square, [])

    def part(self, one: Square, other: Square) -> bool:
        """Nobody cuts a corner that a wall touches."""
        if not self._beside:
            return False
        (x, y), (to_x, to_y) = one, other
        near = self.near(one) + self.near(other)
        if x != to_x and y != to_y:
            near += self.near((x, to_y)) + self.near((to_x, y))
            corner = max(x, to_x), max(y, to_y)
            if any(distance_to(piece, corner) < _TOUCHING for piece in near):
                return True
        way = x + _CENTRE[0], y + _CENTRE[1], to_x + _CENTRE[0], to_y + _CENTRE[1]
        return any(_splits(way, piece) and _splits(piece, way) for piece in near)

    def parted(self, grid: Grid) -> set[Pair]:
        """Side by side only, the left or upper square first."""
        pairs = {
            pair
            for x, y in self._beside
            for other in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1))
            if all(map(grid.holds, pair := (min((x, y), other), max((x, y), other))))
        }
        return {pair for pair in pairs if self.part(*pair)}


@remembered
def filed(thin_walls: tuple[Segment, ...]) -> Barriers:
    return Barriers(thin_walls)


def doorways(grid: Grid) -> Barriers:
    return Barriers(cut_up((door.line for door in grid.doors), grid.width, grid.height))


@remembered
def shut_doors(grid: Grid) -> Barriers:
    lines = (door.line for door in grid.doors if not door.open)
    return Barriers(cut_up(lines, grid.width, grid.height))
