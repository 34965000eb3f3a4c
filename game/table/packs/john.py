"""Obsessions, Skills and places for John to wake up."""

from collections.abc import Collection
from functools import cache
from random import Random

from msgspec import Struct

from game.files.places import asset
from game.files.reading import load_toml


class Obsession(Struct, frozen=True):
    text: str
    value: int
    tags: tuple[str, ...]


class Skill(Struct, frozen=True):
    text: str
    tags: tuple[str, ...]


class JohnPack(Struct, frozen=True):
    obsessions: tuple[Obsession, ...]
    skills: tuple[Skill, ...]
    places: tuple[str, ...]

    def some_obsession(self, rng: Random, unlike: Collection[str | None] = ()) -> Obsession:
        return rng.choice([each for each in self.obsessions if each.text not in unlike])

    def some_skills(self, rng: Random, count: int) -> tuple[str, ...]:
        return tuple(skill.text for skill in rng.sample(self.skills, count))


@cache
def john_pack() -> JohnPack:
    return load_toml(asset("packs", "john.toml"), JohnPack)
