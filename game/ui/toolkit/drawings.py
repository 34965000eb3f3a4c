"""An SVG of assets/art at any size and in any colours."""

from math import ceil
from typing import NamedTuple, Self

import pygame

from game.presentation.figure_art import Tints, assembled, parsed
from game.ui.toolkit.artworks import painted
from game.ui.toolkit.sprites import spread


class Drawing(NamedTuple):
    name: str  # such as "john/purse"
    colours: Tints = ()
    parts: tuple[str, ...] = ()  # which of the top groups with an id are drawn; () for all
    stretch: bool = False  # to fill the box, whatever its shape
    rim: float = 0  # stretches all but this much of each side, so that corners keep their shape
    mirrored: bool = False


class SizedDrawing(NamedTuple):
    drawing: Drawing
    size: tuple[int, int]
    rim_scale: float  # pixels to a unit of the file, where there is a rim

    @property
    def pixels(self) -> int:
        return self.size[0] * self.size[1]

    def smaller(self, by: int) -> Self:
        size = ceil(self.size[0] / by), ceil(self.size[1] / by)
        return self._replace(size=size, rim_scale=self.rim_scale / by)

    def made(self) -> pygame.Surface:
        drawing, size, scale = self
        width, height = map(float, parsed(drawing.name).attributes["viewBox"].split()[2:])
        if drawing.rim:
            whole = painted(_svg(drawing, width * scale, height * scale))
            made = spread(whole, size, round(drawing.rim * scale))
        elif drawing.stretch:
            made = painted(_svg(drawing, *size))
        else:
            fit = min(size[0] / width, size[1] / height)
            made = painted(_svg(drawing, width * fit, height * fit))
        return pygame.transform.flip(made, True, False) if drawing.mirrored else made


def _svg(drawing: Drawing, width: float, height: float) -> str:
    size = {"width": max(1, round(width)), "height": max(1, round(height))}
    stretched = {**size, "preserveAspectRatio": "none"}
    return assembled(drawing.name, drawing.colours, drawing.parts, stretched)
