"""Fits text to a box: wrap it, then shrink it, and only then cut it with an ellipsis."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, islice
from typing import NamedTuple

import pygame

from game.ui.toolkit.fonts import Face, heights, render_line, width_of
from game.ui.toolkit.geometry import Box, Point
from game.ui.toolkit.shaping import letters_of
from game.ui.toolkit.theme import BLACK, Colour

LEADING = 1.28
SMALLEST = 0.7  # of a style's size
ELLIPSIS = "…"


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    face: Face
    cut: bool


def _letters_that_fit(text: str, face: Face, width: int) -> int:
    """Where to cut: after one letter at least, and never between a letter and its marks."""
    most = max(1, width * 5 // max(face.pixels, 1))  # no letter is narrower than a fifth
    ends = list(accumulate(map(len, letters_of(text)[:most]))) or [0]
    fitting = bisect_left(ends, True, key=lambda end: width_of(text[:end], face) > width)
    return ends[max(0, fitting - 1)]


def _broken(paragraph: str, face: Face, width: int) -> Iterator[str]:
    """Measures word by word, since words come round again and lines do not."""
    if len(paragraph) * face.pixels < 4 * width and width_of(paragraph, face) <= width:
        yield paragraph
        return
    words: list[str] = []
    used, space = 0, width_of(" ", face)
    for word in paragraph.split(" "):
        if words and used + width_of(word, face) > width:
            yield " ".join(words)
            words, used = [], 0
        while width_of(word, face) > width and len(letters_of(word)) > 1:
            end = _letters_that_fit(word, face, width)
            yield word[:end]
            word = word[end:]
        words.append(word)
        used += width_of(word, face) + space
    yield " ".join(words)


@lru_cache(maxsize=1024)
def wrapped(text: str, face: Face, width: int, most: int) -> list[str]:
    """Stops one line past `most`, which is enough to know that the text does not fit."""
    lines = (line for paragraph in text.split("\n") for line in _broken(paragraph, face, width))
    return list(islice(lines, most + 1))


@lru_cache(maxsize=2048)
def fitted(
    text: str, face: Face, usual_pixels: int, width: int, height: int, least: int = 0
) -> Fitted:
    """`face` is larger than `usual_pixels` when the text size setting is up."""
    smallest = max(least, round(usual_pixels * SMALLEST))
    pixels = max(min(face.pixels, int(height / 1.1)), min(face.pixels, usual_pixels))
    while True:
        face = face._replace(pixels=pixels)
        most = max(1, int(height / (pixels * LEADING) + 0.1))
        lines = wrapped(text, face, width, most)
        splits_a_word = len(lines) > 1 and any(
            width_of(word, face) > width for word in text.split() if len(word) < 20
        )
        if len(lines) <= most and (pixels <= smallest or not splits_a_word):
            return Fitted(tuple(lines), face, cut=False)
        if pixels <= smallest:
            break
        pixels = max(smallest, int(pixels * 0.94) // 2 * 2)
    last = " ".join(lines[most - 1 : most + 1])
    number = re.search(r" \d{1,2}$", text[-3:])  # all that tells one "Guard" from the next
    tail = ELLIPSIS + (number[0] if number else "")
    end = _letters_that_fit(last, face, width - width_of(tail, face))
    return Fitted((*lines[: most - 1], last[:end].rstrip() + tail), face, cut=True)


@lru_cache(maxsize=400)
def line_picture(text: str, face: Face, colour: Colour) -> pygame.Surface:
    return render_line(text, face, colour)


def write(
    surface: pygame.Surface, fit: Fitted, room: Box, shares: Point, colour: Colour, *, shadow: bool
) -> Box:
    """In pixels. `shares` place it across and down the room. Returns what it covered."""
    step = line_height(fit.face)
    top, widest = room.y + (room.h - step * len(fit.lines)) * shares[1], 0
    for number, line in enumerate(fit.lines):
        picture = line_picture(line, fit.face, colour)
        x = round(room.x + (room.w - picture.width) * shares[0])
        y = round(top + number * step - overhang(fit.face))
        if shadow:
            drop = max(1, fit.face.pixels // 18)
            surface.blit(line_picture(line, fit.face, BLACK), (x, y + drop))
        surface.blit(picture, (x, y))
        widest = max(widest, picture.width)
    return Box(room.x + (room.w - widest) * shares[0], top, widest, step * len(fit.lines))


def line_height(face: Face) -> float:
    return face.pixels * LEADING


def overhang(face: Face) -> float:
    """How far a line's picture reaches above the room that the line is given."""
    return (heights(face).line - line_height(face)) / 2


def spaced(text: str) -> str:
    return "\N{HAIR SPACE}".join(text.upper())
