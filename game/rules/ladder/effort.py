"""What a commitment costs and what it brings. Screens and bots may work this out beforehand."""

from collections.abc import Collection
from itertools import filterfalse

from msgspec import Struct

from game.rules.ladder.actions import Commit
from game.rules.ladder.house_rules import LadderRules
from game.rules.ladder.odds import Pool
from game.rules.ladder.rungs import Approach, die_size
from game.rules.limits import MOST_DICE
from game.rules.vocabulary import Die

PRICE = 1  # in will, of a die, an ability or a talent

# A name from a hidden sheet is None, so that it can still be counted.
Names = tuple[str | None, ...]


class Commitment(Struct, frozen=True, kw_only=True):
    approach: Approach | None = None
    dice: int = 0  # bought
    abilities: Names = ()  # talents apart
    talents: Names = ()
    passions: Names = ()
    resources: Names = ()

    @property
    def cost(self) -> int:
        return self.cost_at(PRICE)

    @property
    def claims(self) -> Names:
        """What the GM has to judge fitting."""
        return (*self.talents, *self.abilities, *self.passions, *self.resources)

    def cost_at(self, price: int) -> int:
        return price * (self.dice + len(self.abilities) + len(self.talents))


class Effort(Commitment, frozen=True, kw_only=True):
    """A commitment, read with the character's rung and the house rules."""

    who: str
    size: int
    free_dice: int
    automatic: int

    @property
    def pool(self) -> Pool:
        return Pool(self.dice + self.free_dice, self.size, self.automatic, len(self.talents))

    @property
    def thrown(self) -> tuple[Die, ...]:
        kind = self.approach or ""
        bought, free = Die(self.size, self.who, kind), Die(self.size, self.who, kind, free=True)
        return (bought,) * self.dice + (free,) * self.free_dice


def free_dice(rules: LadderRules, passions: int) -> int:
    return min(passions, 1) if rules.one_passion_die else passions


def overreach(made: Commitment, label: str, will: int, rules: LadderRules) -> str:
    if made.dice + free_dice(rules, len(made.passions)) > MOST_DICE:
        return f"One character throws at most {MOST_DICE} dice."
    return f"{label} does not have that much will." if made.cost > will else ""


def commitment_in(action: Commit, talents: Collection[str], *, conflict: bool) -> Commitment:
    return Commitment(
        approach=action.approach if conflict else None,
        dice=action.dice,
        abilities=tuple(filterfalse(talents.__contains__, action.abilities)),
        talents=tuple(filter(talents.__contains__, action.abilities)),
        passions=action.passions,
        resources=action.resources,
    )


def effort_of(who: str, made: Commitment, rung: int, rules: LadderRules) -> Effort:
    from_talents = len(made.talents) * rules.talent_successes
    return Effort(
        who=who,
        approach=made.approach,
        dice=made.dice,
        abilities=made.abilities,
        talents=made.talents,
        passions=made.passions,
        resources=made.resources,
        size=die_size(rung, made.approach),
        free_dice=free_dice(rules, len(made.passions)),
        automatic=len(made.abilities) + from_talents + len(made.resources),
    )
