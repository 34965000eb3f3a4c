"""Faces follow from the seed and from the throws made so far, so undo cannot fish for new ones."""

from hashlib import blake2b
from random import Random
from typing import NamedTuple

from msgspec import Struct

from game.rules.vocabulary import SECRET_DIE, Die

Thrower = tuple[str, str | None, bool]  # the kind of throw, whose dice, and whether in secret


class Origin(NamedTuple):
    """Where one thrower's faces come from."""

    throw: int
    places: tuple[int, ...]


def _number(*parts: object) -> int:
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=16).digest())


def _thrower(kind: str, die: Die) -> Thrower:
    return kind, die.who, die.kind == SECRET_DIE


class Throws(Struct, frozen=True):
    """Every throw has a number of its own. One that is undone is owed to whoever made it."""

    made: int = 0
    owed: tuple[tuple[Thrower, Origin], ...] = ()  # the next to be repeated comes first

    def after(self, kind: str, dice: tuple[Die, ...]) -> tuple[dict[Thrower, Origin], "Throws"]:
        places: dict[Thrower, list[int]] = {}
        for place, die in enumerate(dice):
            places.setdefault(_thrower(kind, die), []).append(place)
        repeated: dict[Thrower, Origin] = {}
        still_owed = []
        for thrower, origin in self.owed:
            if thrower in places and thrower not in repeated:
                repeated[thrower] = origin
            else:
                still_owed.append((thrower, origin))
        origins = {thrower: Origin(self.made, tuple(own)) for thrower, own in places.items()}
        is_new = len(repeated) < len(places)
        return origins | repeated, Throws(self.made + is_new, tuple(still_owed))

    def owing(self, origins: list[tuple[Thrower, Origin]]) -> "Throws":
        return Throws(self.made, (*origins, *self.owed))

    def faces(self, seed: int, kind: str, dice: tuple[Die, ...]) -> tuple[int, ...]:
        if not self.owed:
            return faces_for(seed, self.made, dice)
        origins, _ = self.after(kind, dice)
        throwers, faces = [_thrower(kind, die) for die in dice], []
        for at, (thrower, die) in enumerate(zip(throwers, dice, strict=True)):
            (throw, places), own = origins[thrower], throwers[:at].count(thrower)
            # A die that the first try lacked must not take the place of somebody else's.
            place = places[own] if own < len(places) else (thrower, own)
            faces.append(_number(seed, throw, place, die.size) % die.size + 1)
        return tuple(faces)


def faces_for(seed: int, throw_number: int, dice: tuple[Die, ...]) -> tuple[int, ...]:
    return tuple(
        _number(seed, throw_number, place, die.size) % die.size + 1
        for place, die in enumerate(dice)
    )


def stream_for(seed: int, name: str) -> Random:
    return Random(_number(seed, "stream", name))
