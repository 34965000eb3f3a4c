"""Faces are a function of where a throw stands in the game, so undo cannot fish for new ones."""

from hashlib import blake2b
from random import Random

from game.rules.vocabulary import Die


def _number(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=16).digest())


def faces_for(seed: int, throw_number: int, dice: tuple[Die, ...]) -> tuple[int, ...]:
    return tuple(
        _number(seed, throw_number, place, die.size) % die.size + 1
        for place, die in enumerate(dice)
    )


def stream_for(seed: int, name: str) -> Random:
    return Random(_number(seed, "stream", name))
