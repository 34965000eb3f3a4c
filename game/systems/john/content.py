"""Obsessions, Skills and places for John to wake up."""

from collections.abc import Collection
from functools import cache
from random import Random

from msgspec import Struct

from game.files.places import asset
from game.files.reading import load_own_toml
from game.rules.john.actions import Add
from game.rules.john.house_rules import THREE_PRICES, JohnRules
from game.rules.john.odds import SKILL_COUNTS
from game.rules.john.view import JohnView
from game.rules.vocabulary import GM
from game.table.live import LiveTable

_READY_MADE = ("Ann", "Bo", "Cy", "Dee")


class Obsession(Struct, frozen=True):
    text: str
    value: int
    tags: tuple[str, ...]


class Skill(Struct, frozen=True):
    text: str
    tags: tuple[str, ...]


def _priced_at(price: int, obsessions: Collection[Obsession]) -> list[Obsession]:
    return [each for each in obsessions if each.value == price]


class JohnContent(Struct, frozen=True):
    obsessions: tuple[Obsession, ...]
    skills: tuple[Skill, ...]
    places: tuple[str, ...]

    def some_obsession(self, rng: Random, unlike: Collection[str | None] = ()) -> Obsession:
        return rng.choice([each for each in self.obsessions if each.text not in unlike])

    def some_obsessions(
        self, rng: Random, rules: JohnRules, unlike: Collection[str | None] = ()
    ) -> tuple[Obsession, ...]:
        """As many as a Voice has: one, or one at each price."""
        if not rules.three_obsessions:
            return (self.some_obsession(rng, unlike),)
        spare = [each for each in self.obsessions if each.text not in unlike]
        return tuple(
            rng.choice(_priced_at(price, spare) or _priced_at(price, self.obsessions))
            for price in THREE_PRICES
        )

    def some_voice(self, rng: Random, view: JohnView, who: str, name: str) -> Add:
        """With no Obsession that the view shows somebody else to have."""
        taken = [text for voice in view.characters.values() for text in voice.obsessions or ()]
        dealt = self.some_obsessions(rng, view.house_rules, taken)
        skills = self.some_skills(rng, rng.choice(SKILL_COUNTS))
        return Add.of(who, name, [each.text for each in dealt], dealt[0].value, skills)

    def some_skills(self, rng: Random, count: int) -> tuple[str, ...]:
        return tuple(skill.text for skill in rng.sample(self.skills, count))


@cache
def john_content() -> JohnContent:
    return load_own_toml(asset("content", "john.toml"), JohnContent)


def seat_ready_made(table: LiveTable) -> None:
    pack, rng = john_content(), table.stream("ready-made")
    for name in _READY_MADE:
        table.act(pack.some_voice(rng, table.seen_by(GM, JohnView), name.lower(), name))
