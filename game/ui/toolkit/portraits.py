"""Portraits as discs and busts, in device pixels. The latest discs are kept, up to a fixed size."""

from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple, Self

import pygame

from game.files.portrait_parts import is_picture
from game.presentation.portrait_art import BUST, CLOSE_UP, Expression, portrait_svg
from game.presentation.portraits import PICTURE_SIDE
from game.presentation.seats import seat_colour, seat_shape
from game.rules.vocabulary import CharacterView
from game.ui.toolkit import sprites, theme
from game.ui.toolkit.allowance import Allowance
from game.ui.toolkit.artworks import painted
from game.ui.toolkit.pictures import PICTURES, Fit

SMALLEST_RADIUS = 11  # below it, a seat's shape is easier to tell than a face

_MOST_PIXELS = 4_000_000
_SLATE = (52, 92, 134)
_DIMMED = (130, 130, 140)

Likeness = str | pygame.Surface  # parts, or somebody's own picture


def ground(seat: int) -> theme.Colour:
    """Cooler than the seat's own colour, which may be that of a skin."""
    return theme.mixed(seat_colour(seat), _SLATE, 0.78)


def own_picture(character: CharacterView, folder: Path | None) -> pygame.Surface | None:
    if not (folder and character.portrait and is_picture(character.portrait)):
        return None
    fit = Fit((PICTURE_SIDE, PICTURE_SIDE), stretch=False)
    picture = PICTURES.get(folder / character.portrait, fit)
    return picture if isinstance(picture, pygame.Surface) else None


class Disc(NamedTuple):
    likeness: Likeness
    expression: Expression
    radius: int
    seat: int
    dim: bool

    def made(self) -> pygame.Surface:
        colour, side = seat_colour(self.seat), 2 * self.radius
        inner = self.radius - round(0.36 * self.radius**0.66)
        face = pygame.Surface((2 * inner, 2 * inner), pygame.SRCALPHA)
        face.fill(ground(self.seat))
        if isinstance(self.likeness, str):
            svg = portrait_svg(self.likeness, self.expression, CLOSE_UP)
            face.blit(pygame.image.load_sized_svg(BytesIO(svg.encode()), face.size))
        else:
            middle = face.get_rect().fit(self.likeness.get_rect())
            middle.top //= 2  # in an upright photo the face is above the middle
            own = pygame.transform.smoothscale(self.likeness.subsurface(middle), face.size)
            face.blit(pygame.transform.grayscale(own) if self.expression == "out" else own)
        face.blit(sprites.disc(inner, theme.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
        disc = sprites.disc(self.radius, colour).copy()
        disc.blit(face, face.get_rect(center=disc.get_rect().center))
        reach = round(1.6 * self.radius**0.52)  # a smaller share of a larger disc
        corner = disc.blit(sprites.disc(reach, theme.INK), (side - 2 * reach,) * 2)
        shape = sprites.shape(tuple(seat_shape(self.seat)), round(reach * 0.72), colour)
        disc.blit(shape, shape.get_rect(center=corner.center))
        if self.dim:
            disc.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
        return disc


class Bust(NamedTuple):
    portrait: str
    expression: Expression
    height: int
    mirrored: bool

    @property
    def pixels(self) -> int:
        return self.height**2

    def smaller(self, by: int) -> Self:
        return self._replace(height=self.height // by)

    def made(self) -> pygame.Surface:
        size = max(1, round(self.height * BUST[2] / BUST[3])), self.height
        bust = painted(portrait_svg(self.portrait, self.expression), size)
        return pygame.transform.flip(bust, True, False) if self.mirrored else bust


_kept: dict[Disc, pygame.Surface] = {}  # the latest drawn comes last


def sprite(wanted: Disc) -> pygame.Surface:
    if not (disc := _kept.pop(wanted, None)):
        disc = wanted.made()
        while _kept and pixels_kept() + disc.width * disc.height > _MOST_PIXELS:
            del _kept[next(iter(_kept))]
    _kept[wanted] = disc
    return disc


def disc_sprite(disc: Disc, allowance: Allowance) -> pygame.Surface:
    if disc in _kept or not allowance.is_tight:
        return sprite(disc)
    return allowance.afford(partial(sprite, disc)) or sprites.disc(disc.radius, ground(disc.seat))


def pixels_kept() -> int:
    pictures = {disc.likeness for disc in _kept if isinstance(disc.likeness, pygame.Surface)}
    return sum(each.width * each.height for each in (*_kept.values(), *pictures))


def forget() -> None:
    _kept.clear()
