"""One line of anybody's text, in whichever of pygame_gui's Noto fonts has its letters."""

import string
import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from game.rules.limits import without_controls
from game.ui.toolkit.theme import Colour

_FAMILIES = ("", "Arabic", "Hebrew", "Georgian", "JP", "SC", "KR")
_RIGHT_TO_LEFT = {"Arabic": "Arab", "Hebrew": "Hebr"}
_MISSING = "\N{REPLACEMENT CHARACTER}"


class Face(NamedTuple):
    pixels: int
    bold: bool = False
    italic: bool = False


def _path(family: str, bold: bool = False, italic: bool = False) -> str:
    weight = ("Bold" if bold else "") + ("Italic" if italic and not family else "") or "Regular"
    suffix = "otf" if family in ("JP", "SC") else "ttf"
    return str(files("pygame_gui.data") / f"NotoSans{family}-{weight}.{suffix}")


@cache
def _glyphs(family: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(_path(family), 12)


@lru_cache(maxsize=4096)
def _family_with(letter: str) -> str | None:
    return next((name for name in _FAMILIES if any(_glyphs(name).get_metrics(letter))), None)


@lru_cache(maxsize=96)
def font(face: Face, family: str = "") -> pygame.Font:
    loaded = pygame.Font(_path(family, face.bold, face.italic), max(face.pixels, 4))
    if family in _RIGHT_TO_LEFT:
        loaded.set_script(_RIGHT_TO_LEFT[family])
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


def _is_drawn(letter: str) -> bool:
    return unicodedata.category(letter) != "Cf" and not "\ufe00" <= letter <= "\ufe0f"


@lru_cache(maxsize=4096)
def _runs(text: str) -> list[tuple[str, str]]:
    """Stretches of one font each, from left to right."""
    if text.isascii() and text.isprintable():
        return [("", text)]
    # The Latin font has no minus sign, and its dash looks more like one than any other font's.
    letters = [
        letter if _family_with(letter) is not None else _MISSING
        for letter in unicodedata.normalize("NFC", without_controls(text).replace("−", "–"))
        if _is_drawn(letter)
    ]
    runs = [(family or "", "".join(run)) for family, run in groupby(letters, key=_family_with)]
    # Neighbouring right-to-left words swap places, along with the spaces and marks between them.
    backward = [at for at, (family, _) in enumerate(runs) if family in _RIGHT_TO_LEFT]
    while backward:
        first = last = backward.pop(0)
        while backward and not any(
            letter.isalpha() for _, between in runs[last + 1 : backward[0]] for letter in between
        ):
            last = backward.pop(0)
        runs[first : last + 1] = [
            (family, run if family or any(map(str.isdigit, run)) else run[::-1])
            for family, run in reversed(runs[first : last + 1])
        ]
    return runs


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face) -> int:
    return sum(font(face, family).size(run)[0] for family, run in _runs(text))


def warm(face: Face) -> None:
    """Loads a size's common letters, which otherwise slows the first screen to use it."""
    font(face).render(string.ascii_letters + string.digits, True, "white")


def render_line(text: str, face: Face, colour: Colour) -> pygame.Surface:
    """Always as tall as the Latin font, with the baseline in the same place."""
    main = font(face)
    line = pygame.Surface((max(1, width_of(text, face)), main.get_height()), pygame.SRCALPHA)
    x = 0
    for family, run in _runs(text):
        chosen = font(face, family)
        if width := chosen.size(run)[0]:  # rendering nothing raises
            top = main.get_ascent() - chosen.get_ascent()
            line.blit(chosen.render(run, True, colour), (x, top))
            x += width
    return line
