"""A picture under a grid, and the one way to cut from it what the fog does not hide."""

import re
from collections.abc import Iterator
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

Bounds = tuple[float, float, float, float]  # left, top, right and bottom, in squares

FOG_COLOUR = (20, 26, 44)
BARE_COLOUR = (243, 232, 210)

_FOGGED = re.compile("#+")
_JPEG_BLOCK = 8
_SHRINKING_BLUR = 3


class Underlay(NamedTuple):
    name: str
    lies: Bounds
    columns: int
    rows: int
    fog: tuple[str, ...] = ()  # row by row, with # for a fogged square

    @property
    def hides_some(self) -> bool:
        """Under fog, or beyond the grid's edge."""
        left, top, right, bottom = self.lies
        return bool(self.fog) or max(-left, -top, right - self.columns, bottom - self.rows) > 0.01


def fogged_runs(fog: tuple[str, ...]) -> Iterator[Bounds]:
    for row, marks in enumerate(fog):
        for run in _FOGGED.finditer(marks):
            yield run.start(), row, run.end(), row + 1


def clear_bounds(fog: tuple[str, ...], columns: int, rows: int) -> tuple[int, int, int, int] | None:
    """Round all that the fog leaves, if it leaves anything."""
    if not fog:
        return 0, 0, columns, rows
    clear = [row for row, marks in enumerate(fog) if "." in marks]
    if not clear:
        return None
    left = min(fog[row].index(".") for row in clear)
    return left, clear[0], max(fog[row].rindex(".") for row in clear) + 1, clear[-1] + 1


def _scaled(bounds: Bounds, within: Bounds, size: tuple[int, int]) -> Bounds:
    """In the pixels of a picture of that size, which lies at `within`."""
    left, top, right, bottom = within
    across, down = size[0] / (right - left), size[1] / (bottom - top)
    return (
        (bounds[0] - left) * across,
        (bounds[1] - top) * down,
        (bounds[2] - left) * across,
        (bounds[3] - top) * down,
    )


def _fog_boxes(source: "Image", underlay: Underlay) -> Iterator[list[int]]:
    """With the pixels into which shrinking and compressing the file ran some of what is hidden."""
    from game.files.pictures import LONGEST_SIDE

    spread = _SHRINKING_BLUR if max(source.size) >= LONGEST_SIDE else 1
    block = _JPEG_BLOCK if source.format == "JPEG" else 1
    for run in fogged_runs(underlay.fog):
        left, top, right, bottom = _scaled(run, underlay.lies, source.size)
        starts = [floor((edge - spread) / block) * block for edge in (left, top)]
        yield starts + [ceil((edge + spread) / block) * block for edge in (right, bottom)]


def cut_out(source: "Image", underlay: Underlay, part: Bounds, size: tuple[int, int]) -> "Image":
    """Part of the grid. The fog goes on before any scaling, which would smear what is under it."""
    from PIL import Image

    cut, lies = Image.new("RGB", size, BARE_COLOUR), underlay.lies
    (left, top), (right, bottom) = map(max, part[:2], lies[:2]), map(min, part[2:], lies[2:])
    x, y, to_x, to_y = map(round, _scaled((left, top, right, bottom), part, size))
    if x < to_x and y < to_y:
        left, top, right, bottom = _scaled((left, top, right, bottom), lies, source.size)
        box = left, top, min(right, source.width), min(bottom, source.height)
        if underlay.fog:
            start = floor(left), floor(top)
            whole, source = source, source.crop((*start, ceil(box[2]), ceil(box[3])))
            box = left - start[0], top - start[1], box[2] - start[0], box[3] - start[1]
            for edges in _fog_boxes(whole, underlay):
                a, b, c, d = (edge - start[at % 2] for at, edge in enumerate(edges))
                source.paste(FOG_COLOUR, (a, b, c, d))
        seen = source.resize((to_x - x, to_y - y), Image.Resampling.BILINEAR, box, reducing_gap=1.5)
        cut.paste(seen, (x, y), seen if seen.mode == "RGBA" else None)
    for run in fogged_runs(underlay.fog):
        x, y, to_x, to_y = map(round, _scaled(run, part, size))
        cut.paste(FOG_COLOUR, (x, y, to_x, to_y))
    return cut


def clear_part(content: bytes, underlay: Underlay, longest_side: int) -> bytes | None:
    """A JPEG of the squares within `clear_bounds`, for phones and recaps."""
    from io import BytesIO

    from game.files.pictures import decoded

    part = clear_bounds(underlay.fog, underlay.columns, underlay.rows)
    if part is None:
        return None
    source, file = decoded(content, "The map"), BytesIO()
    across, down = part[2] - part[0], part[3] - part[1]
    side = min(
        longest_side / max(across, down), source.width / (underlay.lies[2] - underlay.lies[0])
    )
    size = ceil(across * side), ceil(down * side)
    cut_out(source, underlay, part, size).save(file, "JPEG", quality=85)
    return file.getvalue()
