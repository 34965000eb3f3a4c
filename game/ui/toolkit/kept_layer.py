"""A part of the frame that is slow to draw and seldom changes."""

from collections.abc import Callable

import pygame

from game.ui.toolkit.canvas import Canvas, Written
from game.ui.toolkit.geometry import Box


class KeptLayer:
    def __init__(self) -> None:
        self._key: object = None
        self._picture = pygame.Surface((0, 0))
        self._written: list[Written] = []

    def draw(self, canvas: Canvas, box: Box, key: object, draw: Callable[[], None]) -> None:
        """`draw` must cover the box, and is run only when `key` is not the last one."""
        rect, settings = canvas.rect(box).clip(canvas.surface.get_rect()), canvas.settings
        key = key, rect, settings.high_contrast, settings.text_size
        if key == self._key:
            canvas.surface.blit(self._picture, rect)
            canvas.written += self._written
            return
        earlier = len(canvas.written)
        draw()
        if not canvas.surface.get_clip():  # a rehearsal, which paints nothing
            return
        self._key, self._written = key, canvas.written[earlier:]
        self._picture = canvas.surface.subsurface(rect).copy()
