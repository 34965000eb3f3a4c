"""Measures and draws one line of anybody's text."""

import string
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


@lru_cache(maxsize=96)
def _font(face: Face, writing: Writing) -> pygame.Font:
    cuts = display_face(face.display) if face.display and writing == _LATIN else writing.typeface
    path = cuts.bold if face.bold else cuts.regular
    if face.italic:
        path = (cuts.bold_italic if face.bold else cuts.italic) or path
    loaded = pygame.Font(path or cuts.regular, max(face.pixels, 4))
    if writing.script:
        loaded.set_script(writing.script)
    if writing.is_right_to_left:
        loaded.set_direction(pygame.DIRECTION_RTL)
    return loaded


def font(face: Face) -> pygame.Font:
    """The Latin font, which sets every line's height and baseline."""
    return _font(face._replace(display=""), _LATIN)


def forget_fonts() -> None:
    _font.cache_clear()


def _run_width(run: str, face: Face, writing: Writing) -> int:
    width, height = _font(face, writing).size(run)
    if is_scalable(writing.typeface):
        return width
    return round(width * font(face).get_height() * _EMOJI_HEIGHT / max(height, 1))


@lru_cache(maxsize=8192)
def width_of(text: str, face: Face) -> int:
    return sum(_run_width(run, face, writing) for writing, run in runs_of(text))


def warm(face: Face) -> None:
    """Loads a size's common letters, which otherwise slows the first screen to use it."""
    _font(face, _LATIN).render(string.ascii_letters + string.digits, True, "white")


def render_line(text: str, face: Face, colour: Colour) -> pygame.Surface:
    """Its top and baseline are always the Latin font's. Some scripts hang lower."""
    main, parts, x = font(face), [], 0
    for writing, run in runs_of(text):
        if not (width := _run_width(run, face, writing)):
            continue  # rendering nothing raises
        chosen = _font(face, writing)
        picture, top = chosen.render(run, True, colour), main.get_ascent() - chosen.get_ascent()
        if not is_scalable(writing.typeface):
            height = round(main.get_height() * _EMOJI_HEIGHT)
            picture = pygame.transform.smoothscale(picture, (width, height))
            top = (main.get_height() - height) // 2
        parts.append((picture, (x, top)))
        x += width
    height = max([main.get_height(), *(top + picture.height for picture, (_, top) in parts)])
    line = pygame.Surface((max(1, x), height), pygame.SRCALPHA)
    line.blits(parts)
    return line
