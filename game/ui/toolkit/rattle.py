"""Moves a recorded rattle's bounces to where they fall at another animation speed."""

from array import array
from itertools import pairwise

import pygame

from game.ui.toolkit.dice.motion import LANDINGS, THROW_SECONDS

_LEAD_SECONDS = 0.03  # some of a handful land early
_FADE_FRAMES = 256


def _faded(piece: "array[int]", channels: int) -> "array[int]":
    """A cut through a sound would click."""
    length = min(_FADE_FRAMES * channels, len(piece) // 2)
    for at in range(length):
        piece[at] = piece[at] * at // length
        piece[-1 - at] = piece[-1 - at] * at // length
    return piece


def retimed(rattle: pygame.Sound, speed: float | None) -> pygame.Sound:
    """Each bounce keeps its pitch. With no `speed` the dice land at once, in one bounce."""
    mixer = pygame.mixer.get_init()
    assert mixer
    rate, _, channels = mixer
    samples, made = array("h", rattle.get_raw()), array("h")

    def cuts(pace: float) -> list[int]:
        moments = (landing * THROW_SECONDS / pace - _LEAD_SECONDS for landing in LANDINGS)
        return [round(moment * rate) * channels for moment in moments]

    bounces = [samples[start:end] for start, end in pairwise([*cuts(1), len(samples)])]
    starts = cuts(speed) if speed else [0]
    for bounce, start, end in zip(bounces, starts, [*starts[1:], None], strict=False):
        made.extend([0] * (start - len(made)))
        made.extend(_faded(bounce[: end and end - start], channels))
    return pygame.mixer.Sound(buffer=made.tobytes())
