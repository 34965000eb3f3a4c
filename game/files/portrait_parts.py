"""The parts that portraits are made of, and the text that names them.

A portrait reads "tan oval face, black braid, circlet, red armour", or is a stored picture's name.

Each kind of part has a sheet in assets/art/portraits, 400 by 460, with the eyes at (164, 212) and
(236, 212) and the mouth at (200, 288). usual.toml there gives ready-made names their portraits.

- A part is a group named by its `id`, which saves hold, so it never changes. `data-colour` is its
  usual colour, from colours.toml. `data-hides` leaves out layers of those classes, as a hat does
  `tall` hair. `data-rare` keeps it out of shuffles.
- A layer is a group in a part. Its `class` starts with a depth from presentation/portrait_art.py.
  With any of calm, fierce, pleased, hurt, out and blink, it shows only in those expressions.
- A shape painted $main, $light, $shade or $deep takes a tone of the part's colour. $skin,
  $skin_shade and so on are the head's, and there are also $eyes and $brows.
"""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from msgspec import Struct

from game.files.places import asset
from game.files.reading import load_own_toml

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

KINDS = ("head", "eyes", "brows", "nose", "mouth", "hair", "beard", "hat", "clothes", "extra")
EXTRA = "extra"  # the one kind of which a portrait may have several

_PICTURE = re.compile(r"[0-9a-f]{16}\.\w{1,5}")


class Layer(NamedTuple):
    classes: tuple[str, ...]  # the first is its depth
    shapes: str


class Part(NamedTuple):
    name: str
    kind: str
    colour: str  # its usual one; blank if it takes its colour from other parts
    hides: frozenset[str]  # classes of other layers
    is_rare: bool  # left out of a shuffle
    layers: tuple[Layer, ...]


class Worn(NamedTuple):
    part: Part
    colour: str = ""


class Colours(Struct, frozen=True):
    palettes: dict[str, tuple[str, ...]]
    colours: dict[str, str]


@cache
def colours() -> Colours:
    return load_own_toml(asset("art", "portraits", "colours.toml"), Colours)


def _shape(element: "Element") -> str:
    attributes = "".join(f' {key}="{value}"' for key, value in element.items())
    return f"<{element.tag.rpartition('}')[2]}{attributes}/>"


def _part(kind: str, group: "Element") -> Part:
    return Part(
        group.attrib["id"].replace("-", " "),
        kind,
        group.get("data-colour", ""),
        frozenset(group.get("data-hides", "").split()),
        "data-rare" in group.attrib,
        tuple(
            Layer(tuple(layer.attrib["class"].split()), "".join(map(_shape, layer)))
            for layer in group
        ),
    )


@cache
def parts() -> dict[str, Part]:
    from xml.etree import ElementTree

    sheets = {kind: ElementTree.parse(asset("art", "portraits", f"{kind}.svg")) for kind in KINDS}
    found = (_part(kind, group) for kind, sheet in sheets.items() for group in sheet.getroot())
    return {part.name: part for part in found}


def is_picture(portrait: str) -> bool:
    return bool(_PICTURE.fullmatch(portrait))


def _phrases(portrait: str) -> list[str]:
    return [" ".join(words) for each in portrait.lower().split(",") if (words := each.split())]


def _worn(phrase: str) -> Worn | None:
    if phrase in parts():
        return Worn(parts()[phrase])
    colour, _, name = phrase.partition(" ")
    return Worn(parts()[name], colour) if name in parts() and colour in colours().colours else None


def parts_named(portrait: str) -> list[Worn]:
    """Leaves out what it does not know, since a later version may have written the save."""
    known = filter(None, map(_worn, _phrases(portrait)))
    return list({w.part.name if w.part.kind == EXTRA else w.part.kind: w for w in known}.values())


def spelled(worn: Iterable[Worn]) -> str:
    ordered = sorted(worn, key=lambda each: KINDS.index(each.part.kind))
    return ", ".join(f"{each.colour} {each.part.name}".strip() for each in ordered)


def portrait_mistake(portrait: str) -> str | None:
    """What is wrong with a portrait that somebody typed."""
    if is_picture(portrait):
        return None
    for phrase in _phrases(portrait):
        if _worn(phrase):
            continue
        colour, _, name = phrase.partition(" ")
        if name in parts():
            return f"A portrait has no colour called “{colour}”{_hint(colour, colours().colours)}"
        name = name if name and colour in colours().colours else phrase
        return f"A portrait has no part called “{name}”{_hint(name, parts())}"
    return None


def _hint(word: str, known: Iterable[str]) -> str:
    near = get_close_matches(word, list(known), 1)
    return f". Did you mean “{near[0]}”?" if near else "."
