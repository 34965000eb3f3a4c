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
        surface, settings = canvas.surface, canvas.settings
        rect, clip = canvas.rect(box).clip(surface.get_rect()), surface.get_clip()
        key = key, rect, settings.high_contrast, settings.text_size
        if key == self._key:
            surface.blit(self._picture, rect)
            canvas.written += self._written
            return
        if not clip:  # a rehearsal, which paints nothing
            draw()
            return
        earlier = len(canvas.written)
        # All of it is kept, though a transition may let only a part of it show.
        covering = None if clip.contains(rect) else surface.subsurface(rect).copy()
        surface.set_clip(rect)
        draw()
        self._key, self._written = key, canvas.written[earlier:]
        self._picture = surface.subsurface(rect).copy()
        if covering:
            surface.blit(covering, rect)
        surface.set_clip(clip)
        if covering:
            surface.blit(self._picture, rect)
