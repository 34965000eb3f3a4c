"""Quiet loops. Every layer is made on a circle, so there is no seam to hide."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from scripts.make_sounds.objects import knock
from scripts.make_sounds.waves import (
    RATE,
    Wave,
    band,
    curve,
    dying,
    in_room,
    mix,
    noise,
    placed,
    ring,
    sine,
    times,
)

SECONDS = 16
_LENGTH = SECONDS * RATE


def _hiss(chance: Generator, low: float, high: float, order: int = 2) -> Wave:
    """Pink noise between two frequencies, different in each ear."""
    hertz = np.fft.rfftfreq(_LENGTH, 1 / RATE).clip(1e-3)
    shape = hertz**-0.5 / (1 + (low / hertz) ** (2 * order)) / (1 + (hertz / high) ** order)
    phases = np.exp(2j * np.pi * chance.random((2, len(hertz))))
    wave = np.fft.irfft(shape * phases, _LENGTH).T
    return np.asarray(wave / wave.std())


def _swell(chance: Generator, most_turns: int, depth: float) -> Wave:
    """A level that wanders round 1, as a column."""
    angle = 2 * np.pi * times(SECONDS) / SECONDS
    turns = chance.integers(1, most_turns + 1, 6)
    wander = np.sum([np.sin(each * angle + chance.uniform(0, 7)) for each in turns], axis=0)
    return np.asarray(np.exp(depth * wander / wander.std())[:, None])


def _hum(*tones: tuple[int, float]) -> Wave:
    """Whole numbers of hertz come round exactly."""
    t = times(SECONDS)
    return placed(np.sum([level * np.sin(2 * np.pi * at * t) for at, level in tones], axis=0))


def _wrapped(wave: Wave) -> Wave:
    """What rings on past the end is heard at the start."""
    whole = np.pad(wave, ((0, -len(wave) % _LENGTH), (0, 0))).reshape(-1, _LENGTH, 2).sum(axis=0)
    return np.asarray(whole / whole.std())


def _scattered(
    chance: Generator, count: int, make: Callable[[Generator], Wave], room: float = 0.4
) -> Wave:
    events = mix(
        (start, chance.uniform(0.45, 1) ** 2, placed(make(chance), chance.uniform(-0.9, 0.9)))
        for start in (np.arange(count) + chance.uniform(0, 2, count)) * SECONDS / count
    )
    return _wrapped(in_room(events, room, 0.4 + room))


def _bubble(chance: Generator, low: float, high: float, seconds: float) -> Wave:
    hertz = chance.uniform(low, high)
    return sine(curve(seconds, (0, hertz), (1, hertz * 1.6))) * dying(seconds, 0.002)


def _crackle(chance: Generator) -> Wave:
    seconds = chance.uniform(0.008, 0.03)
    return noise(chance, seconds, 1000, chance.uniform(2500, 7000)) * dying(seconds)


def _syllables(chance: Generator) -> Wave:
    """A few vowels from one throat, too muffled to be words."""
    throat, spoken = chance.uniform(95, 230), []
    for _ in range(chance.integers(3, 8)):
        seconds = chance.uniform(0.1, 0.26)
        pitch = throat * curve(
            seconds, (0, chance.uniform(0.9, 1.2)), (1, chance.uniform(0.8, 1.1))
        )
        buzz = np.cumsum(pitch) / RATE % 1 - 0.5
        first, second = chance.uniform(320, 780), chance.uniform(950, 2100)
        vowel = band(buzz, first * 0.8, first * 1.2) + 0.6 * band(buzz, second * 0.9, second * 1.1)
        spoken.append(vowel * np.hanning(len(vowel)))
    return np.concatenate(spoken)


def _birdcall(chance: Generator) -> Wave:
    hertz, bend = chance.uniform(2300, 3800), chance.uniform(0.7, 1.35)
    seconds = chance.uniform(0.07, 0.16)
    whistle = sine(curve(seconds, (0, hertz), (0.3, hertz * 1.1), (1, hertz * bend)))
    return np.tile(np.pad(whistle * np.hanning(len(whistle)), (0, 2500)), chance.integers(2, 6))


def _wind(chance: Generator) -> Wave:
    gust = _swell(chance, 4, 0.3)
    howls = sum(_hiss(chance, at, at, 24) * _swell(chance, 5, 0.6) for at in (380, 540, 760))
    return np.asarray(
        gust * (_hiss(chance, 150, 700) + 0.3 * howls + 0.12 * gust * _hiss(chance, 900, 3000))
    )


def _rain(chance: Generator) -> Wave:
    sheet = _hiss(chance, 700, 6000) * _swell(chance, 3, 0.1) + 0.25 * _hiss(chance, 120, 400)
    drips = _scattered(chance, 50, lambda chance: _bubble(chance, 900, 2200, 0.05))
    return np.asarray(sheet + 0.9 * _scattered(chance, 700, _crackle) + 0.25 * drips)


def _room(chance: Generator) -> Wave:
    ticks = mix((at + 0.5, 1, knock(chance, (980, 820)[at % 2], 0.05)) for at in range(SECONDS))
    air = _hiss(chance, 70, 420) * _swell(chance, 3, 0.05) + _hum((120, 0.15), (240, 0.06))
    return air + 0.16 * _wrapped(in_room(ticks, 0.5, 0.8))


def _crowd(chance: Generator) -> Wave:
    cups = _scattered(chance, 5, lambda it: ring(it.uniform(2200, 3300), 0.3, [(1, 1, 1)]), 0.9)
    return np.asarray(
        _scattered(chance, 170, _syllables, 1.1) + 0.3 * _hiss(chance, 90, 900) + 0.04 * cups
    )


def _city(chance: Generator) -> Wave:
    def car(chance: Generator) -> Wave:
        seconds = chance.uniform(4, 6)
        engine = sine(curve(seconds, (0.35, 105), (0.65, 88))) ** 3
        tyres = noise(chance, seconds, 300, 1500)
        return (tyres + 0.7 * engine) * np.hanning(len(tyres)) ** 2

    return _hiss(chance, 60, 380) * _swell(chance, 4, 0.12) + 0.55 * _scattered(chance, 4, car)


def _water(chance: Generator) -> Wave:
    lap = _swell(chance, 7, 0.35)
    bubbles = _scattered(chance, 600, lambda chance: _bubble(chance, 350, 1400, 0.07))
    wash = _hiss(chance, 130, 900) + 0.25 * np.roll(lap, RATE // 3) * _hiss(chance, 1500, 5000)
    return lap * (wash + 0.6 * bubbles)


def _night(chance: Generator) -> Wave:
    crickets = []
    for hertz, chirps, side in ((4300, 37, -0.7), (3850, 29, 0.6), (4700, 43, 0.1)):
        pulse = np.sin(2 * np.pi * hertz * times(0.022)) * np.hanning(len(times(0.022)))
        chirp = placed(np.tile(np.pad(pulse, (0, 500)), 4), side)
        starts = (np.arange(chirps) + chance.uniform(0, 0.2, chirps)) * SECONDS / chirps
        song = _wrapped(in_room(mix((start, 1, chirp) for start in starts), 0.6, 0.9))
        crickets.append(song * _swell(chance, 3, 0.35))
    far = _hiss(chance, 3600, 4600, 16) * _swell(chance, 5, 0.15)
    return np.asarray(_hiss(chance, 130, 600) + 0.26 * np.sum(crickets, axis=0) + 0.1 * far)


def _birds(chance: Generator) -> Wave:
    leaves = _hiss(chance, 900, 4000) * _swell(chance, 4, 0.35)
    return _hiss(chance, 150, 700) + 0.4 * leaves + 0.45 * _scattered(chance, 11, _birdcall, 0.9)


def _machinery(chance: Generator) -> Wave:
    strokes = mix((at * 2 / 3, 1 - at % 2 / 2, knock(chance, 130, 0.35)) for at in range(24))
    motor = _hum((60, 0.7), (120, 0.8), (121, 0.3), (180, 0.4), (300, 0.2), (721, 0.04))
    steam = _hiss(chance, 1500, 4500) * (1 + _hum((3, 0.7)))
    return motor + _hiss(chance, 70, 600) + 0.1 * steam + 0.5 * _wrapped(in_room(strokes, 0.8, 1))


def _fire(chance: Generator) -> Wave:
    flames = _hiss(chance, 70, 350) * _swell(chance, 40, 0.18) + 0.08 * _hiss(chance, 1500, 6000)
    return flames + 0.22 * _scattered(chance, 130, _crackle) * _swell(chance, 9, 0.3)


LOOPS = {
    "wind": _wind,
    "rain": _rain,
    "room": _room,
    "crowd": _crowd,
    "city": _city,
    "water": _water,
    "night": _night,
    "birds": _birds,
    "machinery": _machinery,
    "fire": _fire,
}
