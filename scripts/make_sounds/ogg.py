"""Ogg Vorbis, which is a tenth the size of WAV."""

from io import BytesIO

import numpy as np
import soundfile

from scripts.make_sounds.measures import seam_rank
from scripts.make_sounds.waves import RATE, Wave

CUTS = range(0, 16 * RATE, RATE // 5)


def encoded(wave: Wave) -> bytes:
    ogg = BytesIO()
    with soundfile.SoundFile(ogg, "w", RATE, 2, format="OGG", compression_level=0.65) as file:
        for start in range(0, len(wave), RATE):  # the encoder keeps a whole write on the stack
            file.write(wave[start : start + RATE])
    return ogg.getvalue()


def decoded(ogg: bytes) -> Wave:
    return np.asarray(soundfile.read(BytesIO(ogg))[0])


def encoded_loop(loop: Wave) -> bytes:
    """Vorbis bends a file's two ends apart, so the circle is cut where they still meet."""
    cuts = (encoded(np.roll(loop, cut, axis=0)) for cut in CUTS)
    return next(ogg for ogg in cuts if seam_rank(decoded(ogg)) < 0.8)
