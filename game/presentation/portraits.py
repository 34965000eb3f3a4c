"""Whose portrait is which, and how people shuffle and change theirs."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.files.errors import BadFile
from game.files.places import asset
from game.files.portrait_parts import (
    EXTRA,
    KINDS,
    Part,
    Worn,
    colours,
    is_picture,
    parts,
    parts_named,
    spelled,
)
from game.files.reading import load_own_toml, read_picture_file
from game.rules.limits import MOST_CHARACTERS
from game.rules.vocabulary import LIKE, CharacterView

if TYPE_CHECKING:
    from game.files.pictures import Encoded

PICTURE_SIDE = 640  # the most that is kept of somebody's own picture

# How often a shuffle gives somebody a kind of part that a face can do without.
OPTIONAL = {"hair": 0.95, "beard": 0.3, "hat": 0.4, EXTRA: 0.45}

_THUMBNAIL_SIDE = 192
_DRESS = ("hat", "clothes")
_TRIES = 40
_BEARDLESS = {"lashes", "sly lashes", "lipstick", "bob", "bun", "bunches", "braid"}


@cache
def _fitting() -> dict[str, str]:
    named = load_own_toml(asset("art", "portraits", "usual.toml"), dict[str, str])
    return {name.casefold(): portrait for name, portrait in named.items()}


def parts_of_kind(kind: str) -> list[Part]:
    return [part for part in parts().values() if part.kind == kind]


def shuffled(rng: Random) -> str:
    worn: list[Worn] = []
    for kind in KINDS:
        is_beardless = any(each.part.name in _BEARDLESS for each in worn)
        if rng.random() < OPTIONAL.get(kind, 1) and not (kind == "beard" and is_beardless):
            part = rng.choice([part for part in parts_of_kind(kind) if not part.is_rare])
            palette = colours().palettes.get(kind, ())
            # A part whose own colour is not in the palette, such as steel, keeps it.
            worn.append(Worn(part, rng.choice(palette) if part.colour in palette else ""))
    return spelled(worn)


@lru_cache(maxsize=256)
def usual_portrait(name: str) -> str:
    """It follows from the name alone, so it tells a viewer nothing more than the name does."""
    key = name.strip().casefold()
    return _fitting().get(key) or shuffled(Random(key))


@lru_cache(maxsize=256)
def drawn_portrait(portrait: str, name: str) -> str:
    """The parts to draw, also for somebody who has chosen none, or whose picture is not to hand."""
    if portrait.startswith(LIKE):
        return usual_portrait(portrait.removeprefix(LIKE))
    return portrait if parts_named(portrait) else usual_portrait(name)


@lru_cache(maxsize=256)
def _twin(portrait: str, label: str) -> str:
    """Another of the same kind: a new face in the same dress, or a beast of another colour."""
    rng, worn = Random(label), parts_named(portrait)
    head = next((each for each in worn if each.part.kind == "head"), None)
    if head and head.part.is_rare:
        coats = [each for each in colours().palettes["coat"] if each != head.colour]
        number = int(label.rpartition(" ")[2])
        other = head._replace(colour=coats[number % len(coats)])
        return spelled(other if each is head else each for each in worn)
    kept = (*_DRESS, EXTRA)
    face = (each for each in parts_named(shuffled(rng)) if each.part.kind not in kept)
    return spelled([*face, *(each for each in worn if each.part.kind in kept)])


def portrait_of(character: CharacterView) -> str:
    """ "Guard 2" is not the first guard over again, unless somebody chose that face."""
    name, label = character.name.strip(), character.label.strip()
    drawn = drawn_portrait(character.portrait or "", character.name)
    is_numbered = label.removeprefix(f"{name} ").isdecimal() and label != name
    return _twin(drawn, label) if is_numbered and drawn == usual_portrait(name) else drawn


def _dress(portrait: str) -> set[str]:
    return {each.part.name for each in parts_named(portrait) if each.part.kind in _DRESS}


def portrait_unlike(name: str, others: Iterable[str]) -> str:
    """For a newcomer: the usual one, unless it wears the hat or the clothes of one of `others`."""
    key, usual = name.strip().casefold(), usual_portrait(name)
    taken = {part for each in others for part in _dress(each)}
    if key in _fitting() or not _dress(usual) & taken:
        return usual
    rng = Random(key)
    tries = (shuffled(rng) for _ in range(_TRIES))
    return next((each for each in tries if not _dress(each) & taken), usual)


@lru_cache(maxsize=MOST_CHARACTERS)
def _thumbnail(path: Path) -> "Encoded":
    content = read_picture_file(path)
    from game.files.pictures import cleaned

    return cleaned(content, path.name, _THUMBNAIL_SIDE)


def own_picture(character: CharacterView, folder: Path | None) -> "Encoded | None":
    """Small, for a web page, if the portrait is a picture and it can be read."""
    if folder and character.portrait and is_picture(character.portrait):
        with suppress(BadFile):
            return _thumbnail(folder / character.portrait)
    return None
