"""The frame of the scene that is leaving, sliding off the one that has come."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.ui.toolkit.motion import Motion, eased

SECONDS = 0.24
_SHADE = (150, 150, 150)


class Transition:
    """The old frame is never copied: it is still in the window, and is scrolled there."""

    def __init__(self) -> None:
        self.seconds = SECONDS
        self._sheet: pygame.Rect | None = None  # where the old frame lies
        self._began = 0.0
        self._rises = False

    def begin(self, surface: pygame.Surface, motion: Motion, *, rises: bool) -> None:
        self._began, self._rises, self._sheet = motion.now, rises, surface.get_rect()

    def cut(self) -> None:
        self._sheet = None

    @contextmanager
    def uncovering(self, surface: pygame.Surface, motion: Motion) -> Iterator[None]:
        """What is drawn in here shows only where the old frame has gone."""
        if self._sheet is None or (share := motion.progress(self._began, self.seconds)) == 1:
            self.cut()
            yield
            return
        # It starts part of the way, so that a key's very first frame shows its effect.
        gone, (w, h), whole = eased(0.1 + 0.9 * share), surface.size, surface.get_rect()
        sheet = whole.move((0, -h * gone) if self._rises else (-w * gone, 0))
        surface.set_clip(self._sheet)
        surface.scroll(sheet.x - self._sheet.x, sheet.y - self._sheet.y)
        self._sheet = sheet
        bare = whole.move((0, sheet.bottom) if self._rises else (sheet.right, 0))
        surface.set_clip(bare)
        try:
            yield
        finally:
            surface.set_clip(None)
        edge = bare.topleft, (w, h // 90) if self._rises else (h // 90, h)
        surface.fill(_SHADE, edge, special_flags=pygame.BLEND_RGB_MULT)
