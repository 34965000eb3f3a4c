"""A pack's heroes and NPCs, and what their traits fit."""

from collections.abc import Collection
from typing import Annotated, Literal, get_args

from msgspec import Meta

from game.story.adventures.parts import Name, Part, Phrase, Prose, Words

Approach = Literal["violence", "persuasion"]
TraitKind = Literal["abilities", "passions", "beliefs"]
TRAIT_KINDS: tuple[TraitKind, ...] = get_args(TraitKind)
PARTY_SIZE = 4  # the ready-made heroes in a party's pack, and the most who can play it
HERO = "{hero}"  # in a party's prose, the name of whoever is in the spotlight


class Trait(Part, frozen=True, kw_only=True):
    """A Skill, ability, passion, belief or Obsession."""

    text: Phrase
    tags: Words = ()
    id: str = ""
    against: Words = ()
    talent: bool = False
    general: bool = False
    value: Annotated[int, Meta(ge=1, le=3)] = 1

    def fits(self, tags: Collection[str]) -> bool:
        return any(tag in tags for tag in self.tags)


Traits = Annotated[tuple[Trait, ...], Meta(max_length=6)]


class Person(Part, frozen=True, kw_only=True):
    name: Name
    about: Prose = ""
    will: Annotated[int, Meta(ge=1, le=30)] | None = None
    abilities: Traits = ()
    passions: Traits = ()
    beliefs: Traits = ()
    resources: tuple[Name, ...] = ()
    approach: Approach | None = None
    taunts: tuple[Phrase, ...] = ()
    portrait: Annotated[str, Meta(max_length=500)] = ""

    def traits(self, kind: TraitKind) -> tuple[Trait, ...]:
        found: tuple[Trait, ...] = getattr(self, kind)
        return found


class Fit(Part, frozen=True, kw_only=True):
    """A tag in plain words, for somebody who brings a character of their own."""

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    words: Words = ()  # a trait with a word that begins so is suggested for it


def belief_fact(belief: Trait) -> str:
    return f"believes {belief.id}"
