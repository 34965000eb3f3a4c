"""Art that is put together from parts, and the figures that stand for players with no portrait."""

import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from xml.etree import ElementTree

from game.files.places import asset
from game.presentation.identity import Colour, mixed
from game.presentation.seats import seat_colour

Tints = tuple[tuple[str, Colour], ...]  # each "#rrggbb" in a file, and its replacement


def tints(colour: Colour) -> Tints:
    """A seat's art is drawn in the first seat's colour, and two shades of it."""
    shade, deep = (mixed(colour, (35, 26, 43), share) for share in (0.38, 0.62))
    return ("#f08a5d", colour), ("#a25f4a", shade), ("#71453e", deep)


@lru_cache(maxsize=64)
def parsed(name: str) -> ElementTree.Element:
    text = asset("art", f"{name}.svg").read_text(encoding="utf-8")
    return ElementTree.fromstring(text.replace(" xmlns=", " kind=", 1))


@lru_cache(maxsize=512)
def _written(element: ElementTree.Element) -> str:
    return ElementTree.tostring(element, encoding="unicode")


def assembled(name: str, colours: Tints, parts: Collection[str], more: Mapping[str, object]) -> str:
    """With only these of the top groups that have an id, or all. `more` goes on the root."""
    root = parsed(name)
    optional = root.findall("g[@id]") if parts else []
    unwanted = {group for group in optional if group.get("id") not in parts}
    shapes = "".join(_written(each) for each in root if each not in unwanted)
    attributes = " ".join(f'{key}="{value}"' for key, value in {**root.attrib, **more}.items())
    inks = {old: f"#{bytes(new).hex()}" for old, new in colours}
    text = f"<svg {attributes}>{shapes}</svg>"
    return re.sub("#[0-9a-f]{6}", lambda old: inks.get(old[0], old[0]), text)


def figure_svg(art: str, figure: str, seat: int) -> str:
    """For a browser. `figure` names its parts, with spaces between."""
    namespace = {"xmlns": "http://www.w3.org/2000/svg"}
    return assembled(art, tints(seat_colour(seat)), figure.split(), namespace)
