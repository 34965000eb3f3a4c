"""The frame of the scene that is leaving, sliding off the one that has come."""

import pygame

from game.ui.toolkit.motion import Motion, eased

SECONDS = 0.24
_SHADE = (150, 150, 150)


class Transition:
    def __init__(self) -> None:
        self.seconds = SECONDS
        self._leaving: pygame.Surface | None = None
        self._began = 0.0
        self._rises = False

    def begin(self, surface: pygame.Surface, motion: Motion, *, rises: bool) -> None:
        self._began, self._rises = motion.now, rises
        self._leaving = surface.copy() if motion.share(motion.now, self.seconds) < 1 else None

    def cut(self) -> None:
        self._leaving = None

    def paint(self, surface: pygame.Surface, motion: Motion) -> None:
        if self._leaving is None:
            return
        share = motion.progress(self._began, self.seconds)
        if share == 1:
            self.cut()
            return
        # It starts part of the way, so that a key's very first frame shows its effect.
        gone, (w, h) = eased(0.1 + 0.9 * share), surface.size
        sheet = surface.get_rect().move((0, -h * gone) if self._rises else (-w * gone, 0))
        depth = h // 90
        edge = (0, sheet.bottom, w, depth) if self._rises else (sheet.right, 0, depth, h)
        surface.fill(_SHADE, edge, special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(self._leaving, sheet)
