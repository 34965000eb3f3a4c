"""An SVG of assets/art at any size and in any colours. The latest are kept, up to a fixed size."""

import re
from functools import lru_cache
from io import BytesIO
from math import ceil
from typing import NamedTuple
from xml.etree import ElementTree

import pygame

from game.files.places import asset
from game.ui.toolkit.allowance import Allowance
from game.ui.toolkit.dice.sprites import SpriteCache
from game.ui.toolkit.theme import Colour

_BUDGET = 32 * 2**20  # at 1080p
KEPT = SpriteCache(_BUDGET)


class Drawing(NamedTuple):
    name: str  # such as "john/purse"
    colours: tuple[tuple[str, Colour], ...] = ()  # each "#rrggbb" in the file, and its replacement
    parts: tuple[str, ...] = ()  # which of the top groups with an id are drawn; () for all
    stretch: bool = False  # to fill the box, whatever its shape
    rim: float = 0  # stretches all but this much of each side, so that corners keep their shape
    mirrored: bool = False


def sprite(
    drawing: Drawing, size: tuple[int, int], scale: float, allowance: Allowance
) -> pygame.Surface:
    # It grows with the window, or a large one would push out art that the same frame needs.
    KEPT.budget = max(KEPT.budget, round(_BUDGET * scale**2))
    scale = scale if drawing.rim else 1

    def smaller(by: int) -> pygame.Surface:
        return KEPT.get(_made, drawing, (ceil(size[0] / by), ceil(size[1] / by)), scale / by)

    is_kept = KEPT.has(_made, drawing, size, scale)
    return smaller(1) if is_kept else allowance.art(smaller, size[0] * size[1])


def forget() -> None:
    KEPT.clear()
    KEPT.budget = _BUDGET


@lru_cache(maxsize=64)
def _parsed(name: str) -> ElementTree.Element:
    text = asset("art", f"{name}.svg").read_text(encoding="utf-8")
    return ElementTree.fromstring(text.replace(" xmlns=", " kind=", 1))


@lru_cache(maxsize=512)
def _written(element: ElementTree.Element) -> str:
    return ElementTree.tostring(element, encoding="unicode")


def _svg(drawing: Drawing, width: int, height: int) -> str:
    root = _parsed(drawing.name)
    optional = root.findall("g[@id]") if drawing.parts else []
    unwanted = {group for group in optional if group.get("id") not in drawing.parts}
    shapes = "".join(_written(each) for each in root if each not in unwanted)
    given = root.attrib | {"width": width, "height": height, "preserveAspectRatio": "none"}
    attributes = " ".join(f'{name}="{value}"' for name, value in given.items())
    colours = {old: f"#{bytes(new).hex()}" for old, new in drawing.colours}
    text = f"<svg {attributes}>{shapes}</svg>"
    return re.sub("#[0-9a-f]{6}", lambda old: colours.get(old[0], old[0]), text)


def _made(drawing: Drawing, size: tuple[int, int], scale: float) -> pygame.Surface:
    width, height = map(float, _parsed(drawing.name).attrib["viewBox"].split()[2:])
    if drawing.rim:
        whole = _drawn(drawing, width * scale, height * scale)
        made = _spread(whole, size, min(round(drawing.rim * scale), min(size) // 2))
    elif drawing.stretch:
        made = _drawn(drawing, *size)
    else:
        fit = min(size[0] / width, size[1] / height)
        made = _drawn(drawing, width * fit, height * fit)
    if drawing.mirrored:
        made = pygame.transform.flip(made, True, False)
    # Run-length coding skips what is clear and copies what is opaque, which is nearly everything.
    made.set_alpha(255, pygame.RLEACCEL)
    return made


def _drawn(drawing: Drawing, width: float, height: float) -> pygame.Surface:
    svg = _svg(drawing, max(1, round(width)), max(1, round(height)))
    return pygame.image.load(BytesIO(svg.encode()), "art.svg").convert_alpha()


def _spread(whole: pygame.Surface, size: tuple[int, int], rim: int) -> pygame.Surface:
    def thirds(length: int) -> list[tuple[int, int]]:
        return [(0, rim), (rim, length - 2 * rim), (length - rim, rim)]

    spread = pygame.Surface(size, pygame.SRCALPHA)
    for (x, w), (to_x, to_w) in zip(thirds(whole.width), thirds(size[0]), strict=True):
        for (y, h), (to_y, to_h) in zip(thirds(whole.height), thirds(size[1]), strict=True):
            if min(w, h, to_w, to_h) > 0:
                piece, place = whole.subsurface(x, y, w, h), (to_x, to_y, to_w, to_h)
                pygame.transform.scale(piece, (to_w, to_h), spread.subsurface(place))
    return spread
