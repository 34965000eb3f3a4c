"""An SVG of assets/art at any size and in any colours."""

import re
from functools import lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple, Self
from xml.parsers import expat

import pygame

from game.files.places import asset
from game.ui.toolkit.artworks import painted
from game.ui.toolkit.sprites import spread
from game.ui.toolkit.theme import Colour


class Drawing(NamedTuple):
    name: str  # such as "john/purse"
    colours: tuple[tuple[str, Colour], ...] = ()  # each "#rrggbb" in the file, and its replacement
    parts: tuple[str, ...] = ()  # which of the top groups with an id are drawn; () for all
    stretch: bool = False  # to fill the box, whatever its shape
    rim: float = 0  # stretches all but this much of each side, so that corners keep their shape
    mirrored: bool = False


class SizedDrawing(NamedTuple):
    drawing: Drawing
    size: tuple[int, int]
    rim_scale: float  # pixels to a unit of the file, where there is a rim

    @property
    def pixels(self) -> int:
        return self.size[0] * self.size[1]

    def smaller(self, by: int) -> Self:
        size = ceil(self.size[0] / by), ceil(self.size[1] / by)
        return self._replace(size=size, rim_scale=self.rim_scale / by)

    def made(self) -> pygame.Surface:
        drawing, size, scale = self
        width, height = map(float, _parsed(drawing.name).attributes["viewBox"].split()[2:])
        if drawing.rim:
            whole = painted(_svg(drawing, width * scale, height * scale))
            made = spread(whole, size, round(drawing.rim * scale))
        elif drawing.stretch:
            made = painted(_svg(drawing, *size))
        else:
            fit = min(size[0] / width, size[1] / height)
            made = painted(_svg(drawing, width * fit, height * fit))
        return pygame.transform.flip(made, True, False) if drawing.mirrored else made


class _File(NamedTuple):
    attributes: dict[str, str]
    shapes: list[tuple[str | None, str]]  # each top shape's id, if it is a group, and its text


@lru_cache(maxsize=64)
def _parsed(name: str) -> _File:
    """The text is cut where it lies, since writing a tree out again is as slow as painting."""
    source, parser = asset("art", f"{name}.svg").read_bytes(), expat.ParserCreate()
    within: list[dict[str, str]] = []
    root: dict[str, str] = {}
    starts: dict[int, str | None] = {}

    def enter(tag: str, attributes: dict[str, str]) -> None:
        if not within:
            root.update(attributes)
        elif len(within) == 1:
            starts[parser.CurrentByteIndex] = attributes.get("id") if tag == "g" else None
        within.append(attributes)

    parser.StartElementHandler, parser.EndElementHandler = enter, lambda _: within.pop()
    parser.Parse(source, True)
    cuts = pairwise([*starts, source.rindex(b"</svg>")])
    return _File(root, [(starts[start], source[start:end].decode()) for start, end in cuts])


def _svg(drawing: Drawing, width: float, height: float) -> str:
    file, parts = _parsed(drawing.name), drawing.parts
    shapes = "".join(text for part, text in file.shapes if not parts or part in (None, *parts))
    size = {"width": max(1, round(width)), "height": max(1, round(height))}
    given = file.attributes | size | {"preserveAspectRatio": "none"}
    attributes = " ".join(f'{name}="{value}"' for name, value in given.items())
    colours = {old: f"#{bytes(new).hex()}" for old, new in drawing.colours}
    text = f"<svg {attributes}>{shapes}</svg>"
    return re.sub("#[0-9a-f]{6}", lambda old: colours.get(old[0], old[0]), text)
