"""Ready-made characters, stock NPCs and the lists that fill a sheet at random."""

from collections.abc import Collection
from functools import cache
from random import Random

from msgspec import Struct

from game.files.places import asset
from game.files.reading import load_own_toml
from game.presentation.portraits import usual_portrait
from game.rules.ladder.actions import Add
from game.table.live import LiveTable

TALENTED = 0.2  # most people have no talent

_READY_MADE = 4


class Person(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    abilities: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()
    passions: tuple[str, ...] = ()
    resources: tuple[str, ...] = ()
    will: int | None = None  # only an NPC has its own

    def joining(self, who: str) -> Add:
        traits = self.abilities, self.talents, self.passions, self.resources
        return Add(
            who,
            self.name,
            *traits,
            npc=self.will is not None,
            will=self.will,
            portrait=usual_portrait(self.name),
        )


class LadderContent(Struct, frozen=True, forbid_unknown_fields=True):
    characters: tuple[Person, ...]
    npcs: tuple[Person, ...]
    names: tuple[str, ...]
    abilities: tuple[str, ...]
    talents: tuple[str, ...]
    passions: tuple[str, ...]
    resources: tuple[str, ...]

    def some_character(self, rng: Random, unlike: Collection[str] = ()) -> Person:
        """Three abilities, of which one may be a talent, two passions and a resource."""
        talents = int(rng.random() < TALENTED)
        return Person(
            name=rng.choice([name for name in self.names if name not in unlike] or self.names),
            abilities=tuple(rng.sample(self.abilities, 3 - talents)),
            talents=tuple(rng.sample(self.talents, talents)),
            passions=tuple(rng.sample(self.passions, 2)),
            resources=(rng.choice(self.resources),),
        )


@cache
def ladder_content() -> LadderContent:
    return load_own_toml(asset("content", "ladder.toml"), LadderContent)


def seat_ready_made(table: LiveTable) -> None:
    for person in table.stream("ready-made").sample(ladder_content().characters, _READY_MADE):
        table.act(person.joining(table.view().unused_id("character")))
