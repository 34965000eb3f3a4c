"""Every file in assets/sounds: what makes it, and how loud it is."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.random import Generator, default_rng

from scripts.make_sounds import ambience, objects, stings
from scripts.make_sounds.measures import loudness
from scripts.make_sounds.waves import RATE, Wave, band

SEED = 1
VARIANTS = 4
# In LUFS. What is heard most often is quietest.
LOUDNESS = {"ending": -19, "sting": -21, "dice": -27, "impact": -30, "click": -37, "loop": -41}


class Recipe(NamedTuple):
    kind: str
    make: Callable[[Generator], Wave]


def _recipes() -> Iterator[tuple[str, Recipe]]:
    for variant in range(1, VARIANTS + 1):
        yield f"click.{variant}", Recipe("click", objects.click)
        for name, count in objects.DICE.items():
            yield f"{name}.{variant}", Recipe("dice", partial(objects.dice, count))
        for name, make in objects.IMPACTS.items():
            yield f"{name}.{variant}", Recipe("impact", make)
    for name, tune in stings.STINGS.items():
        folder, _, occasion = name.rpartition("/")
        kind = "ending" if occasion in stings.ENDINGS else "sting"
        yield name, Recipe(kind, partial(stings.perform, tune, stings.HALLS[folder]))
    for name, loop in ambience.LOOPS.items():
        yield f"ambience/{name}", Recipe("loop", loop)


RECIPES = dict(_recipes())


def _trimmed(wave: Wave) -> Wave:
    """Fades out what is too faint to hear. The silence at each end holds the codec's smear."""
    level = np.abs(wave).max(axis=1)
    wave = wave[: np.flatnonzero(level > level.max() / 300)[-1] + RATE // 50]
    left = np.arange(len(wave))[::-1, None]
    return np.pad(wave * np.minimum(1, left / (len(wave) / 8)), ((RATE // 80, RATE // 80), (0, 0)))


def render(name: str) -> Wave:
    kind, make = RECIPES[name]
    wave = make(default_rng([SEED, crc32(name.encode())]))
    wave = wave - wave.mean(axis=0) if kind == "loop" else _trimmed(band(wave, 35, 16000))
    gain = LOUDNESS[kind] - loudness(wave, is_loop=kind == "loop")
    return np.asarray(wave * 10 ** (gain / 20))
