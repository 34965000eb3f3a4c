"""Synthesise the game's sounds. Run `python scripts/make_sounds.py` to rewrite assets/sounds."""

import math
import random
import struct
import wave
from collections.abc import Sequence
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
THROW_SECONDS = 0.9
LANDINGS = (0.22, 0.50, 0.70, 0.82)  # as in game/ui/dice/motion.py

Samples = list[float]
# Each way that a struck thing rings: (multiple of its pitch, loudness).
Timbre = Sequence[tuple[float, float]]
WOOD: Timbre = ((1, 1), (2.57, 0.45), (4.2, 0.2))
METAL: Timbre = ((1, 1), (1.59, 0.7), (2.31, 0.5), (2.92, 0.3))
BELL: Timbre = ((1, 1), (2, 0.4), (2.76, 0.25), (5.4, 0.08))
MARIMBA: Timbre = ((1, 1), (2, 0.12), (4, 0.22))


def times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def pitch(semitones: int) -> float:
    """The frequency of the note this far above middle C."""
    return 261.63 * math.pow(2, semitones / 12)


def strike(hertz: float, seconds: float, timbre: Timbre) -> Samples:
    """A struck object that dies away in `seconds`, its higher modes first."""
    return [
        min(1, t / 0.0015)
        * (1 - t / seconds)
        * sum(
            level * math.sin(math.tau * hertz * mode * t) * math.exp(-4 * t * mode**0.6 / seconds)
            for mode, level in timbre
        )
        for t in times(seconds)
    ]


def rustle(seconds: float, start: float, end: float, crest: float = 0.5) -> Samples:
    """Noise whose pitch glides from `start` to `end` hertz, loudest `crest` of the way through."""
    chance = random.Random(f"{seconds} {start} {end}")
    low = band = soft = 0.0
    samples = []
    for t in times(seconds):
        part = t / seconds
        tuning = 2 * math.sin(math.pi * (start + (end - start) * part) / RATE)
        low += tuning * band
        band += tuning * (chance.random() * 2 - 1 - low - 0.9 * band)
        soft += min(1, tuning) * (band - soft)
        swell = part / crest if part < crest else (1 - part) / (1 - crest)
        samples.append(soft * swell**2)
    return scaled(samples, 1)


def horn(hertz: float, seconds: float) -> Samples:
    """A soft brass note, which brightens as it swells."""
    samples = []
    for t in times(seconds):
        swell = min(1, t / 0.03, (seconds - t) / (seconds * 0.5))
        phase = math.tau * hertz * t + 0.5 * min(1, t) * math.sin(math.tau * 5.5 * t)
        samples.append(sum(math.sin(phase * n) * (0.7 * swell) ** n / n**0.5 for n in range(1, 8)))
    return samples


def knock(hertz: float, seconds: float) -> Samples:
    """Something hard landing on the padded table."""
    return mix(
        (0, 1, strike(hertz, seconds, WOOD)),
        (0, 0.7, strike(150, seconds * 1.4, WOOD)),
        (0, 0.6, rustle(0.025, 2600, 1200, crest=0.06)),
    )


def scaled(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [sample * gain for sample in samples]


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Add up parts, each given as (start in seconds, loudness, samples)."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, level, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            total[index] += level * sample
    return total


def dice() -> Samples:
    parts = [(0.2, 0.14, rustle(0.7, 900, 400, crest=0.3))]
    for bounce, landing in enumerate(LANDINGS):
        start, level = landing * THROW_SECONDS, 0.66**bounce
        # A corner touches first, then an edge and a face.
        for delay, share, hertz in ((0, 1, 820), (0.028, 0.5, 1130), (0.061, 0.28, 960)):
            parts.append((start + delay, level * share, knock(hertz + 70 * bounce, 0.04)))
    return mix(*parts)


def coin() -> Samples:
    clinks = ((0, 1, 2640), (0.06, 0.7, 3130), (0.105, 0.4, 2870))
    return mix(*((start, level, strike(hertz, 0.25, METAL)) for start, level, hertz in clinks))


def marimba(notes: Sequence[int], gap: float, ring: float) -> Samples:
    return mix(*((i * gap, 1, strike(pitch(note), ring, MARIMBA)) for i, note in enumerate(notes)))


def fanfare() -> Samples:
    call = [(0.13 * i, 1.0, horn(pitch(note), 0.15)) for i, note in enumerate((7, 7, 7))]
    answer = [(0.39, 1.0, horn(pitch(12), 0.3)), (0.66, 1.0, horn(pitch(14), 0.16))]
    chord = [(0.8, 0.55, horn(pitch(note), 1.0)) for note in (0, 7, 12, 16)]
    return mix(*call, *answer, *chord, (0.8, 0.3, strike(pitch(24), 1.0, BELL)))


def sounds() -> dict[str, Samples]:
    """Every sound by name. Those heard most often are the quietest."""
    token = mix((0, 0.5, rustle(0.5, 350, 800, crest=0.6)), (0.44, 1, knock(240, 0.16)))
    card = mix((0, 0.6, rustle(0.13, 1500, 3400, 0.8)), (0.12, 1, rustle(0.06, 2600, 900, 0.08)))
    seal = mix((0, 0.5, rustle(0.12, 2400, 1400)), (0.11, 1, knock(330, 0.12)))
    chime = mix((0, 1, strike(pitch(19), 1.1, BELL)), (0.3, 1, strike(pitch(16), 1.2, BELL)))
    return {
        "dice": scaled(dice(), 0.45),
        "token": scaled(token, 0.4),
        "coin": scaled(coin(), 0.22),
        "card": scaled(card, 0.22),
        "curtain": scaled(rustle(0.5, 1500, 450, crest=0.35), 0.18),
        "seal": scaled(seal, 0.36),
        "click": scaled(strike(1400, 0.035, WOOD), 0.14),
        "success": scaled(marimba((12, 16, 19, 24), gap=0.07, ring=0.5), 0.3),
        "failure": scaled(marimba((3, 2, -3), gap=0.13, ring=0.45), 0.28),
        "step": scaled(knock(560, 0.08), 0.3),
        "chime": scaled(chime, 0.3),
        "fanfare": scaled(fanfare(), 0.36),
        "refuse": scaled(marimba((-3, -3), gap=0.1, ring=0.13), 0.22),
    }


def write(path: Path, samples: Samples) -> None:
    """Save as 16-bit mono, fading both ends to silence so that neither clicks."""
    last = len(samples) - 1
    levels = [
        round(32767 * sample * min(1, index / (0.002 * RATE), (last - index) / (0.01 * RATE)))
        for index, sample in enumerate(samples)
    ]
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, len(levels), "NONE", ""))
        file.writeframes(struct.pack(f"{len(levels)}h", *levels))


def main(folder: Path = FOLDER) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds().items():
        write(folder / f"{name}.wav", samples)


if __name__ == "__main__":
    main()
