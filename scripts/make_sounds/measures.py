"""Loudness and true peak by ITU-R BS.1770, and clicks."""

import numpy as np
import pyloudnorm
from scipy import signal

from scripts.make_sounds.waves import RATE, Wave


def loudness(wave: Wave, *, is_loop: bool) -> float:
    """In LUFS: integrated for a loop, and otherwise of the loudest 400 ms."""
    if is_loop:
        return float(pyloudnorm.Meter(RATE).integrated_loudness(wave))
    meter = pyloudnorm.Meter(RATE, overlap=0.95)
    meter.integrated_loudness(np.pad(wave, ((0, RATE // 2), (0, 0))))
    return float(max(meter.blockwise_loudness))


def true_peak(wave: Wave) -> float:
    """In dB, between the samples too."""
    return float(20 * np.log10(np.abs(signal.resample_poly(wave, 4, 1, axis=0)).max()))


def seam_rank(loop: Wave) -> float:
    """A click is a burst of treble. This is the share of the loop with less than its seam has."""
    treble = signal.butter(4, 6000, "highpass", fs=RATE, output="sos")
    window = RATE // 100
    joined = signal.sosfilt(treble, np.roll(loop, RATE + window // 2, axis=0), axis=0)
    bursts = np.abs(joined).reshape(-1, window * 2).max(axis=1)
    seam = bursts[RATE // window] - 2 / 32768  # rounding to 16 bits is no click
    return float(np.mean(bursts < seam))
