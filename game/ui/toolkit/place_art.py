"""Paints a place at an hour, cut to a size. It is slow, and any thread may run it."""

import re
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame
from msgspec import Struct

from game.files.errors import BadFile
from game.files.places import asset
from game.files.reading import load_own_toml
from game.presentation.places import Hour, places
from game.ui.toolkit import background, sprites, theme
from game.ui.toolkit.geometry import PAGE, Box
from game.ui.toolkit.pictures import decode

_BAND = 128
_DRAWN_AT: Hour = "dusk"
# What white becomes under the scrim: the most on which muted text keeps a contrast of 4.5:1.
_SCRIM = (72, 66, 84)
# A drawn place's light, from its top down to a third of the way, so that a title reads on any sky.
_SKY_SHADE = (204, 204, 204, 204, 216, 232, 246, 255)
_STRIP = 2.5  # a cut this much wider than it is tall is no window's ground


class Ground(NamedTuple):
    """Art that is stretched to its size, and is the same at any hour."""

    art: str


class Cut(NamedTuple):
    name: str | Path | Ground
    hour: Hour
    size: tuple[int, int]
    scrim: bool = False
    radius: int = 0


class _Light(Struct, frozen=True, forbid_unknown_fields=True):
    outdoors: str
    indoors: str
    colours: dict[str, str]


class _Palettes(Struct, frozen=True, forbid_unknown_fields=True):
    lights: tuple[str, ...]
    hours: dict[Hour, _Light]


@cache
def _palettes() -> _Palettes:
    return load_own_toml(asset("art", "places", "hours.toml"), _Palettes)


def flat_sky(cut: Cut) -> theme.Colour:
    """What stands for a picture that is not there."""
    sky = pygame.Color(_palettes().hours[cut.hour].colours["sky"])
    shade = sky.lerp(theme.BLACK, 0.6 if cut.scrim else 0)
    return shade.r, shade.g, shade.b


def paint(cut: Cut) -> pygame.Surface:
    background.give_way()
    art, size = _art(cut), cut.size
    background.give_way()
    picture = pygame.Surface(size, depth=32)
    may_hold_title = isinstance(cut.name, str) and size[0] < size[1] * _STRIP
    shade = _sky_shade(size) if may_hold_title and not cut.scrim else None
    # A blit holds the interpreter, so one of the whole picture would hold up a frame.
    for top in range(0, size[1], _BAND):
        background.give_way()
        band = picture.subsurface(0, top, size[0], min(_BAND, size[1] - top))
        band.fill(flat_sky(cut))
        if art:
            band.blit(art, (0, -top))
        if cut.scrim:
            _darken(band)
        if shade:
            band.blit(shade, (0, -top), special_flags=pygame.BLEND_RGB_MULT)
        sprites.add_grain(band)
    return _rounded(picture, cut.radius) if cut.radius else picture


def _art(cut: Cut) -> pygame.Surface | None:
    if isinstance(cut.name, Ground):
        svg = asset("art", f"{cut.name.art}.svg").read_text(encoding="utf-8")
        root = f'<svg width="{cut.size[0]}" height="{cut.size[1]}" preserveAspectRatio="none"'
        return pygame.image.load(BytesIO(svg.replace("<svg", root, 1).encode()), "ground.svg")
    if isinstance(cut.name, str):
        return _drawing(cut.name, cut.hour, cut.size)
    return _photo(cut.name, cut.size)


def _covering(whole: Box, size: tuple[int, int], focus: float) -> Box:
    """The largest part of `whole` with the shape of `size`, about the height `focus`."""
    scale = min(whole.w / size[0], whole.h / size[1])
    w, h = min(whole.w, size[0] * scale), min(whole.h, size[1] * scale)
    return Box((whole.w - w) / 2, max(0, min(focus - h / 2, whole.h - h)), w, h)


def _drawing(key: str, hour: Hour, size: tuple[int, int]) -> pygame.Surface:
    place, palettes = places()[key], _palettes()
    light = palettes.hours[hour]
    tint = pygame.Color(light.indoors if place.indoors else light.outdoors)
    swaps = {colour: colour for colour in palettes.lights}
    swaps |= {was: light.colours[name] for name, was in palettes.hours[_DRAWN_AT].colours.items()}

    def lit(colour: re.Match[str]) -> str:
        levels = zip(bytes.fromhex(colour[1]), (tint.r, tint.g, tint.b), strict=True)
        return swaps.get(colour[0]) or f"#{bytes(a * b // 255 for a, b in levels).hex()}"

    svg = asset("art", "places", f"{key}.svg").read_text(encoding="utf-8")
    view = " ".join(f"{side:.2f}" for side in _covering(PAGE, size, place.focus))
    root = f'<svg width="{size[0]}" height="{size[1]}" viewBox="{view}" preserveAspectRatio="none">'
    svg = re.sub(r"#([0-9a-f]{6})\b", lit, re.sub(r"<svg[^>]*>", root, svg, count=1))
    drawing = pygame.image.load(BytesIO(svg.encode()), "place.svg")
    drawing.set_alpha(None)  # it is opaque, and copying is far quicker than blending
    return drawing


def _photo(path: Path, size: tuple[int, int]) -> pygame.Surface | None:
    try:
        photo = decode(path)
    except (BadFile, pygame.error):
        return None
    part = _covering(Box(0, 0, *photo.size), size, photo.height / 2)
    scaled = photo.resize(size, box=(part.x, part.y, part.right, part.bottom), reducing_gap=1)
    return pygame.image.frombytes(scaled.convert("RGBA").tobytes(), size, "RGBA")


def _sky_shade(size: tuple[int, int]) -> pygame.Surface:
    strip = pygame.Surface((1, len(_SKY_SHADE)), depth=32)
    for row, level in enumerate(_SKY_SHADE):
        strip.set_at((0, row), (level, level, level))
    column = pygame.transform.smoothscale(strip, (1, size[1] // 3))
    return pygame.transform.scale(column, (size[0], column.height))


def _darken(picture: pygame.Surface) -> None:
    """Takes most from what is brightest, so that a night scene still shows."""
    lift = picture.copy()
    lift.blit(pygame.transform.invert(picture), special_flags=pygame.BLEND_RGB_MULT)
    picture.blit(lift, special_flags=pygame.BLEND_RGB_ADD)
    lift.fill(_SCRIM)
    picture.blit(lift, special_flags=pygame.BLEND_RGB_MULT)


def _rounded(picture: pygame.Surface, radius: int) -> pygame.Surface:
    card = pygame.Surface(picture.size, pygame.SRCALPHA)
    pygame.draw.rect(card, theme.WHITE, card.get_rect(), border_radius=radius)
    card.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
    return card
