"""The table's quiet sounds. With no audio device there are none, and nothing else changes."""

import pygame

from game.files.places import asset
from game.files.settings import Settings


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.Sound] = {}

    def play(self, name: str) -> None:
        if self._settings.mute or not pygame.mixer.get_init():
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.Sound(asset("sounds", f"{name}.wav"))
        self._sounds[name].set_volume(self._settings.volume / 100)
        self._sounds[name].play()
