"""A picture for each scene: a skyline that differs from scene to scene, under a turning sky."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from io import BytesIO
from math import pi, sin
from random import Random
from typing import NamedTuple

import pygame

from game.story.adventures.format import Scenery
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import Colour

LEAST_HEIGHT = 90
_LAMP = (255, 214, 120)


class Sky(NamedTuple):
    top: Colour
    horizon: Colour
    land: Colour


_MORNING = Sky((104, 160, 204), (252, 220, 172), (38, 58, 78))
_NOON = Sky((74, 144, 204), (200, 228, 232), (34, 66, 74))
_DUSK = Sky((72, 58, 122), (246, 146, 92), (30, 22, 48))
_NIGHT = Sky((14, 18, 48), (66, 74, 128), (8, 10, 24))
_STORM = Sky((22, 36, 52), (86, 118, 130), (8, 18, 24))
_DAWN = Sky((70, 92, 140), (244, 184, 146), (24, 28, 44))
_HAZE = Sky((120, 66, 30), (238, 168, 76), (40, 20, 16))
_RUST = Sky((40, 20, 28), (176, 88, 48), (18, 10, 12))


class Painter:
    """Writes SVG shapes in page units, with the ground at the bottom."""

    def __init__(self, w: float, h: float, sky: Sky, seed: str) -> None:
        self.w, self.h, self.sky, self.rng = w, h, sky, Random(seed)
        self.unit = min(h, 400) / 100
        self.is_dark = sum(sky.top) < 280
        self.shapes: list[str] = []

    def shade(self, nearness: float) -> Colour:
        return theme.mixed(self.sky.horizon, self.sky.land, nearness)

    def add(self, shape: str, colour: Colour, opacity: float = 1) -> None:
        self.shapes.append(f'<{shape} fill="rgb{colour}" opacity="{opacity}"/>')

    def outline(self, x: float, corners: list[tuple[float, float]], colour: Colour) -> None:
        """Corners are across from `x` and up from the bottom, in hundredths of the height."""
        points = " ".join(f"{x + a * self.unit},{self.h - up * self.unit}" for a, up in corners)
        self.add(f'polygon points="{points}"', colour)

    def block(self, x: float, left: float, low: float, w: float, h: float, colour: Colour) -> None:
        self.outline(
            x, [(left, low), (left, low + h), (left + w, low + h), (left + w, low)], colour
        )

    def ball(self, x: float, up: float, r: float, colour: Colour, opacity: float = 1) -> None:
        y = self.h - up * self.unit
        self.add(f'circle cx="{x}" cy="{y}" r="{r * self.unit}"', colour, opacity)

    def along(self, least: float, most: float) -> Iterator[float]:
        x = -self.rng.uniform(0, least) * self.unit
        while x < self.w:
            yield x
            x += self.rng.uniform(least, most) * self.unit

    def ridge(self, level: float, swell: float, nearness: float) -> Callable[[float], float]:
        """Returns its height at any place across."""
        phase, length = self.rng.uniform(0, 9), self.rng.uniform(35, 60) * self.unit

        def height(x: float) -> float:
            return level + swell * (sin(x / length + phase) + 0.4 * sin(2.3 * x / length))

        crest = [(x / self.unit, height(x)) for x in range(0, int(self.w) + 12, 12)]
        self.outline(0, [(0, 0), *crest, (crest[-1][0], 0)], self.shade(nearness))
        return height

    def windows(self, x: float, low: float, w: float, h: float, lit: float) -> None:
        for up in range(int(low) + 3, int(low + h) - 4, 7):
            for across in range(2, int(w) - 3, 5):
                if self.rng.random() < lit:
                    self.block(x, across, up, 2.2, 3.2, _LAMP if self.is_dark else self.shade(0.45))

    def house(self, x: float, low: float, w: float, h: float, roof: float, lit: float) -> None:
        walls = [(0, low), (0, low + h), (-1.5, low + h), (w / 2, low + h + roof)]
        self.outline(x, walls + [(w - a, up) for a, up in reversed(walls)], self.sky.land)
        self.windows(x, low, w, h + 2, lit)

    def tree(self, x: float, low: float, colour: Colour) -> None:
        size = self.rng.uniform(4, 7)
        self.block(x, -0.7, low - 3, 1.4, size * 2, colour)
        for across, up in ((-0.6, 1.5), (0.6, 1.6), (0, 2.2)):
            self.ball(x + across * size * self.unit, low + up * size, size * 0.8, colour)

    def heavens(self, hour: float, body: str) -> None:
        top = self.h / self.unit
        for _ in range(int(self.w / 22) * self.is_dark):
            x, up = self.rng.uniform(0, self.w), self.rng.uniform(45, top)
            self.ball(x, up, self.rng.uniform(0.25, 0.6), theme.WHITE, 0.7)
        x, up = self.w * (0.12 + 0.76 * hour), 52 + (top - 72) * sin(pi * hour)
        colour = theme.CREAM if self.is_dark else (255, 240, 190)
        for radius, opacity in ((24, 0.08), (17, 0.14), (11, 1)):
            self.ball(x, up, radius, colour, opacity)
        if body == "ringed":
            y, u = self.h - up * self.unit, self.unit
            self.shapes.append(
                f'<ellipse cx="{x}" cy="{y}" rx="{24 * u}" ry="{4 * u}" fill="none" '
                f'stroke="rgb{theme.GOLD_PALE}" stroke-width="{1.6 * u}" '
                f'transform="rotate(-18 {x} {y})"/>'
            )
        for x in self.along(90, 190):
            y, u = self.h - self.rng.uniform(55, top - 8) * self.unit, self.unit
            for dx, dy, rx in ((0, 0, 24), (12, -3.5, 14)):
                cloud = f'ellipse cx="{x + dx * u}" cy="{y + dy * u}" rx="{rx * u}" ry="{3 * u}"'
                self.add(cloud, theme.mixed(self.sky.horizon, theme.WHITE, 0.3), 0.3)


def _city(p: Painter) -> None:
    for nearness, tallest in ((0.3, 70), (0.62, 56)):
        for x in p.along(12, 24):
            downtown = 0.45 + 0.55 * abs(sin(pi * x / p.w))
            w, h = p.rng.uniform(12, 22), p.rng.uniform(0.5, 1) * tallest * downtown
            p.block(x, 0, 0, w, h, p.shade(nearness))
            if p.rng.random() < 0.3:
                p.outline(x, [(2, h), (w / 2, h + 10), (w - 2, h)], p.shade(nearness))
            p.windows(x, 8, w, h - 8, 0.3 if nearness > 0.5 else 0)
    p.block(0, 0, 0, p.w, 7, p.sky.land)
    for x in p.along(16, 46):
        if p.rng.random() < 0.45:
            p.tree(x, 7, p.sky.land)
        else:
            p.house(x, 5, 14, 11, 8, 0.6)


def _hills(p: Painter) -> None:
    p.ridge(42, 9, 0.25)
    middle = p.ridge(27, 7, 0.55)
    for x in p.along(20, 90):
        p.tree(x, middle(x) - 2, p.shade(0.55))
    near = p.ridge(11, 4, 1)
    for x in p.along(50, 130):
        if p.rng.random() < 0.5:
            p.house(x, near(x) - 4, 19, 14, 8, 0.7)
        else:
            p.tree(x, near(x), p.sky.land)


def _river(p: Painter) -> None:
    far = p.ridge(32, 2, 0.45)
    for x in p.along(14, 60):
        p.tree(x, far(x) - 2, p.shade(0.45))
    p.block(0, 0, 0, p.w, 24, theme.mixed(p.sky.horizon, p.sky.top, 0.55))
    for x in p.along(5, 14):
        p.block(x, 0, p.rng.uniform(2, 22), p.rng.uniform(6, 20), 0.5, p.sky.horizon)
    for x in p.along(34, 110):
        low = p.rng.uniform(16, 22)
        for stilt in (1, 9, 17):
            p.block(x, stilt, 7, 1.2, low - 6, p.sky.land)
        p.house(x, low, 19, 12, 9, 0.4)
    p.ridge(3, 2, 1)
    for x in p.along(2, 6):
        up = p.rng.uniform(10, p.h / p.unit)
        p.outline(x, [(0, up), (0.35, up), (-1.8, up - 8)], p.shade(0.05))


def _planet(p: Painter) -> None:
    p.ridge(36, 8, 0.3)
    middle = p.ridge(24, 6, 0.6)
    for x in p.along(110, 260):
        p.ball(x, middle(x) - 3, 13, p.shade(0.75))
        p.block(x, 19, middle(x) - 8, 0.9, 38, p.shade(0.75))
        p.ball(x + 19.4 * p.unit, middle(x) + 30, 1.2, theme.RED)
        p.block(x, -5, middle(x) + 2, 10, 2, _LAMP)
    near = p.ridge(12, 5, 1)
    for x in p.along(40, 70):
        p.block(x, 0, near(x) - 2, 0.8, 12, p.sky.land)


def _manor(p: Painter) -> None:
    far = p.ridge(24, 6, 0.5)
    for x in p.along(7, 26):
        tall = p.rng.uniform(14, 26)
        p.outline(x, [(-5, far(x) - 3), (0, far(x) + tall), (5, far(x) - 3)], p.shade(0.5))
    x = p.w * p.rng.uniform(0.15, 0.55)
    for w, h, roof in ((15, 50, 24), (34, 38, 12), (24, 52, 18), (34, 38, 12), (15, 58, 26)):
        p.house(x, 4, w, h, roof, 0.3)
        x += (w - 0.5) * p.unit
    p.ridge(6, 2, 1)
    for x in p.along(4, 4):
        p.outline(x, [(0, 4), (0, 14), (0.45, 16), (0.9, 14), (0.9, 4)], p.sky.land)
    p.block(0, 0, 11, p.w, 0.7, p.sky.land)


_SCENERY: dict[Scenery, tuple[Callable[[Painter], None], tuple[Sky, ...]]] = {
    "city": (_city, (_MORNING, _NOON, _MORNING, _DUSK, _NIGHT)),
    "hills": (_hills, (_MORNING, _NOON, _NOON, _MORNING, _DUSK)),
    "river": (_river, (_STORM, _NIGHT, _STORM, _STORM, _DAWN)),
    "planet": (_planet, (_HAZE, _HAZE, _RUST)),
    "manor": (_manor, (_DUSK, _NIGHT, _NIGHT, _NIGHT, _DAWN)),
}


def _sky_at(skies: tuple[Sky, ...], hour: float) -> Sky:
    place = min(hour, 0.999) * (len(skies) - 1)
    pairs = zip(skies[int(place)], skies[int(place) + 1], strict=True)
    return Sky(*(theme.mixed(early, late, place % 1) for early, late in pairs))


@lru_cache(maxsize=3)
def _picture(kind: Scenery, seed: str, hour: float, w: int, h: int, scale: float) -> pygame.Surface:
    paint, skies = _SCENERY[kind]
    sky = _sky_at(skies, hour)
    painter = Painter(w, h, sky, seed)
    painter.heavens(hour, "ringed" if kind == "planet" else "plain")
    paint(painter)
    size = max(1, round(w * scale)), max(1, round(h * scale))
    svg = (
        f'<svg width="{size[0]}" height="{size[1]}" viewBox="0 0 {w} {h}" '
        'preserveAspectRatio="none">'
        f'<linearGradient id="sky" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{h}">'
        f'<stop offset="0" stop-color="rgb{sky.top}"/>'
        f'<stop offset="0.8" stop-color="rgb{sky.horizon}"/></linearGradient>'
        f'<rect width="{w}" height="{h}" fill="url(#sky)"/>{"".join(painter.shapes)}</svg>'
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
