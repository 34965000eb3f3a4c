"""A verdict in capitals on a tilted label, which is brought down on the table."""

from functools import lru_cache

import pygame

from game.ui.toolkit import lettering, theme
from game.ui.toolkit.canvas import Canvas, Written
from game.ui.toolkit.fonts import Face
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.theme import Colour

_TILT = 7
_LIFT = 0.7  # how much larger it looks before it lands


@lru_cache(maxsize=4)
def _label(
    text: str, face: Face, paper: Colour, ink: Colour, zoom: float, tilt: float
) -> pygame.Surface:
    letters, unit = lettering.line_picture(text, face, ink), max(1, face.pixels // 16)
    plate = pygame.Rect(2, 2, letters.width + 14 * unit, face.pixels + 9 * unit)
    label = pygame.Surface((plate.right + unit + 2, plate.bottom + 2 * unit + 2), pygame.SRCALPHA)
    pygame.draw.rect(label, (0, 0, 0, 110), plate.move(unit, 2 * unit), border_radius=2 * unit)
    pygame.draw.rect(label, paper, plate, border_radius=2 * unit)
    pygame.draw.rect(label, ink, plate.inflate(-3 * unit, -3 * unit), max(1, unit * 2 // 3), unit)
    label.blit(letters, letters.get_rect(center=plate.center))
    return pygame.transform.rotozoom(label, tilt, zoom)


def draw_stamp(
    canvas: Canvas,
    box: Box,
    text: str,
    paper: Colour,
    ink: Colour,
    landed: float = 1,
    tilt: float = _TILT,
) -> None:
    """Nothing shows while `landed` is 0."""
    if not (text and landed):
        return
    capitals, style = text.upper(), theme.VERDICT.sized(box.h * 0.6)
    shrink = min(1, box.w / (canvas.width_of(capitals, style) + style.size))
    face = canvas.face(style.sized(style.size * shrink), capitals)
    label = _label(capitals, face, paper, ink, 1 + _LIFT * (1 - landed**2), tilt)
    canvas.surface.blit(label, label.get_rect(center=canvas.pixel(box.centre)))
    size = face.pixels / canvas.scale
    canvas.written.append(Written(text, box.middle(h=size * lettering.LEADING), size, cut=False))
