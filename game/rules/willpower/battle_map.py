"""What a map is made of. Lengths are in squares, from the grid's top left corner."""

from typing import Annotated

from msgspec import Meta, Struct

Square = tuple[int, int]  # column and row, from 0 at the top left
Segment = tuple[float, float, float, float]  # x and y of one end, then of the other

FOG, CLEAR = "#", "."

# Apart from the rules' limit, which may change: a damaged save must not fill the memory.
_Extent = Annotated[int, Meta(ge=1, le=1000)]
_Offset = Annotated[float, Meta(ge=-10_000, le=10_000)]
_Length = Annotated[float, Meta(ge=0.01, le=10_000)]


class Door(Struct, frozen=True, forbid_unknown_fields=True):
    line: Segment
    open: bool = False


class MapPicture(Struct, frozen=True, forbid_unknown_fields=True):
    name: str  # of a file among the save's pictures
    left: _Offset
    top: _Offset
    width: _Length
    height: _Length
    pixels: Annotated[int, Meta(ge=0, le=10**9)] = 0  # across the file that it came from, if known


class Grid(Struct, frozen=True, forbid_unknown_fields=True):
    width: _Extent
    height: _Extent
    walls: tuple[Square, ...] = ()  # solid squares
    thin_walls: tuple[Segment, ...] = ()  # cut wherever they meet the grid's lines
    doors: tuple[Door, ...] = ()
    fog: tuple[str, ...] = ()  # a row of FOG and CLEAR for each of the grid's, or none at all
    picture: MapPicture | None = None

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def is_fogged(self, square: Square) -> bool:
        column, row = square
        return 0 <= row < len(self.fog) and column >= 0 and self.fog[row].startswith(FOG, column)


class BattleMap(Struct, frozen=True, forbid_unknown_fields=True):
    """A whole map off the table, as it was left."""

    grid: Grid
    figures: dict[str, Square] = {}
    fogged: tuple[str, ...] = ()  # the NPCs whom only the fog hides
    put_away: bool = False

    def without(self, who: str) -> "BattleMap":
        figures = {other: square for other, square in self.figures.items() if other != who}
        fogged = tuple(other for other in self.fogged if other != who)
        return BattleMap(self.grid, figures, fogged, self.put_away)
