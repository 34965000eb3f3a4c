"""Which of a pack's labels somebody's own traits may take, and which they probably should."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.errors import require
from game.rules.wording import counted
from game.story.adventures.format import Adventure
from game.story.adventures.people import TRAIT_KINDS, Fit, Trait, TraitKind

_SHORTEST_STEM = 5  # of the words in a label's own name, so that "and" suggests nothing


def _tags(traits: Iterable[Trait]) -> list[str]:
    return [tag for trait in traits for tag in trait.tags]


def _suits(fit: Fit, text: str) -> bool:
    named = (word[:_SHORTEST_STEM] for word in re.findall(rf"\w{{{_SHORTEST_STEM},}}", fit.name))
    stems = "|".join(re.escape(stem.casefold()) for stem in (*fit.words, *named))
    return bool(stems and re.search(rf"(?<!\w)({stems})", text.casefold()))


class Allowance(NamedTuple):
    """For one kind of trait: no more than the best-off ready-made hero has."""

    kind: TraitKind
    fits: dict[str, Fit]
    labels: int
    repeats: int  # traits with the same label
    talents: int
    usual: int  # traits

    def suggested(self, traits: Sequence[Trait]) -> tuple[Trait, ...]:
        """Each trait gets one label before any gets a second."""
        wishes = [[tag for tag, fit in self.fits.items() if _suits(fit, t.text)] for t in traits]
        given: list[list[str]] = [[] for _ in traits]
        taken: Counter[str] = Counter()
        for _ in range(self.labels):
            for own, wished in zip(given, wishes, strict=True):
                tag = next((t for t in wished if t not in own and taken[t] < self.repeats), None)
                if tag and taken.total() < self.labels:
                    own.append(tag)
                    taken[tag] += 1
        talents = [trait for trait in traits if trait.talent][: self.talents]
        return tuple(
            replace(trait, tags=tuple(own), talent=trait in talents)
            for trait, own in zip(traits, given, strict=True)
        )

    def check(self, traits: Sequence[Trait]) -> None:
        taken, most = Counter(_tags(traits)), counted(self.labels, "label")
        too_many = f"Your {self.kind} can have {most} in all, and have {taken.total()}."
        require(taken.total() <= self.labels, too_many)
        for tag, times in taken.items():
            name = self.fits[tag].name
            require(
                times <= self.repeats, f"“{name}” can go on {self.repeats} of your {self.kind}."
            )


def allowances(adventure: Adventure) -> list[Allowance]:
    heroes, found = adventure.heroes, []
    used = {
        kind: {tag for hero in heroes for tag in _tags(hero.traits(kind))} for kind in TRAIT_KINDS
    }
    unused = adventure.fits.keys() - set().union(*used.values())
    for kind in TRAIT_KINDS:
        sheets = [hero.traits(kind) for hero in heroes]
        if any(sheets):
            repeats = (times for each in sheets for times in Counter(_tags(each)).values())
            found.append(
                Allowance(
                    kind,
                    {tag: fit for tag, fit in adventure.fits.items() if tag in used[kind] | unused},
                    labels=max(len(_tags(each)) for each in sheets),
                    repeats=max(repeats, default=1),
                    talents=max(sum(trait.talent for trait in each) for each in sheets),
                    usual=max(map(len, sheets)),
                )
            )
    return found
