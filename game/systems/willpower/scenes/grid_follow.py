"""What a view that follows the game shows of a map, in squares. It is the same on any screen."""

from collections.abc import Collection

from game.files.underlay import clear_bounds
from game.rules.willpower.view import Grid, Square, WillpowerView
from game.ui.toolkit import Box

# The widest leaves a figure on the TV a square of its own.
_SIZES = ((24, 13), (30, 16), (36, 20))
CLOSE_UP = 12, 7


def all_of(grid: Grid) -> Box:
    return Box(0, 0, grid.width, grid.height)


def _round(grid: Grid, squares: Collection[Square], margin: int) -> Box:
    columns, rows = zip(*squares, strict=True)
    left, top = (max(0, min(each) - margin) for each in (columns, rows))
    right, bottom = (max(each) + 1 + margin for each in (columns, rows))
    return Box(left, top, min(grid.width, right) - left, min(grid.height, bottom) - top)


def inside(part: Box, bounds: Box) -> Box:
    """Pushed in, and cut down if it is larger."""
    across, down = min(part.w, bounds.w), min(part.h, bounds.h)
    left = max(bounds.x, min(bounds.right - across, part.centre[0] - across / 2))
    top = max(bounds.y, min(bounds.bottom - down, part.centre[1] - down / 2))
    return Box(left, top, across, down)


def has_in_view(part: Box, square: Square) -> bool:
    return part.holds((square[0] + 0.5, square[1] + 0.5))


def known_ground(view: WillpowerView, lead: Square | None) -> Box:
    """All that is clear of fog or stood on, with a rim."""
    grid = view.grid
    assert grid
    squares = [sheet.square for sheet in view.characters.values() if sheet.square]
    squares += [lead] if lead else []
    if clear := clear_bounds(grid.fog, grid.width, grid.height):
        squares += [clear[:2], (clear[2] - 1, clear[3] - 1)]
    return _round(grid, squares, 1) if squares else all_of(grid)


def _size_for(box: Box) -> tuple[int, int] | None:
    return next((size for size in _SIZES if box.w <= size[0] and box.h <= size[1]), None)


def _in_play(view: WillpowerView) -> list[Square]:
    return [
        sheet.square
        for who, sheet in view.characters.items()
        if sheet.square
        and not (sheet.hidden or sheet.out)
        and (not view.fight or who in view.fight.order)
    ]


def followed(view: WillpowerView, lead: Square | None, known: Box, before: Box | None) -> Box:
    """All that is known, if that can be read; else the figures; else the ground round `lead`.

    It stays as it was `before` until a figure reaches its edge.
    """
    grid, squares = view.grid, _in_play(view) + ([lead] if lead else [])
    assert grid
    if not squares or _size_for(known):
        return known
    if not _size_for(_round(grid, squares, 2)):
        squares = [lead or squares[0]]
    needed = _round(grid, squares, 1)
    if before and before[2:] in _SIZES:
        shown, roomy = inside(before, known), _size_for(_round(grid, squares, 5)) or _SIZES[-1]
        if before.w <= roomy[0] and inside(needed, shown) == needed:
            return before
    size = _size_for(_round(grid, squares, 2)) or _SIZES[-1]
    return Box.around(needed.centre, *size)
