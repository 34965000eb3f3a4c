"""Deals the Voices' sheets, and the day's scenes to suit them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property, partial
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.rules.john.house_rules import THREE_PRICES
from game.rules.john.odds import SKILL_COUNTS
from game.story.adventures.format import Adventure, Scene
from game.story.adventures.people import Trait

CHANCES_EACH = 3
PRICES = (1, 2, 3)
# A dearer Obsession pays more for each chance, so it comes with less to take them with.
SERVING_SKILLS = {1: (2,), 2: (0, 0, 0, 1), 3: (0,)}
SKILL_COUNTS_BY_PRICE = {1: (2, 2, 3), 2: (2,), 3: (2, 2, 3)}
APPETITE = 2.6  # in points: how far above the average a Voice is still dealt chances
SHUFFLED_TOGETHER = 4
ALIKE = 0.5  # the share of one Obsession's choices that another also has


class Sheet(Struct, frozen=True, array_like=True):
    """Places in the adventure's lists."""

    obsession: int  # the day is dealt to suit this one
    skills: tuple[int, ...]

    def wants(self, adventure: Adventure, others: Sequence[int]) -> list[Trait]:
        """Its Obsessions. Three are worth 1, 2 and 3, whatever the pack has to offer."""
        held = [adventure.obsessions[at] for at in (self.obsession, *others)]
        if not others:
            return held
        in_order = zip(sorted(held, key=lambda each: each.value), THREE_PRICES, strict=True)
        return [replace(each, value=price) for each, price in in_order]


def safe_deeds(scene: Scene) -> set[str]:
    """Those that need no earlier event and no risk of death."""
    safe = (choice for choice in scene.choices if not (choice.when or choice.lethal))
    return {deed for choice in safe for deed in choice.deeds}


def offers(scene: Scene, obsession: Trait) -> bool:
    return obsession.fits(safe_deeds(scene))


def deck(adventure: Adventure) -> list[str]:
    """The scenes that can be drawn whatever has happened."""
    return [name for name, scene in adventure.scenes.items() if scene.drawn and not scene.when]


def playable_obsessions(adventure: Adventure) -> list[Trait]:
    scenes_with: dict[str, set[str]] = defaultdict(set)
    for name in deck(adventure):
        for deed in safe_deeds(adventure.scenes[name]):
            if len(scenes_with[deed]) < CHANCES_EACH:
                scenes_with[deed].add(name)
    return [
        obsession
        for obsession in adventure.obsessions
        if len({name for tag in obsession.tags for name in scenes_with[tag]}) >= CHANCES_EACH
    ]


class Dealer:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.deck = deck(adventure)
        self.playable = [adventure.obsessions.index(o) for o in playable_obsessions(adventure)]
        self.scenes_for = {
            at: [n for n in self.deck if offers(adventure.scenes[n], adventure.obsessions[at])]
            for at in self.playable
        }
        choices = list(adventure.every_choice())
        self._served_by = [
            {at for at, choice in enumerate(choices) if obsession.fits(choice.deeds)}
            for obsession in adventure.obsessions
        ]

    def unlike(self, taken: Sequence[int], count: int, rng: Random) -> list[int]:
        """More Obsessions, as far as can be helped not served by the same choices."""
        pool = [at for at in self.playable if at not in taken]
        rng.shuffle(pool)
        found: list[int] = []
        while pool and len(found) < count:
            others = (*taken, *found)
            apart = (at for at in pool if not any(self._alike(at, other) for other in others))
            found.append(next(apart, pool[0]))
            pool.remove(found[-1])
        return found

    def _alike(self, one: int, other: int) -> bool:
        first, second = self._served_by[one], self._served_by[other]
        return len(first & second) >= ALIKE * min(len(first), len(second))

    def covers(self, broad: int, narrow: int) -> bool:
        """Whether whatever completes one Obsession also completes the other."""
        return broad == narrow or set() < self._served_by[narrow] <= self._served_by[broad]

    @cached_property
    def kinds(self) -> list[int]:
        """The broadest Obsessions: eating, and not also eating the last piece."""
        found: list[int] = []
        for at in sorted(range(len(self._served_by)), key=lambda at: -len(self._served_by[at])):
            if not any(self.covers(broad, at) for broad in found):
                found.append(at)
        return sorted(found)

    def sheets(self, count: int, rng: Random) -> list[Sheet]:
        return [Sheet(at, self._skills(at, rng)) for at in self.unlike((), count, rng)]

    def others(self, sheets: Sequence[Sheet], rng: Random) -> dict[Sheet, tuple[int, ...]]:
        """Two more Obsessions each, at the other prices and unshared if the pack allows."""
        taken, obsessions = {sheet.obsession for sheet in sheets}, self.adventure.obsessions
        pool, filled = rng.sample(self.playable, len(self.playable)), {}
        for sheet in sheets:
            held = [sheet.obsession]
            for price in THREE_PRICES:
                if price != obsessions[sheet.obsession].value:
                    ranks = {
                        at: (at in held, at in taken, abs(obsessions[at].value - price))
                        for at in pool
                    }
                    held.append(min(pool, key=ranks.__getitem__))
                    taken.add(held[-1])
            filled[sheet] = tuple(held[1:])
        return filled

    def _skills(self, obsession: int, rng: Random) -> tuple[int, ...]:
        """As a player would: one Skill picked to serve the Obsession, the rest for fun."""
        adventure = self.adventure
        scene = adventure.scenes[rng.choice(self.scenes_for[obsession])]
        wanted: Trait = adventure.obsessions[obsession]
        tags = [tag for choice in scene.choices if wanted.fits(choice.deeds) for tag in choice.tags]
        skills = list(range(len(adventure.skills)))
        rng.shuffle(skills)
        picked = [next((at for at in skills if adventure.skills[at].fits(tags)), skills[0])]
        for _ in range(rng.choice(SKILL_COUNTS) - 1):
            covered = [tag for at in picked for tag in adventure.skills[at].tags]
            rest = [at for at in skills if at not in picked]
            picked.append(
                next((at for at in rest if not adventure.skills[at].fits(covered)), rest[0])
            )
        return tuple(picked)

    def priced(self, taken: Sequence[int], prices: Sequence[int], rng: Random) -> list[Sheet]:
        """A sheet at each price, as far as the pack allows; a small one repeats itself."""
        pool, dealt = rng.sample(self.playable, len(self.playable)), list(taken)
        for price in prices:
            dealt.append(min(pool, key=partial(self._misfit, price, tuple(dealt))))
        return [Sheet(at, self._skills_at_its_price(at, rng)) for at in dealt[len(taken) :]]

    def _misfit(self, price: int, dealt: Sequence[int], at: int) -> tuple[int, bool, bool]:
        is_other_price = self.adventure.obsessions[at].value != price
        is_alike = is_other_price or any(self._alike(at, other) for other in dealt)
        return dealt.count(at), is_other_price, is_alike

    def _skills_at_its_price(self, obsession: int, rng: Random) -> tuple[int, ...]:
        wanted, skills = self.adventure.obsessions[obsession], self.adventure.skills
        count = rng.choice(SKILL_COUNTS_BY_PRICE[wanted.value])
        open_to_it = [each for each in self.adventure.every_choice() if wanted.fits(each.deeds)]
        pool, picked = rng.sample(range(len(skills)), len(skills)), list[int]()
        chances = SERVING_SKILLS[wanted.value]
        serving = chances[pool[0] % len(chances)]  # by a cut of the shuffled Skills
        for number in range(count):
            uses = {at: sum(skills[at].fits(each.tags) for each in open_to_it) for at in pool}
            picked.append((max if number < serving else min)(pool, key=uses.__getitem__))
            pool.remove(picked[-1])
            open_to_it = [each for each in open_to_it if not skills[picked[-1]].fits(each.tags)]
        return tuple(picked)

    def places(
        self, obsessions: Collection[int], visited: Sequence[str], count: int, rng: Random
    ) -> list[str]:
        """Scenes for the Obsessions whose chances have been worth least, whoever holds them."""
        price = {at: self.adventure.obsessions[at].value for at in sorted(obsessions)}
        had = {at: price[at] * sum(n in self.scenes_for[at] for n in visited) for at in price}
        level = sum(had.values()) / len(had) + APPETITE
        need = {at: level - had[at] - price[at] for at in price}
        whim = {name: rng.random() for name in self.deck if name not in visited}
        found: list[str] = []
        while whim and len(found) < count:
            worth = dict(whim)
            for at in need:
                for name in filter(worth.__contains__, self.scenes_for[at]):
                    worth[name] += need[at]
            found.append(max(worth, key=worth.__getitem__))
            del whim[found[-1]]
            for at in need:
                need[at] -= found[-1] in self.scenes_for[at]
        return found

    def day(self, obsessions: Sequence[int], rng: Random) -> tuple[str, ...]:
        """Each scene is drawn for whoever has had the fewest chances, so they come early too."""
        chances = dict.fromkeys(obsessions, 0)
        day: list[str] = []
        while len(day) < self.adventure.length or min(chances.values()) < CHANCES_EACH:
            left = {at: [n for n in self.scenes_for[at] if n not in day] for at in chances}
            # Nobody pulls far ahead of a Voice whose scenes have run out.
            cap = min(chances.values()) + 2
            needy = [at for at in chances if left[at] and chances[at] < cap]
            if needy:
                fewest = min(chances[at] for at in needy)
                pool = left[rng.choice([at for at in needy if chances[at] == fewest])]
            else:
                pool = [name for name in self.deck if name not in day]
            day.append(rng.choice(pool))
            for at in chances:
                chances[at] += day[-1] in self.scenes_for[at]
        runs = [day[at : at + SHUFFLED_TOGETHER] for at in range(0, len(day), SHUFFLED_TOGETHER)]
        return tuple(name for run in runs for name in rng.sample(run, len(run)))
