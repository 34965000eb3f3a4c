"""Which font file has a letter: one that we ship, or else one of this computer's."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

import pygame
import pygame.freetype

from game.files.places import typeface_file

# Tried in this order, before the computer's other fonts.
_EMOJI_FONTS = ("applecoloremoji", "segoeuiemoji", "notocoloremoji", "twemoji", "notoemoji")


class Typeface(NamedTuple):
    regular: str
    bold: str | None = None
    italic: str | None = None
    bold_italic: str | None = None


def _noto(name: str) -> str:
    return str(files("pygame_gui.data") / f"NotoSans{name}")


def _weights(family: str, suffix: str) -> Typeface:
    return Typeface(_noto(f"{family}-Regular.{suffix}"), _noto(f"{family}-Bold.{suffix}"))


LATIN = Typeface(*(_noto(f"-{cut}.ttf") for cut in ("Regular", "Bold", "Italic", "BoldItalic")))
# The Latin and display fonts have these. Asking a font is slow the first time.
EVERYDAY_LETTERS = frozenset(map(chr, range(32, 127))) | set("“”’·…–×")
LATIN_LETTERS = EVERYDAY_LETTERS | {"\N{HAIR SPACE}"}

_found: list[Typeface] = []  # the computer's fonts that have been of use
_searched_in_vain: set[int] = set()  # blocks of 128 letters


def _shipped() -> Iterator[Typeface]:
    yield LATIN  # which has Greek, Cyrillic and Devanagari too
    for family in ("Arabic", "Hebrew", "Georgian"):
        yield _weights(family, "ttf")
    yield Typeface(str(files("fontpkg_noto_sans_thai") / "files/NotoSansThai[wdth,wght].ttf"))
    yield from (_weights("JP", "otf"), _weights("SC", "otf"), _weights("KR", "ttf"))  # slow to open


@lru_cache(maxsize=24)
def _glyphs(path: str) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    try:
        return pygame.freetype.Font(path)
    except (OSError, RuntimeError):
        return None


@cache
def is_scalable(typeface: Typeface) -> bool:
    """Colour emoji come as pictures of one size."""
    glyphs = _glyphs(typeface.regular)
    return bool(glyphs and glyphs.scalable)


def _has(typeface: Typeface, letters: str) -> bool:
    if not (glyphs := _glyphs(typeface.regular)):
        return False
    try:
        size = 12 if glyphs.scalable else glyphs.get_sizes()[0][3]
        return all(glyphs.get_metrics(letters, size=size)) and (
            # On Windows, SDL cannot unpack a font of pictures, and would draw nothing.
            glyphs.scalable or pygame.font.Font(typeface.regular, 12).size(letters)[0] > 0
        )
    except (RuntimeError, IndexError):  # a computer's fonts include broken and exotic ones
        return False


def _installed(name: str) -> Typeface | None:
    regular, bold = pygame.font.match_font(name), pygame.font.match_font(name, bold=True)
    return Typeface(regular, bold if bold != regular else None) if regular else None


@cache
def _emoji_fonts() -> list[Typeface]:
    return [typeface for name in _EMOJI_FONTS if (typeface := _installed(name))]


def _search_the_computer(letters: str) -> Typeface | None:
    """Opens every font at worst, so a block that none of them has is looked for only once."""
    block = ord(letters[0]) >> 7
    if block in _searched_in_vain:
        return None
    script = unicodedata.name(letters[0], "?").split()[0].lower()
    names = sorted(pygame.font.get_fonts(), key=lambda n: (script not in n, "sans" not in n, n))
    for name in names:
        # A Mac's Last Resort claims every letter, and draws a box for each.
        if "lastresort" not in name and (typeface := _installed(name)) and _has(typeface, letters):
            _found.append(typeface)
            return typeface
    _searched_in_vain.add(block)
    return None


@lru_cache(maxsize=4096)
def typeface_with(letters: str, is_emoji: bool = False) -> Typeface | None:
    """The computer's fonts are not even listed until a letter needs one."""
    if letters in LATIN_LETTERS and not is_emoji:
        return LATIN

    def likely() -> Iterator[Typeface]:
        if is_emoji:
            yield from _emoji_fonts()
        yield from _shipped()
        yield from _found
        yield from _emoji_fonts()

    known = next((each for each in likely() if _has(each, letters)), None)
    return known or _search_the_computer(letters)


@cache
def display_face(family: str) -> Typeface:
    regular = typeface_file(family)
    italic = regular.with_name(regular.name.replace("-Regular", "-Italic"))
    return Typeface(str(regular), italic=str(italic) if italic.exists() else None)


@lru_cache(maxsize=1024)
def can_spell(family: str, text: str) -> bool:
    unusual = set(text.replace("−", "–")) - EVERYDAY_LETTERS - {"\n"}
    if any("\ud800" <= letter <= "\udfff" for letter in unusual):  # a file's name that is not UTF-8
        return False
    return not unusual or _has(display_face(family), "".join(unusual))
