"""Obsessions, Skills and places for John to wake up."""

from collections.abc import Collection
from functools import cache
from random import Random

from msgspec import Struct

from game.files.places import asset
from game.files.reading import load_toml
from game.rules.john.actions import Add
from game.table.live import LiveTable

_READY_MADE = ("Ann", "Bo", "Cy", "Dee")


class Obsession(Struct, frozen=True):
    text: str
    value: int
    tags: tuple[str, ...]


class Skill(Struct, frozen=True):
    text: str
    tags: tuple[str, ...]


class JohnContent(Struct, frozen=True):
    obsessions: tuple[Obsession, ...]
    skills: tuple[Skill, ...]
    places: tuple[str, ...]

    def some_obsession(self, rng: Random, unlike: Collection[str | None] = ()) -> Obsession:
        return rng.choice([each for each in self.obsessions if each.text not in unlike])

    def some_skills(self, rng: Random, count: int) -> tuple[str, ...]:
        return tuple(skill.text for skill in rng.sample(self.skills, count))


@cache
def john_content() -> JohnContent:
    return load_toml(asset("content", "john.toml"), JohnContent)


def seat_ready_made(table: LiveTable) -> None:
    pack, rng = john_content(), table.stream("ready-made")
    obsessions = rng.sample(pack.obsessions, len(_READY_MADE))
    for name, obsession in zip(_READY_MADE, obsessions, strict=True):
        skills = pack.some_skills(rng, rng.choice((2, 3)))
        table.act(Add(name.lower(), name, obsession.text, obsession.value, skills))
