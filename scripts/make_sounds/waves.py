"""Noise, filters, ringing, mixing and a room. A wave is mono, or has a column for each ear."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.random import Generator, default_rng
from numpy.typing import NDArray
from scipy import signal

RATE = 44100

Wave = NDArray[np.floating]
# Each way that a struck thing rings: (multiple of its pitch, level, share of its ringing time).
Modes = Sequence[tuple[float, float, float]]


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def curve(seconds: float, *points: tuple[float, float]) -> Wave:
    """Straight lines through (share of the time, value)."""
    shares, values = zip(*points, strict=True)
    return np.asarray(np.interp(times(seconds) / seconds, shares, values))


def dying(seconds: float, attack: float = 0.001) -> Wave:
    """Falls by 60 dB."""
    t = times(seconds)
    return np.asarray(np.minimum(1, t / attack) * 1000 ** (-t / seconds) * (1 - (t / seconds) ** 8))


def sine(hertz: Wave) -> Wave:
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)


def band(wave: Wave, low: float, high: float) -> Wave:
    sections = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    return np.asarray(signal.sosfilt(sections, wave, axis=0))


def noise(chance: Generator, seconds: float, low: float, high: float) -> Wave:
    wave = band(chance.standard_normal(round(seconds * RATE)), low, high)
    return np.asarray(wave / wave.std())


def ring(hertz: float, seconds: float, modes: Modes, attack: float = 0.001) -> Wave:
    wave = np.zeros_like(times(seconds))
    for multiple, level, share in modes:
        if hertz * multiple < 16000:
            t = times(seconds * share)
            partial = np.sin(2 * np.pi * hertz * multiple * t) * dying(seconds * share, attack)
            wave[: len(t)] += level * partial
    return wave


def placed(wave: Wave, side: float = 0) -> Wave:
    """In stereo, from −1 on the left to 1 on the right."""
    angle = (side + 1) * np.pi / 4
    return wave if wave.ndim == 2 else np.outer(wave, (np.cos(angle), np.sin(angle)))


def mix(parts: Iterable[tuple[float, float, Wave]]) -> Wave:
    """Adds up (start in seconds, level, wave), in stereo."""
    laid = [(round(start * RATE), level * placed(wave)) for start, level, wave in parts]
    total = np.zeros((max(start + len(wave) for start, wave in laid), 2))
    for start, wave in laid:
        total[start : start + len(wave)] += wave
    return total


def in_room(wave: Wave, seconds: float, wet: float) -> Wave:
    """Reverberation, in which the treble dies first."""
    chance, ears = default_rng(0), []
    for ear in placed(wave).T:
        tail = noise(chance, seconds, 150, 2500) * dying(seconds, 0.02)
        treble = noise(chance, seconds / 2, 2500, 8000) * dying(seconds / 2, 0.012)
        tail[: len(treble)] += treble
        tail *= wet / np.linalg.norm(tail) / 2
        tail[0] = 1
        ears.append(signal.fftconvolve(ear, tail))
    return np.column_stack(ears)
