"""The table's sounds. With no audio device there are none, and nothing else changes.

A sound's name is its path in assets/sounds, without the variant's number. One in a folder is a
tune, and takes over from the tune before it.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import pygame

from game.files.places import asset
from game.files.settings import Settings
from game.ui.toolkit import background

FADE_SECONDS = 1.5
_GIVE_WAY_MILLISECONDS = 120
_DICE = ((1, "dice-one"), (3, "dice-few"), (9, "dice-handful"))


def dice_sound(count: int) -> str:
    return next((name for most, name in _DICE if count <= most), "dice-many")


@cache
def variants(name: str) -> list[Path]:
    return sorted(asset("sounds").glob(f"{name}.*.ogg")) or [asset("sounds", f"{name}.ogg")]


@dataclass
class _Loop:
    sound: pygame.Sound | None = None  # until it is read
    level: float = 0


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.ambience: str | None = None
        self._asked: dict[str, str] = {}
        # Variants take turns, so which one plays follows from nothing but what the room has heard.
        self._times_heard: Counter[str] = Counter()
        self._sounds: dict[Path, pygame.Sound] = {}
        self._tune: Path | None = None
        self._loops: dict[str, _Loop] = {}

    def play(self, name: str) -> None:
        """Many steps can pass in one frame. Each sound then plays once, and only the last tune."""
        self._asked["tune" if "/" in name else name] = name

    def advance(self, seconds: float) -> None:
        asked, self._asked = self._asked, {}
        if not pygame.mixer.get_init():
            return
        is_on = not self._settings.mute
        for name in asked.values() if is_on else ():
            self._start(name)
        self._fade_to(self.ambience if is_on and self._settings.ambience else None, seconds)

    def close(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.stop()

    def _start(self, name: str) -> None:
        paths, is_tune = variants(name), "/" in name
        path = paths[self._times_heard[name] % len(paths)]
        self._times_heard[name] += 1
        if is_tune:
            if self._tune in self._sounds:
                self._sounds[self._tune].fadeout(_GIVE_WAY_MILLISECONDS)
            self._tune = path

        def sound_out(sound: pygame.Sound) -> None:
            self._sounds[path] = sound
            if not is_tune or path == self._tune:
                sound.set_volume(self._settings.volume / 100)
                sound.play()

        if path in self._sounds:
            sound_out(self._sounds[path])
        else:
            background.start(partial(pygame.Sound, path), sound_out)

    def _fade_to(self, wanted: str | None, seconds: float) -> None:
        if wanted and wanted not in self._loops:
            self._loops[wanted] = _Loop()
            path = asset("sounds", "ambience", f"{wanted}.ogg")
            background.start(partial(pygame.Sound, path), partial(self._begin_loop, wanted))
        step = seconds / FADE_SECONDS
        for name, loop in list(self._loops.items()):
            if loop.sound is None:
                continue
            loop.level = min(1, loop.level + step) if name == wanted else max(0, loop.level - step)
            loop.sound.set_volume(loop.level * self._settings.volume / 100)
            if name != wanted and loop.level == 0:
                loop.sound.stop()
                del self._loops[name]

    def _begin_loop(self, name: str, sound: pygame.Sound) -> None:
        sound.set_volume(0)
        sound.play(loops=-1)
        self._loops[name].sound = sound
