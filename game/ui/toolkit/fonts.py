"""Measures and draws one line of anybody's text."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui.toolkit.shaping import Writing, runs_of
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.typefaces import display_face, is_scalable

_LATIN = Writing()
_EMOJI_HEIGHT = 0.8  # of a line


class Face(NamedTuple):
    pixels: int
    bold: bool = False
    italic: bool = False
    display: str = ""  # a family that stands in for the Latin font


class Heights(NamedTuple):
    line: int
    ascent: int
    descent: int


@lru_cache(maxsize=48)
def _opened(path: str, writing: Writing) -> pygame.Font:
    loaded = pygame.Font(path)
    if writing.script:
        loaded.set_script(writing.script)
    if writing.is_right_to_left:
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


def _font(face: Face, writing: Writing) -> pygame.Font:
    """Good until the next call: a font is slow to open and quick to resize, so sizes share one."""
    cuts = display_face(face.display) if face.display and writing == _LATIN else writing.typeface
    path = cuts.bold if face.bold else cuts.regular
    if face.italic:
        path = (cuts.bold_italic if face.bold else cuts.italic) or path
    loaded, pixels = _opened(path or cuts.regular, writing), max(face.pixels, 4)
    if loaded.point_size != pixels:
        loaded.point_size = pixels
    return loaded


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
    line = pygame.Surface((max(1, x), height), pygame.SRCALPHA)
    line.blits(parts)
    return line
