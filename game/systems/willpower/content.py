"""Worlds for Willpower, each with a party and stock NPCs."""

from collections.abc import Collection, Sequence
from functools import cache
from itertools import combinations
from random import Random

from msgspec import Struct

from game.files.places import asset
from game.files.reading import load_own_toml
from game.presentation.places import places
from game.presentation.portraits import usual_portrait
from game.rules.willpower.actions import Add, SetWorld
from game.rules.willpower.beliefs import STARTING_BELIEFS, Belief
from game.rules.willpower.grid import SPEED
from game.table.live import LiveTable

EPIC_WILL = 10
_ANY_WORLD = "forest"


class Person(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    about: str
    beliefs: tuple[str, ...]
    general: tuple[str, ...] = ()
    will: int | None = None
    speed: int = SPEED

    @property
    def sheet_beliefs(self) -> tuple[Belief, ...]:
        return (*map(Belief, self.beliefs), *(Belief(text, general=True) for text in self.general))

    def joining(self, who: str, *, npc: bool = False, hidden: bool = False) -> Add:
        sheet = self.sheet_beliefs, npc, self.will, hidden, self.speed
        return Add(who, self.name, *sheet, portrait=usual_portrait(self.name))


class Setting(Struct, frozen=True, forbid_unknown_fields=True):
    genre: str
    name: str
    text: str
    party: tuple[Person, ...]
    npcs: tuple[Person, ...]
    place: str = _ANY_WORLD

    @property
    def world(self) -> SetWorld:
        return SetWorld(self.name, self.text)


class WillpowerContent(Struct, frozen=True, forbid_unknown_fields=True):
    names: tuple[str, ...]
    beliefs: tuple[str, ...]  # at home in any world
    settings: tuple[Setting, ...]

    def some_name(self, rng: Random, unlike: Collection[str]) -> str:
        return rng.choice([name for name in self.names if name not in unlike] or self.names)

    def some_beliefs(
        self, rng: Random, setting: Setting, unlike: Sequence[Collection[str]]
    ) -> tuple[Belief, ...]:
        """Ones that are on none of those sheets, or once they run out, a mixture that is not."""
        local = (belief for person in setting.party for belief in person.sheet_beliefs)
        pool, sheets = [*local, *map(Belief, self.beliefs)], list(map(set, unlike))
        pool.sort(key=lambda belief: (sum(belief.text in each for each in sheets), rng.random()))
        mixtures = combinations(pool, STARTING_BELIEFS)
        return next(mix for mix in mixtures if {belief.text for belief in mix} not in sheets)

    def place_of(self, world: str) -> str:
        setting = self.setting_named(world)
        return setting.place if setting and setting.place in places() else _ANY_WORLD

    def setting_named(self, name: str) -> Setting | None:
        return next((setting for setting in self.settings if setting.name == name), None)


@cache
def willpower_content() -> WillpowerContent:
    return load_own_toml(asset("content", "willpower.toml"), WillpowerContent)


def seat_ready_made(table: LiveTable) -> None:
    setting = willpower_content().settings[0]
    table.act(setting.world)
    for number, person in enumerate(setting.party, 1):
        table.act(person.joining(f"player{number}"))
