"""Art that is put together from parts, and the figures that stand for players with no portrait."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from xml.parsers import expat

from game.files.places import asset
from game.presentation.identity import Colour, mixed
from game.presentation.seats import seat_colour

Tints = tuple[tuple[str, Colour], ...]  # each "#rrggbb" in a file, and its replacement


def tints(colour: Colour) -> Tints:
    """A seat's art is drawn in the first seat's colour, and two shades of it."""
    shade, deep = (mixed(colour, (35, 26, 43), share) for share in (0.38, 0.62))
    return ("#f08a5d", colour), ("#a25f4a", shade), ("#71453e", deep)


class _File(NamedTuple):
    attributes: dict[str, str]
    shapes: list[tuple[str | None, str]]  # each top shape's id, if it is a group, and its text


@lru_cache(maxsize=64)
def parsed(name: str) -> _File:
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


def assembled(name: str, colours: Tints, parts: Collection[str], more: Mapping[str, object]) -> str:
    """With only these of the top groups that have an id, or all. `more` goes on the root."""
    file = parsed(name)
    shapes = "".join(text for part, text in file.shapes if not parts or part in (None, *parts))
    attributes = " ".join(f'{key}="{value}"' for key, value in {**file.attributes, **more}.items())
    inks = {old: f"#{bytes(new).hex()}" for old, new in colours}
    text = f"<svg {attributes}>{shapes}</svg>"
    return re.sub("#[0-9a-f]{6}", lambda old: inks.get(old[0], old[0]), text)


def figure_svg(art: str, figure: str, seat: int) -> str:
    """For a browser. `figure` names its parts, with spaces between."""
    return assembled(art, tints(seat_colour(seat)), figure.split(), {})
