"""The band. An instrument turns one note into a wave."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from scripts.make_sounds.waves import RATE, Modes, Wave, curve, dying, mix, noise, ring, sine, times


class Note(NamedTuple):
    hertz: float
    slides_to: float
    seconds: float
    chance: Generator


Instrument = Callable[[Note], Wave]

# A rod clamped at one end, and a bell with its hum, minor third and slow beat.
_ROD: Modes = ((1, 1, 1), (1.004, 0.3, 0.9), (2.02, 0.12, 0.4), (6.27, 0.4, 0.3), (17.5, 0.1, 0.1))
_TOWER_BELL: Modes = (
    *((0.5, 0.5, 1), (1, 0.8, 0.8), (1.004, 0.4, 0.8), (1.19, 0.6, 0.6), (1.5, 0.25, 0.5)),
    *((2, 0.9, 0.5), (2.51, 0.2, 0.3), (3.01, 0.35, 0.25), (4.1, 0.2, 0.15)),
)
_HAND_BELL: Modes = ((1, 1, 1), (1.002, 0.4, 1), (3, 0.3, 0.45), (5.4, 0.1, 0.2), (8.9, 0.04, 0.1))
_KETTLE: Modes = ((0.62, 0.6, 0.2), (1, 1, 1), (1.5, 0.6, 0.8), (1.98, 0.4, 0.6), (2.44, 0.25, 0.4))


def _held(note: Note, attack: float, release: float) -> Wave:
    t = times(note.seconds)
    share = np.minimum(t / attack, (note.seconds - t) / min(release, note.seconds / 2))
    return np.asarray(np.sin(share.clip(0, 1) * np.pi / 2) ** 2 * (1 - 0.25 * t / note.seconds))


def _pitch(note: Note, scoop: float, vibrato: float) -> Wave:
    """A player comes up to the note, never holds it quite still, and adds vibrato late."""
    t = times(note.seconds)
    path = curve(note.seconds, (0.25, note.hertz), (0.9, note.slides_to))
    wobble = np.sin(2 * np.pi * (note.chance.uniform(5, 6.2) * t + note.chance.random()))
    drift = 0.0015 * noise(note.chance, note.seconds, 4, 40)
    bend = vibrato * wobble * (t / 0.3).clip(0, 1) - scoop * np.exp(-t / 0.03)
    return np.asarray(path * (1 + bend + drift))


def _harmonics(pitch: Wave, top: float, level: Callable[[int, Wave], Wave]) -> Wave:
    """`level` is given each harmonic's number and frequency."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    numbers = range(1, int(top / pitch.max()) + 1)
    # Staggered phases keep the harmonics from piling up into a spike.
    return np.asarray(sum(level(n, n * pitch) * np.sin(n * phase + 0.3 * n * n) for n in numbers))


def _resonance(hertz: Wave, centre: float, width: float) -> Wave:
    return np.asarray(1 / (1 + ((hertz - centre) / width) ** 2))


def _horn(note: Note, brightness: float, scoop: float, vibrato: float) -> Wave:
    """Brass grows brighter as it grows louder."""
    breath = _held(note, 0.035, 0.2)
    edge = brightness * (0.2 + 0.8 * breath**2)
    pitch = _pitch(note, scoop, vibrato)

    def flare(n: int, at: Wave) -> Wave:
        return np.asarray(n**-0.4 * at / (at + 120) / (1 + (at / edge) ** 3))

    return 1.4 * _harmonics(pitch, 6 * brightness, flare) * breath


def tuba(note: Note) -> Wave:
    return 0.55 * _horn(note, 640, scoop=0.07, vibrato=0.008)


def brass(note: Note) -> Wave:
    players = (note._replace(hertz=note.hertz * out) for out in (0.998, 1.002))
    return np.asarray(0.25 * np.asarray(sum(_horn(each, 1600, 0.03, 0.003) for each in players)))


def kazoo(note: Note) -> Wave:
    def nasal(n: int, at: Wave) -> Wave:
        peaks = _resonance(at, 950, 250) + 0.9 * _resonance(at, 2300, 450)
        return np.asarray((0.12 + peaks) * n**-0.45)

    pitch = _pitch(note, scoop=0.1, vibrato=0.022)
    membrane = noise(note.chance, note.seconds, 2000, 6000) * sine(pitch).clip(0, 1)
    return np.asarray(
        0.55 * (_harmonics(pitch, 8000, nasal) + 0.1 * membrane) * _held(note, 0.02, 0.08)
    )


def strings(note: Note) -> Wave:
    def body(n: int, at: Wave) -> Wave:
        peaks = _resonance(at, 450, 200) + 0.7 * _resonance(at, 2400, 700)
        return np.asarray((0.4 + peaks) / n / (1 + (at / 4500) ** 4))

    bowed = note._replace(seconds=note.seconds + 0.12)
    desks = sum(_harmonics(_pitch(bowed, 0.005, 0.006) * out, 7000, body) for out in (0.997, 1.003))
    return np.asarray(0.3 * np.asarray(desks) * _held(bowed, min(0.12, note.seconds / 3), 0.4))


def toy_piano(note: Note) -> Wave:
    clack = noise(note.chance, 0.04, 300, 2500) * dying(0.04)
    rod = ring(note.hertz * note.chance.uniform(0.994, 1.006), 0.9, _ROD)
    return mix([(0, 0.9, rod), (0, 0.2, clack)])


def harp(note: Note) -> Wave:
    plucked = [(n, np.sin(n * np.pi * 0.3) / n**1.5, n**-0.7) for n in range(1, 15)]
    return ring(note.hertz, 1.9 * (262 / note.hertz) ** 0.3, plucked, attack=0.003)


def hand_bell(note: Note) -> Wave:
    return 0.5 * ring(note.hertz, 1.9, _HAND_BELL)


def tower_bell(note: Note) -> Wave:
    return 0.5 * ring(note.hertz, 3, _TOWER_BELL, attack=0.002)


def kettledrum(note: Note) -> Wave:
    mallet = noise(note.chance, 0.07, 150, 1500) * dying(0.07)
    return mix([(0, 0.5, ring(note.hertz, 1.1, _KETTLE, attack=0.003)), (0, 0.25, mallet)])


def snare(note: Note) -> Wave:
    wires = noise(note.chance, 0.25, 1200, 7500) * dying(0.25)
    return mix([(0, 0.5, ring(note.hertz, 0.14, _KETTLE)), (0, 0.25, wires)])


def cymbal(note: Note) -> Wave:
    plate = [(each, 0.02, 0.6) for each in note.chance.uniform(1, 18, 60)]
    wash = noise(note.chance, 1.8, 3000, 10000) * dying(1.8, 0.006)
    return ring(note.hertz, 1.8, plate, attack=0.004) + 0.16 * wash
