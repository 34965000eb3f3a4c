"""A picture for each scene: a skyline that differs from scene to scene, under a turning sky."""

from functools import cache, lru_cache
from io import BytesIO
from math import pi, sin
from random import Random
from string import Template
from typing import NamedTuple

import pygame
from msgspec import Struct

from game.files.places import asset
from game.files.reading import load_toml
from game.story.adventures.format import Scenery
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.theme import Colour

LEAST_HEIGHT = 90
_LAMP = (255, 214, 120)

Pair = tuple[float, float]


class Sky(NamedTuple):
    top: Colour
    horizon: Colour
    land: Colour


class Thing(Struct, forbid_unknown_fields=True):
    svg: str
    w: Pair = (0, 0)
    h: Pair = (0, 0)
    lift: Pair = (0, 0)
    windows: tuple[tuple[float, float, float, float], ...] = ()
    is_tower: bool = False  # taller toward the middle, and all windows


class Layer(Struct, forbid_unknown_fields=True):
    nearness: float = 1
    ground: Pair = (0, 0)
    things: tuple[str, ...] = ()
    every: Pair | None = None  # else one thing stands alone
    lit: float = 0  # the share of windows


class Landscape(Struct, forbid_unknown_fields=True):
    skies: tuple[str, ...]
    layers: tuple[Layer, ...]
    sun: tuple[str, ...] = ("sun",)


class Art(Struct, forbid_unknown_fields=True):
    stars: Layer
    clouds: Layer
    skies: dict[str, Sky]
    landscapes: dict[Scenery, Landscape]
    things: dict[str, Thing]


@cache
def _art() -> Art:
    return load_toml(asset("content", "scenery", "landscapes.toml"), Art)


class Painter:
    """Writes SVG in the art's own units, upward from the ground."""

    def __init__(self, w: float, h: float, sky: Sky, seed: str) -> None:
        self.w, self.h, self.sky, self.rng = w, h, sky, Random(seed)
        self.is_dark = sum(sky.top) < 280
        self._colours = {
            "sun": f"rgb{theme.CREAM if self.is_dark else (255, 240, 190)}",
            "cloud": f"rgb{theme.mixed(sky.horizon, theme.WHITE, 0.3)}",
            "water": f"rgb{theme.mixed(sky.horizon, sky.top, 0.55)}",
            "shadow": self._shade(0.75),
        }

    def _shade(self, nearness: float) -> str:
        return f"rgb{theme.mixed(self.sky.horizon, self.sky.land, nearness)}"

    def paint(self, landscape: Landscape, hour: float) -> str:
        x, up = self.w * (0.12 + 0.76 * hour), 52 + (self.h - 72) * sin(pi * hour)
        stars = self._layer(_art().stars) if self.is_dark else ""
        sun = "".join(self._thing(name, x, up) for name in landscape.sun)
        return stars + sun + "".join(map(self._layer, (_art().clouds, *landscape.layers)))

    def _layer(self, layer: Layer) -> str:
        rng, (level, swell) = self.rng, layer.ground
        phase, length = rng.uniform(0, 9), rng.uniform(35, 60)

        def height(x: float) -> float:
            return level + swell * (sin(x / length + phase) + 0.4 * sin(2.3 * x / length))

        crest = " ".join(f"{x},{height(x)}" for x in range(0, int(self.w) + 4, 3))
        svg = f'<polygon points="0,0 {crest} {self.w + 3},0"/>' if level else ""
        x = -rng.uniform(0, layer.every[0]) if layer.every else self.w * rng.uniform(0.15, 0.55)
        while layer.things and x < self.w:
            svg += self._thing(rng.choice(layer.things), x, height(x), layer.lit)
            x += rng.uniform(*layer.every) if layer.every else self.w
        return f'<g fill="{self._shade(layer.nearness)}">{svg}</g>'

    def _thing(self, name: str, x: float, up: float, lit: float = 0) -> str:
        thing, rng = _art().things[name], self.rng
        up += rng.uniform(thing.lift[0], min(thing.lift[1], self.h))
        w, h = rng.uniform(*thing.w), rng.uniform(*thing.h)
        h *= 0.45 + 0.55 * abs(sin(pi * x / self.w)) if thing.is_tower else 1
        light = f"rgb{_LAMP}" if self.is_dark else self._shade(0.45)
        svg = Template(thing.svg).substitute(self._colours, w=w, h=h) + "".join(
            f'<rect x="{left + across}" y="{y}" width="2.2" height="3.2" fill="{light}"/>'
            for left, foot, wide, tall in ([(0, 8, w, h - 8)] if thing.is_tower else thing.windows)
            for y in range(int(foot) + 3, int(foot + tall) - 4, 7)
            for across in range(2, int(wide) - 3, 5)
            if rng.random() < lit
        )
        return f'<g transform="translate({x} {up})">{svg}</g>'


def _sky_at(skies: tuple[str, ...], hour: float) -> Sky:
    place = min(hour, 0.999) * (len(skies) - 1)
    early, late = (_art().skies[name] for name in skies[int(place) :][:2])
    return Sky(
        *(theme.mixed(one, other, place % 1) for one, other in zip(early, late, strict=True))
    )


@lru_cache(maxsize=3)
def _picture(kind: Scenery, seed: str, hour: float, w: int, h: int, scale: float) -> pygame.Surface:
    landscape, unit = _art().landscapes[kind], min(h, 400) / 100
    sky = _sky_at(landscape.skies, hour)
    shapes = Painter(w / unit, h / unit, sky, seed).paint(landscape, hour)
    size = max(1, round(w * scale)), max(1, round(h * scale))
    svg = (
        f'<svg width="{size[0]}" height="{size[1]}" viewBox="0 0 {w} {h}" '
        'preserveAspectRatio="none">'
        f'<linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{h}">'
        f'<stop offset="0" stop-color="rgb{sky.top}"/>'
        f'<stop offset="0.8" stop-color="rgb{sky.horizon}"/></linearGradient>'
        f'<rect width="{w}" height="{h}" fill="url(#sky)"/>'
        f'<g transform="translate(0 {h}) scale({unit} {-unit})">{shapes}</g></svg>'
    )
    picture = pygame.image.load(BytesIO(svg.encode()), "scenery.svg").convert_alpha()
    corners = pygame.Surface(picture.size, pygame.SRCALPHA)
    pygame.draw.rect(corners, "white", corners.get_rect(), 0, round(theme.RADIUS * scale))
    picture.blit(corners, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return picture


def draw_scenery(canvas: Canvas, box: Box, kind: Scenery, seed: str, hour: float) -> None:
    """`hour` runs from 0 at the start of the adventure to 1 at its end."""
    if box.h >= LEAST_HEIGHT:
        picture = _picture(kind, seed, hour, round(box.w), round(box.h), canvas.scale)
        canvas.surface.blit(picture, canvas.rect(box))
