"""The table's sounds. With no audio device there are none, and nothing else changes.

A sound's name is its path in assets/sounds, without the variant's number. One in a folder is a
tune, and takes over from the tune before it.
"""

from collections import Counter
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import pygame
from msgspec import Struct

from game.files.places import asset
from game.files.settings import Settings
from game.ui.toolkit import background
from game.ui.toolkit.dice.motion import THROW_SECONDS
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.rattle import retimed

FADE_SECONDS = 1.5
_GIVE_WAY_MILLISECONDS = 120
_RATTLE_SECONDS = THROW_SECONDS + 1  # with its echo
_DICE = ((1, "dice-one"), (3, "dice-few"), (9, "dice-handful"))


def dice_sound(count: int) -> str:
    return next((name for most, name in _DICE if count <= most), "dice-many")


@cache
def variants(name: str) -> list[Path]:
    return sorted(asset("sounds").glob(f"{name}.*.ogg")) or [asset("sounds", f"{name}.ogg")]


class _Loop(Struct):
    sound: pygame.Sound | None = None  # until it is read
    level: float = 0


class _Cue(NamedTuple):
    name: str
    since: float  # in animation time, so that it keeps step at any speed and through a skip
    delay: float = 0


class _Take(NamedTuple):
    path: Path
    speed: float | None = 1  # of the dice that it rattles for, or None if they do not fly

    def read(self) -> pygame.Sound:
        sound = pygame.Sound(self.path)
        return sound if self.speed == 1 else retimed(sound, self.speed)


class Speaker:
    def __init__(self, settings: Settings, motion: Motion) -> None:
        self._settings, self._motion = settings, motion
        self.ambience: str | None = None
        self._asked: dict[str, _Cue] = {}
        # Variants take turns, so which one plays follows from nothing but what the room has heard.
        self._times_heard: Counter[str] = Counter()
        self._sounds: dict[_Take, pygame.Sound] = {}
        self._solos: dict[str, _Take] = {}  # the tune and the rattle, of which one each is heard
        self._rattled_at = 0.0
        self._loops: dict[str, _Loop] = {}

    def play(self, name: str, delay: float = 0) -> None:
        """Many steps can pass in one frame. Each sound then plays once, and only the last tune."""
        self._asked["tune" if "/" in name else name] = _Cue(name, self._motion.now, delay)

    def rattle(self, dice: int) -> None:
        """For a throw that begins now. It stops if the throw is skipped."""
        self._rattled_at = self._motion.now
        self._asked["rattle"] = _Cue(dice_sound(dice), self._motion.now)

    def advance(self, seconds: float) -> None:
        due = {
            part: self._asked.pop(part).name
            for part, cue in list(self._asked.items())
            if self._motion.share(cue.since, cue.delay) == 1
        }
        if not pygame.mixer.get_init():
            return
        is_on = not self._settings.mute
        if self._motion.now > self._rattled_at + _RATTLE_SECONDS:
            due.pop("rattle", None)
            self._hush("rattle")
        for part, name in due.items() if is_on else ():
            self._start(part, name)
        self._fade_to(self.ambience if is_on and self._settings.ambience else None, seconds)

    def close(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.stop()

    def _hush(self, part: str) -> None:
        if (take := self._solos.pop(part, None)) in self._sounds:
            self._sounds[take].fadeout(_GIVE_WAY_MILLISECONDS)

    def _start(self, part: str, name: str) -> None:
        paths, settings, is_solo = variants(name), self._settings, part in ("tune", "rattle")
        speed = None if settings.reduced_motion else settings.animation_speed / 100
        take = _Take(paths[self._times_heard[name] % len(paths)], speed if part == "rattle" else 1)
        self._times_heard[name] += 1
        if is_solo:
            self._hush(part)
            self._solos[part] = take

        def sound_out(sound: pygame.Sound) -> None:
            self._sounds[take] = sound
            if not is_solo or take == self._solos.get(part):
                sound.set_volume(settings.volume / 100)
                sound.play()

        if take in self._sounds:
            sound_out(self._sounds[take])
        else:
            background.start(take.read, sound_out, shows=False)

    def _fade_to(self, wanted: str | None, seconds: float) -> None:
        if wanted and wanted not in self._loops:
            self._loops[wanted] = _Loop()
            path = asset("sounds", "ambience", f"{wanted}.ogg")
            begin = partial(self._begin_loop, wanted)
            background.start(partial(pygame.Sound, path), begin, shows=False)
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
