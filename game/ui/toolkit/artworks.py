"""Drawings and busts: the latest are kept, and large ones painted off the frame."""

from functools import partial
from io import BytesIO
from typing import NamedTuple, Protocol, Self

import pygame

from game.ui.toolkit import background
from game.ui.toolkit.allowance import Allowance

_BUDGET = 12_000_000  # pixels, at 1080p
_MOST_ORDERS = 32
_BAND_PIXELS = 400_000
_ROUGH_BAND = 32  # rows


class Artwork(Protocol):
    """A hashable description of a picture."""

    @property
    def pixels(self) -> int: ...

    def smaller(self, by: int) -> Self: ...

    def made(self) -> pygame.Surface:
        """Premultiplied. Any thread may run it."""


def painted(svg: str, size: tuple[int, int] | None = None) -> pygame.Surface:
    """Converting holds the interpreter, so a large picture is done in bands."""
    file = BytesIO(svg.encode())
    loaded = pygame.image.load_sized_svg(file, size) if size else pygame.image.load(file, "art.svg")
    picture, rows = pygame.Surface(loaded.size, pygame.SRCALPHA), _BAND_PIXELS // loaded.width
    for top in range(0, loaded.height, rows):
        background.give_way()
        band = loaded.subsurface(0, top, loaded.width, min(rows, loaded.height - top))
        picture.blit(band.convert_alpha().premul_alpha(), (0, top), None, pygame.BLEND_RGBA_ADD)
    return picture


class Sprite(NamedTuple):
    picture: pygame.Surface
    zoom: int = 1

    def lay(self, surface: pygame.Surface, centre: tuple[float, float]) -> None:
        picture, zoom, blend = self.picture, self.zoom, pygame.BLEND_PREMULTIPLIED
        x = round(centre[0] - picture.width * zoom / 2)
        y = round(centre[1] - picture.height * zoom / 2)
        if zoom == 1:
            surface.blit(picture, (x, y), special_flags=blend)
            return
        # Enlarged whole, it would take as much new memory as the fine one.
        for top in range(0, picture.height, _ROUGH_BAND):
            band = picture.subsurface(0, top, picture.width, min(_ROUGH_BAND, picture.height - top))
            surface.blit(pygame.transform.scale_by(band, zoom), (x, y + top * zoom), None, blend)


class Artworks:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._kept: dict[Artwork, pygame.Surface] = {}  # the latest drawn comes last
        self._in_use: set[Artwork] = set()  # by the frame being drawn
        self.drop_orders()

    def drop_orders(self) -> None:
        self._orders: list[Artwork] = []
        self._painting: list[Artwork] = []

    @property
    def pixels_kept(self) -> int:
        return sum(picture.width * picture.height for picture in self._kept.values())

    def sprite(self, wanted: Artwork, allowance: Allowance) -> Sprite:
        """What the frame has no time for is ordered, and a coarse one stands in."""
        if wanted in self._kept:
            return Sprite(self._get(wanted))
        if fine := allowance.paint_now(partial(self._get, wanted), wanted.pixels):
            return Sprite(fine)
        self.order(wanted)
        if not allowance.paints:
            return Sprite(pygame.Surface((0, 0), pygame.SRCALPHA))
        zoom = 4 if allowance.is_tight else 3
        return Sprite(self._get(wanted.smaller(zoom)), zoom)

    def order(self, wanted: Artwork) -> None:
        self._in_use.add(wanted)
        if not (wanted in self._kept or wanted in self._orders or wanted in self._painting):
            self._orders = [*self._orders, wanted][-_MOST_ORDERS:]

    def end_frame(self, scale: float) -> None:
        """What the frame uses stays, whatever its size, or it would be ordered for ever."""
        excess = self.pixels_kept - _BUDGET * max(1, scale**2)
        for old in list(self._kept):
            if excess > 0 and old not in self._in_use:
                picture = self._kept.pop(old)
                excess -= picture.width * picture.height
        self._in_use = set()
        self.send_orders()

    def send_orders(self) -> None:
        """One batch at a time, or zooming would queue every size on the way."""
        if self._orders and not self._painting:
            batch = self._painting = [each for each in self._orders if each not in self._kept]
            self._orders = []
            background.start(lambda: {each: each.made() for each in batch}, self._receive)

    def _receive(self, made: dict[Artwork, pygame.Surface]) -> None:
        self._kept |= made
        self._painting = []
        self.send_orders()

    def _get(self, wanted: Artwork) -> pygame.Surface:
        self._in_use.add(wanted)
        self._kept[wanted] = picture = self._kept.pop(wanted, None) or wanted.made()
        return picture


ARTWORKS = Artworks()
