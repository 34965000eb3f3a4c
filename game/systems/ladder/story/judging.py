"""The GM's calls: what fits a choice, what stands against the party, and the odds."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache, partial

from msgspec.structs import replace

from game.rules.ladder import actions as do
from game.rules.ladder import words
from game.rules.ladder.effort import PRICE, Effort
from game.rules.ladder.odds import Pool, conflict_odds, obstacle_chance
from game.rules.ladder.rungs import die_size
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import GM
from game.story.adventures.format import Choice
from game.story.adventures.parts import holding
from game.story.adventures.people import Person, Trait
from game.story.branching import npc_id
from game.story.choosing import Pledges
from game.story.heroes import StoryReferee, helpers_of, hero_of, lead_of
from game.story.pages import Hint, Option, Stake, fair_stake, lead_stake
from game.story.stakes import counting, edge_hints
from game.systems.ladder.story.sheets import RIVAL_WILL

RIVAL_WHIMS = (-1, 0, 1)  # dice more or fewer than usual, each as likely
MOST_SPENT, MOST_HELP, USUAL_HELP = 12, 3, 2
# By the number of helpers.
HIGHER_OBSTACLE = (0, 1, 3, 4)
MORE_RIVAL_DICE = (0, 2, 5, 7)


def _fitting(traits: tuple[Trait, ...], choice: Choice) -> tuple[str, ...]:
    """Talents first, since they cost the same and break ties."""
    fitting = [trait for trait in traits if trait.fits(choice.tags)]
    return tuple(trait.text for trait in sorted(fitting, key=lambda trait: not trait.talent))


@lru_cache(maxsize=4096)
def _win_chance(ours: tuple[Pool, ...], theirs: tuple[Pool, ...]) -> Fraction:
    return sum((conflict_odds(ours, [pool]).win for pool in theirs), Fraction()) / len(theirs)


_obstacle_chance = lru_cache(maxsize=4096)(obstacle_chance)


def _bought(effort: Effort) -> str:
    terms = words.sure_things([effort])
    terms += [f"{effort.dice}d{effort.size}"] * bool(effort.dice)
    terms += [f"{effort.free_dice}d{effort.size} for passion"] * bool(effort.free_dice)
    return " + ".join(terms)


def _named(made: do.Commit, effort: Effort) -> tuple[Hint, ...]:
    return (
        *(Hint(text, "good") for text in made.abilities),
        *(Hint(text, "will") for text in made.passions),
        *[Hint(f"{effort.dice + effort.free_dice}d{effort.size}")]
        * bool(effort.dice + effort.free_dice),
    )


@dataclass
class Judging:
    gm: StoryReferee
    can_end: Callable[[Choice], bool]

    def commitment(self, choice: Choice, who: str, will: int) -> do.Commit:
        """Abilities before dice: a sure success never loses to a possible one."""
        hero = hero_of(self.gm, who)
        abilities = _fitting(hero.abilities, choice)[: will // PRICE]
        dice = will // PRICE - len(abilities)
        return do.Commit(who, dice, abilities, _fitting(hero.passions, choice), choice.approach)

    def usual_help(self, choice: Choice) -> Pledges:
        """Fitting abilities, and dice from whoever can spare the will."""
        view: LadderView = self.gm.seen(GM)
        pledges = {}
        for who in helpers_of(self.gm):
            will = view.characters[who].will or 0
            sure = PRICE * len(_fitting(hero_of(self.gm, who).abilities, choice))
            pledges[who] = min(will, MOST_HELP, max(sure, min(USUAL_HELP, will // 2)))
        return pledges

    # The opposition

    def _rival_dice(self, npc: Person) -> int:
        return round((npc.will or RIVAL_WILL) / 3) + MORE_RIVAL_DICE[len(helpers_of(self.gm))]

    def rival_will(self, npc: Person) -> int:
        """Enough for about three conflicts, against a party as against one."""
        return (npc.will or RIVAL_WILL) + 3 * MORE_RIVAL_DICE[len(helpers_of(self.gm))]

    def replies(self, choice: Choice, edge: int) -> list[do.Commit]:
        """What the rival may commit. None of it depends on what the heroes do."""
        who, npc = npc_id(choice.conflict), self.gm.adventure.npcs[choice.conflict]
        view: LadderView = self.gm.seen(who)
        abilities = _fitting(npc.abilities, choice)[: (view.cast[who].will or 0) // PRICE]
        usual = self._rival_dice(npc) - edge
        reply = do.Commit(
            who, 0, abilities, _fitting(npc.passions, choice), npc.approach or choice.approach
        )
        most = view.most_dice(reply)
        return [replace(reply, dice=max(0, min(usual + whim, most))) for whim in RIVAL_WHIMS]

    def number(self, choice: Choice, edge: int) -> int:
        assert choice.obstacle
        return max(1, choice.obstacle + HIGHER_OBSTACLE[len(helpers_of(self.gm))] - edge)

    # What is on offer

    def option(self, choice: Choice, who: str, pledges: Pledges) -> Option:
        gm, edge = self.gm, choice.edge(self.gm.facts)
        view: LadderView = gm.seen(who)
        sheet, is_lead = view.characters[who], who == lead_of(gm)
        if choice.approach:
            rival = view.characters[npc_id(choice.conflict)]
            die = f"{choice.approach.title()} d{die_size(sheet.rung, choice.approach)}"
            test, against = Hint(die, choice.approach), f"{rival.label}, {rival.will} will"
            theirs = tuple(gm.seen(GM).preview(reply).pool for reply in self.replies(choice, edge))
            chance_of = partial(_win_chance, theirs=theirs)
        else:
            test, against = Hint(f"Obstacle {self.number(choice, edge)}"), ""
            chance_of = partial(_obstacle_chance, self.number(choice, edge))
        allies = [view.preview(self.commitment(choice, *each)).pool for each in pledges.items()]
        stakes, nothing = [], "Nothing committed" if is_lead else "Stays out"
        for will in range(min(sheet.will or 0, MOST_SPENT if is_lead else MOST_HELP) + 1):
            effort = view.preview(made := self.commitment(choice, who, will))
            chance, why = chance_of((effort.pool, *allies)), _bought(effort) or nothing
            counted = () if is_lead else _named(made, effort) or (Hint(why),)
            stakes.append(Stake(chance, why, counted=counted))
        hero, usual = hero_of(gm, who), fair_stake(stakes)
        if is_lead and helpers_of(gm):
            sure = PRICE * len(_fitting(hero.abilities, choice))
            usual = lead_stake(stakes, sure, sheet.will or 0, can_end=self.can_end(choice))
        hints = (
            test,
            *(Hint(text, "good") for text in _fitting(hero.abilities, choice)),
            *(Hint(text, "will") for text in _fitting(hero.passions, choice)),
        )
        earned = holding(choice.edges, gm.facts)
        kept = counting(earned, partial(self.replies if choice.approach else self.number, choice))
        return Option(
            choice.text,
            (*hints, *edge_hints(kept)),
            tuple(stakes),
            against=against,
            usual_will=usual,
            uncapped=() if kept == earned else (*hints, *edge_hints(earned)),
        )
