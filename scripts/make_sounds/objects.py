"""Things on the table: dice, coins, paper, wood and cloth."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.random import Generator

from game.ui.toolkit.dice.motion import LANDINGS, THROW_SECONDS
from scripts.make_sounds.waves import (
    Modes,
    Wave,
    curve,
    dying,
    in_room,
    mix,
    noise,
    placed,
    ring,
)

_WOOD: Modes = ((1, 1, 1), (1.58, 0.7, 0.8), (2.57, 0.6, 0.6), (3.9, 0.4, 0.4), (5.7, 0.25, 0.3))
_RESIN: Modes = ((1, 1, 1), (1.37, 0.8, 0.8), (1.93, 0.6, 0.6), (2.71, 0.35, 0.5))
_DISC: Modes = ((1, 1, 1), (1.006, 0.6, 1), (1.73, 0.6, 0.7), (2.33, 0.5, 0.6), (3.91, 0.2, 0.3))


def _struck(chance: Generator, hertz: float, seconds: float, modes: Modes) -> Wave:
    """No two blows fall on the same spot, so each brings out different modes."""
    uneven = [(m * chance.uniform(0.98, 1.02), v * chance.uniform(0.5, 1), s) for m, v, s in modes]
    return ring(hertz, seconds, uneven, attack=0.0004)


def knock(chance: Generator, hertz: float, seconds: float = 0.12) -> Wave:
    contact = noise(chance, 0.02, 900, 5000) * dying(0.02)
    return mix([(0, 1, _struck(chance, hertz, seconds, _WOOD)), (0, 0.25, contact)])


def _rustle(chance: Generator, seconds: float, low: float, high: float, crest: float) -> Wave:
    """Fibres catch and let go, so the hiss is grainy."""
    grain = 1 + 0.45 * noise(chance, seconds, 25, 220).clip(-2, 2)
    swell = curve(seconds, (0, 0), (crest, 1), (1, 0)) ** 2
    return np.asarray(noise(chance, seconds, low, high) * grain * swell)


def _one_die(chance: Generator, spread: float) -> Iterator[tuple[float, float, Wave]]:
    """The felt dulls each bounce, and the tray's wooden floor rings under it."""
    pitch, side = chance.uniform(1700, 2700), chance.uniform(-0.6, 0.6)
    lateness = 1 + chance.uniform(-spread, spread)  # as each die on the screen has its own pace
    for bounce, landing in enumerate(LANDINGS):
        start, force = landing**lateness * THROW_SECONDS, 0.7**bounce
        floor = _struck(chance, chance.uniform(300, 380), 0.1, _WOOD)
        yield start, 0.35 * force, placed(floor, side / 2)
        for share in (1, 0.55, 0.3):  # a corner touches, then an edge, then a face
            body = _struck(chance, pitch * chance.uniform(0.93, 1.07), 0.035, _RESIN)
            felt = noise(chance, 0.03, 400, 2200) * dying(0.03)
            yield start, 0.55 * force * share, placed(body, side)
            yield start, 0.3 * force * share, placed(felt, side)
            start += chance.uniform(0.018, 0.036)
    for rock, moment in enumerate((0.9, 0.945, 0.975)):
        tick = _struck(chance, pitch * 0.8, 0.025, _RESIN)
        yield moment**lateness * THROW_SECONDS, 0.1 * 0.7**rock, placed(tick, side)


def dice(count: int, chance: Generator) -> Wave:
    spread = 0.12 * (1 - 1 / count)
    parts = [part for _ in range(count) for part in _one_die(chance, spread)]
    for _ in range(3 * (count - 1)):  # dice that meet each other
        clack = _struck(chance, chance.uniform(2800, 4300), 0.03, _RESIN)
        start = chance.uniform(0.25, 0.85)
        parts.append((start, 0.7 * (1 - start), placed(clack, chance.uniform(-0.7, 0.7))))
    rolling = _rustle(chance, 0.7, 250, 1400, crest=0.4)
    return in_room(mix([*parts, (0.23, 0.025 * count**0.5, rolling)]), 0.3, 0.35)


def _coin(chance: Generator) -> Wave:
    parts, start = [(0.0, 0.5, knock(chance, 420, 0.06))], 0.0
    for bounce in range(4):
        clink = _struck(chance, chance.uniform(2500, 3400), 0.4, _DISC)
        parts.append((start, 0.62**bounce, clink))
        start += chance.uniform(0.05, 0.08) * 0.75**bounce
    return mix(parts)


def _card(chance: Generator) -> Wave:
    slide = chance.uniform(0.09, 0.14)
    snap = noise(chance, 0.07, 500, chance.uniform(3000, 5000)) * dying(0.07)
    draw = _rustle(chance, slide + 0.02, 1500, 6500, crest=0.8)
    return mix([(0, 0.4, draw), (slide, 1, snap), (slide, 0.6, knock(chance, 170, 0.06))])


def _seal(chance: Generator) -> Wave:
    """A slip goes into an envelope, the flap is folded, and a stamp comes down."""
    stamp = chance.uniform(0.27, 0.32)
    return mix(
        [
            (0, 0.16, _rustle(chance, 0.17, 1800, 7000, crest=0.6)),
            (0.15, 0.25, _rustle(chance, 0.08, 600, 3000, crest=0.3)),
            (stamp, 1, knock(chance, chance.uniform(210, 250), 0.2)),
        ]
    )


def _token(chance: Generator) -> Wave:
    slide = chance.uniform(0.24, 0.3)
    scrape = _rustle(chance, slide + 0.03, 300, 1500, crest=0.7)
    rim = _struck(chance, chance.uniform(1150, 1400), 0.25, _DISC)
    return mix([(0, 0.16, scrape), (slide, 1, knock(chance, 240, 0.16)), (slide, 0.2, rim)])


def _step(chance: Generator) -> Wave:
    pitch, toe = chance.uniform(430, 560), chance.uniform(0.03, 0.05)
    return mix([(0, 1, knock(chance, pitch)), (toe, 0.5, knock(chance, pitch * 1.15))])


def _curtain(chance: Generator) -> Wave:
    cloth = _rustle(chance, 0.55, 180, 1300, crest=chance.uniform(0.3, 0.45))
    hem = _rustle(chance, 0.35, 1500, 4500, crest=0.3)
    hoops = [
        (start, 0.2, _struck(chance, chance.uniform(1500, 2300), 0.04, _WOOD))
        for start in chance.uniform(0.04, 0.3, 6)
    ]
    return mix([(0, 1, cloth), (0, 0.18, hem), *hoops])


def _climb(chance: Generator, semitones: int) -> Wave:
    """Hand over hand on wooden rungs, each higher or lower than the last."""
    pitches = 392 * 2 ** ((np.arange(4) - 1.5) * semitones / 12)
    pace = chance.uniform(0.11, 0.14)
    return mix((rung * pace, 1, knock(chance, pitch, 0.18)) for rung, pitch in enumerate(pitches))


def _refuse(chance: Generator) -> Wave:
    return mix((start, 1, knock(chance, chance.uniform(240, 260), 0.17)) for start in (0, 0.12))


def click(chance: Generator) -> Wave:
    return in_room(knock(chance, chance.uniform(1150, 1400), 0.05), 0.2, 0.25)


def _on_the_table(make: Callable[[Generator], Wave]) -> Callable[[Generator], Wave]:
    return lambda chance: in_room(make(chance), 0.3, 0.35)


DICE = {"dice-one": 1, "dice-few": 2, "dice-handful": 6, "dice-many": 18}
IMPACTS = {
    "card": _on_the_table(_card),
    "coin": _on_the_table(_coin),
    "seal": _on_the_table(_seal),
    "token": _on_the_table(_token),
    "step": _on_the_table(_step),
    "curtain": _on_the_table(_curtain),
    "climb-up": _on_the_table(lambda chance: _climb(chance, 3)),
    "climb-down": _on_the_table(lambda chance: _climb(chance, -3)),
    "refuse": _on_the_table(_refuse),
}
