"""Measures and draws one line of anybody's text."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui.toolkit.shaping import Writing, runs_of
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typefaces import display_face, is_scalable

_LATIN = Writing()
_EMOJI_HEIGHT = 0.8  # of a line
FONTS_A_CUT = 7


class Face(NamedTuple):
    pixels: int
    bold: bool = False
    italic: bool = False
    display: str = ""  # a family that stands in for the Latin font


class Heights(NamedTuple):
    line: int
    ascent: int
    descent: int


class _Cut:
    """One font file at any size.

    A font is slow to open, and resizing one drops the letters that it has drawn. So a few are
    shared, and a new size takes the one that has lain longest.
    """

    def __init__(self, path: str, writing: Writing) -> None:
        self._path, self._writing = path, writing
        self._fonts: dict[int, pygame.Font] = {}  # by size; the latest used comes last

    def sized(self, pixels: int) -> pygame.Font:
        if not (font := self._fonts.pop(pixels, None)):
            font = self._fonts.pop(next(iter(self._fonts))) if self._fonts else self._open()
            font.point_size = pixels
        self._fonts[pixels] = font
        return font

    def open_spare(self) -> None:
        if len(self._fonts) < FONTS_A_CUT:
            spare, unused_size = self._open(), -len(self._fonts)
            spare.size("a")  # the first letter is the slow part
            self._fonts = {unused_size: spare, **self._fonts}

    def _open(self) -> pygame.Font:
        font = pygame.Font(self._path)
        if self._writing.script:
            font.set_script(self._writing.script)
        if self._writing.is_right_to_left:
            font.set_direction(pygame.DIRECTION_RTL)
        return font


_cut_in = lru_cache(maxsize=48)(_Cut)


def _cut(face: Face, writing: Writing) -> _Cut:
    cuts = display_face(face.display) if face.display and writing == _LATIN else writing.typeface
    path = cuts.bold if face.bold else cuts.regular
    if face.italic:
        path = (cuts.bold_italic if face.bold else cuts.italic) or path
    return _cut_in(path or cuts.regular, writing)


def _font(face: Face, writing: Writing) -> pygame.Font:
    """Good until the next call."""
    return _cut(face, writing).sized(max(face.pixels, 4))


def open_spare(face: Face) -> None:
    """Makes new text in this cut quick at one more size. A launch has no time for it."""
    _cut(face, _LATIN).open_spare()


@lru_cache(maxsize=512)
def heights(face: Face) -> Heights:
    """The Latin font's, which set every line's height and baseline."""
    latin = _font(face._replace(display=""), _LATIN)
    return Heights(latin.get_height(), latin.get_ascent(), latin.get_descent())


def _run_width(run: str, face: Face, writing: Writing) -> int:
    width, height = _font(face, writing).size(run)
    if is_scalable(writing.typeface):
        return width
    return round(width * heights(face).line * _EMOJI_HEIGHT / max(height, 1))


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face) -> int:
    return sum(_run_width(run, face, writing) for writing, run in runs_of(text))


def render_line(text: str, face: Face, colour: Colour) -> pygame.Surface:
    """Its top and baseline are always the Latin font's. Some scripts hang lower."""
    main, parts, x = heights(face), [], 0
    for writing, run in runs_of(text):
        if not (width := _run_width(run, face, writing)):
            continue  # rendering nothing raises
        chosen = _font(face, writing)
        picture, top = chosen.render(run, True, colour), main.ascent - chosen.get_ascent()
        if not is_scalable(writing.typeface):
            height = round(main.line * _EMOJI_HEIGHT)
            picture = pygame.transform.smoothscale(picture, (width, height))
            top = (main.line - height) // 2
        parts.append((picture, (x, top)))
        x += width
    height = max([main.line, *(top + picture.height for picture, (_, top) in parts)])
    if [(picture.size, at) for picture, at in parts] == [((x, height), (0, 0))]:
        return parts[0][0]
    line = pygame.Surface((max(1, x), height), pygame.SRCALPHA)
    line.blits(parts)
    return line
