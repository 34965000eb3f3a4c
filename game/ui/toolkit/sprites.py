"""Small pictures that are costly to make and cheap to keep, in device pixels."""

from functools import lru_cache
from math import cos, hypot, sin, tau
from random import Random

import pygame

from game.ui.toolkit import background
from game.ui.toolkit.geometry import Point
from game.ui.toolkit.theme import Colour, Mood, mixed

_SUPERSAMPLE = 4


def _clear(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    """Transparent, but tinted so that smoothing leaves no dark fringe."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*colour, 0))
    return surface


@lru_cache(maxsize=256)
def disc(radius: int, colour: Colour) -> pygame.Surface:
    big = radius * (_SUPERSAMPLE if radius < 64 else 2)
    surface = _clear((2 * big, 2 * big), colour)
    pygame.draw.circle(surface, colour, (big, big), big)
    return pygame.transform.smoothscale(surface, (2 * radius, 2 * radius))


def fill_rounded(surface: pygame.Surface, rect: pygame.Rect, radius: int, colour: Colour) -> None:
    """Four corners and three fills: far cheaper than blending one large picture."""
    radius = max(0, min(radius, rect.w // 2, rect.h // 2))
    across = rect.inflate(0, -2 * radius)
    top = pygame.Rect(rect.x + radius, rect.y, rect.w - 2 * radius, radius)
    for part in (across, top, top.move(0, rect.h - radius)):
        surface.fill(colour, part.clip(surface.get_rect()))
    if radius:
        corners = disc(radius, colour)
        for x, from_x in ((rect.left, 0), (rect.right - radius, radius)):
            for y, from_y in ((rect.top, 0), (rect.bottom - radius, radius)):
                surface.blit(corners, (x, y), (from_x, from_y, radius, radius))


@lru_cache(maxsize=256)
def shape(corners: tuple[Point, ...], radius: int, colour: Colour) -> pygame.Surface:
    big = radius * _SUPERSAMPLE
    surface = _clear((2 * big, 2 * big), colour)
    pygame.draw.polygon(surface, colour, [(big + x * big, big + y * big) for x, y in corners])
    return pygame.transform.smoothscale(surface, (2 * radius, 2 * radius))


@lru_cache(maxsize=24)
def glow(radius: int, colour: Colour, strength: int) -> pygame.Surface:
    small = _clear((96, 96), colour)
    for reach in range(46, 0, -1):
        near = 1 - (reach - 0.5) / 46
        alpha = round(strength * near * near * (3 - 2 * near))
        pygame.draw.circle(small, (*colour, alpha), (48, 48), reach)
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))


@lru_cache(maxsize=32)
def under_shadow(width: int, depth: int) -> pygame.Surface:
    """The soft strip of shadow that shows below a card."""
    small = pygame.Surface((max(8, width * 4 // max(depth, 1)), 12), pygame.SRCALPHA)
    small.fill((0, 0, 0, 150), (4, 0, small.width - 8, 7))
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 2), (width, depth * 3))


@lru_cache(maxsize=32)
def hatched(size: tuple[int, int], radius: int, colour: Colour, stripe: Colour) -> pygame.Surface:
    width, height = size[0] * 2, size[1] * 2
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    surface.fill(colour)
    for x in range(-height, width, max(4, radius * 5)):
        pygame.draw.line(surface, stripe, (x, height), (x + height, 0), max(1, radius // 2))
    mask = _clear((width, height), (255, 255, 255))
    pygame.draw.rect(mask, "white", mask.get_rect(), border_radius=radius * 2)
    surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(surface, size)


def spread(whole: pygame.Surface, size: tuple[int, int], rim: int) -> pygame.Surface:
    """Stretches all but `rim` pixels of each side, so that corners keep their shape."""
    rim = min(rim, min(size) // 2)

    def thirds(length: int) -> list[tuple[int, int]]:
        return [(0, rim), (rim, length - 2 * rim), (length - rim, rim)]

    made = pygame.Surface(size, pygame.SRCALPHA)
    for (x, w), (to_x, to_w) in zip(thirds(whole.width), thirds(size[0]), strict=True):
        for (y, h), (to_y, to_h) in zip(thirds(whole.height), thirds(size[1]), strict=True):
            if min(w, h, to_w, to_h) > 0:
                piece, place = whole.subsurface(x, y, w, h), (to_x, to_y, to_w, to_h)
                pygame.transform.scale(piece, (to_w, to_h), made.subsurface(place))
    return made


def _grown(small: pygame.Surface, size: tuple[int, int], fine: tuple[int, int]) -> pygame.Surface:
    """Smoothing is slow, and a soft gradient needs no more of it than `fine`."""
    return pygame.transform.scale(pygame.transform.smoothscale(small, fine), size)


@lru_cache(maxsize=4)
def cloth(size: tuple[int, int], mood: Mood) -> pygame.Surface:
    """A pool of light on woven cloth. The grain also hides the bands of the gradient."""
    background.give_way()
    small = pygame.Surface((48, 27))
    for x in range(48):
        for y in range(27):
            far = min(1.0, hypot((x - 23.5) / 28, (y - 13) / 18))
            small.set_at((x, y), mixed(mood.centre, mood.edge, far * far * (3 - 2 * far)))
    surface = _grown(small, size, (960, 540))
    add_grain(surface)
    return surface


def add_grain(surface: pygame.Surface) -> None:
    levels = Random(0).randbytes(128 * 128).translate(bytes(level % 5 for level in range(256)))
    grain = pygame.image.frombytes(levels, (128, 128), "P")
    grain.set_palette([(level, level, level) for level in range(256)])
    grain = grain.convert(surface)
    for y in range(0, surface.height, 128):
        background.give_way()
        for x in range(0, surface.width, 128):
            surface.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)


@lru_cache(maxsize=1)
def velvet(size: tuple[int, int], colours: tuple[Colour, Colour]) -> pygame.Surface:
    background.give_way()
    small = pygame.Surface((240, 6))
    for x in range(240):
        fold = 0.5 + 0.5 * sin(x / 240 * tau * 15 + 1.3 * sin(x / 17))
        spot = 0.62 - 0.38 * cos(x / 240 * tau)
        for y, light in enumerate((0.45, 0.85, 1.0, 0.95, 0.7, 0.35)):
            small.set_at((x, y), mixed(*colours, (0.3 + 0.7 * fold) * spot * light))
    return _grown(small, size, (size[0], 270))


def forget() -> None:
    """After a resize every picture is the wrong size."""
    for made in (disc, shape, glow, under_shadow, hatched, cloth, velvet):
        made.cache_clear()
