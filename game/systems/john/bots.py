"""How a bot Voice decides. All that it is given is its own view and what the scene offers it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from game.rules.john.house_rules import JohnRules
from game.rules.john.odds import certain_spend, success_chance
from game.rules.john.view import JohnView
from game.systems.john.tempers import Temper, tempers

if TYPE_CHECKING:
    from game.story.party import Difficulty

SHARE_WITH_A_CHANCE = 0.3  # of the scenes to come, as a bot reckons it
WORTH_OF_CONTROL = 0.25  # in completions, like every worth here
EARLY, LOST_DAY = 9, 10.0  # with this many scenes to come, no temper gambles with death


@cache
def _chances(skilled: bool, rules: JohnRules) -> list[float]:
    """For each spend, up to the one that is certain."""
    spends = range(certain_spend(skilled, rules) + 1)
    return [float(success_chance(skilled, spend, rules)) for spend in spends]


class Wits(Struct, frozen=True):
    """How well a bot plays, whatever its temper."""

    restraint: float  # how far it is drawn from its temper's habits to the soundest ones
    nerve: float  # added to a bid for a scene that it wants
    slips: float  # the chance that it overlooks such a scene
    insight: float  # the chance that it guesses by the evidence


AS_TEMPERED = Wits(restraint=0, nerve=0, slips=0, insight=0)  # at a table with a GM
WITS: dict[Difficulty, Wits] = {
    "easy": Wits(restraint=0, nerve=-0.5, slips=0.35, insight=0),
    "normal": Wits(restraint=0.4, nerve=0.3, slips=0, insight=0.7),
    "hard": Wits(restraint=0.9, nerve=0.6, slips=0, insight=1),
}
GRUDGE_MERCY = 0.3  # the share of its mercy that is left for whoever last crossed it
GRUDGE_BID = 0.5


class Offer(Struct, frozen=True):
    """One choice, as one Voice sees it."""

    rolled: bool = True
    skilled: bool = False
    serves: bool = False
    lethal: bool = False
    dull: bool = False


class Outlook(Struct, frozen=True):
    view: JohnView
    me: str
    offers: tuple[Offer, ...]
    scenes_left: int
    grudge: str = ""  # who last outbid it, or voted it down

    @property
    def will(self) -> int:
        return self.view.characters[self.me].will or 0


class Plan(Struct, frozen=True):
    option: int
    spend: int
    worth: float = 0.0


class Mind:
    def __init__(self, temper: Temper, wits: Wits = AS_TEMPERED) -> None:
        def restrained(habit: float) -> float:
            return habit + (1 - habit) * wits.restraint

        boldness, thrift = restrained(temper.boldness), restrained(temper.thrift)
        self.temper, self._wits = replace(temper, boldness=boldness, thrift=thrift), wits

    def bid(self, outlook: Outlook, rng: Random) -> int:
        """Nothing much for an empty scene; for a chance, its share of what Willpower is left."""
        plan, temper = self.plan(outlook, rng), self.temper
        whim = rng.uniform(-temper.whim, temper.whim)
        slips = self._wits.slips and rng.random() < self._wits.slips
        if slips or not outlook.offers[plan.option].serves:
            return min(outlook.will, max(0, round(whim + temper.boldness - 1.3)))
        share = outlook.will / self._chances_left(outlook)
        wanted = (0.7 + share * min(plan.worth, 1) * 0.8) * temper.boldness + whim
        wanted += self._wits.nerve + GRUDGE_BID * (outlook.grudge == outlook.view.controller)
        return max(min(1, outlook.will), min(round(wanted), outlook.will - plan.spend))

    def plan(self, outlook: Outlook, rng: Random) -> Plan:
        """The choice and spend with the best expected return."""
        price = self.temper.thrift * min(
            0.3, 0.35 * self._chances_left(outlook) / (outlook.will + 1)
        )
        done = outlook.view.characters[outlook.me].completions or 0
        death = self.temper.dread * (1.5 + done)
        death += LOST_DAY * (outlook.scenes_left >= EARLY)
        plans = []
        for option, offer in enumerate(outlook.offers):
            fancy = rng.uniform(0, 0.2)  # so that idle hands do not always do the same thing
            prize = 1.0 if offer.serves else WORTH_OF_CONTROL
            if not offer.rolled:
                nap = self.temper.thrift * 0.3 / (1 + outlook.will) if offer.dull else 0
                plans.append(Plan(option, 0, (1.0 if offer.serves else 0.05) + nap + fancy))
                continue
            chances = _chances(offer.skilled, outlook.view.house_rules)
            for spend, chance in enumerate(chances[: outlook.will + 1]):
                risk = (1 - chance) * death * offer.lethal
                plans.append(Plan(option, spend, chance * prize - spend * price - risk + fancy))
        return max(plans, key=lambda plan: plan.worth)

    def pleads(self, offer: Offer, rng: Random) -> bool:
        """Whether it argues that a Skill fits. It also does so idly, or that would give it away."""
        return offer.serves or rng.random() < self.temper.cheek

    def allows(self, rng: Random, *, has_grudge: bool) -> bool:
        return rng.random() < self.temper.mercy * (GRUDGE_MERCY if has_grudge else 1)

    def guess(self, likeliest_first: Sequence[str], rng: Random) -> str:
        is_sharp = rng.random() < self._wits.insight
        return likeliest_first[0] if is_sharp else rng.choice(likeliest_first)

    @staticmethod
    def _chances_left(outlook: Outlook) -> float:
        return 1 + outlook.scenes_left * SHARE_WITH_A_CHANCE


@cache
def mind_of(temper: str, difficulty: Difficulty | None = None) -> Mind:
    return Mind(tempers()[temper], WITS[difficulty] if difficulty else AS_TEMPERED)
