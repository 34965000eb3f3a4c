"""The GM's calls in Willpower: which belief a roll is on, and what it is worth."""

from msgspec import Struct

from game.rules.willpower import actions as do
from game.rules.willpower.beliefs import (
    DISSONANCE,
    MOST_MODIFIER,
    Belief,
    best_modifier,
    is_dissonant,
)
from game.rules.willpower.odds import DIE, MOST_SPEND, SUCCEEDS_ON, contest_odds, success_chance
from game.rules.willpower.view import SheetView
from game.rules.willpower.words import signed
from game.story.adventures.format import Choice
from game.story.adventures.people import Person, Trait
from game.story.pages import Hint, Stake

AGAINST = -1
NPC_FIT = 1


class Footing(Struct, frozen=True):
    """How a hero stands on one roll, and why."""

    side: do.Contestant
    hints: tuple[Hint, ...]
    is_dissonant: bool = False  # at DISSONANCE, whatever else is true


def _dissonant(who: str, belief: Belief, challenged: bool) -> Footing:
    why = f"{'Challenged' if challenged else 'Refused'}: {belief.text} {signed(DISSONANCE)}"
    side = do.Contestant(who, belief.text, DISSONANCE, challenged=challenged)
    return Footing(side, (Hint(why, "bad"),), is_dissonant=True)


def _die(bonus: int, plain: str) -> str:
    return f"d{DIE} {signed(bonus)}" if bonus else f"{plain} d{DIE}"


def footing(who: str, sheet: SheetView, traits: list[Trait], choice: Choice, edge: int) -> Footing:
    """`traits` are the sheet's beliefs, as the pack knows them."""
    held = list(zip(sheet.beliefs or (), traits, strict=True))
    fitting = [belief for belief, trait in held if trait.fits(choice.tags)]
    best = max(fitting, key=best_modifier, default=None)
    if challenge := choice.challenge:
        named = (belief for belief, trait in held if trait.id == challenge.belief)
        if shaken := next(named, None) if challenge.belief else best:
            return _dissonant(who, shaken, challenged=True)
    if best and is_dissonant(best):
        return _dissonant(who, best, challenged=False)
    modifier, hints = edge, []
    if best:
        modifier += best_modifier(best)
        hints.append(Hint(f"{best.text} {signed(best_modifier(best))}", "good"))
    for belief, trait in held:
        if belief is not best and set(trait.against) & set(choice.tags):
            modifier += AGAINST
            hints.append(Hint(f"Against: {belief.text} {signed(AGAINST)}", "bad"))
    modifier = max(-MOST_MODIFIER, min(modifier, best_modifier(best)))
    return Footing(do.Contestant(who, best.text if best else None, modifier), tuple(hints))


def opposition(who: str, npc: Person, will: int, choice: Choice) -> do.Contestant:
    """An NPC spends only on its beliefs, and in a fight keeps enough to take a blow."""
    belief = next((each for each in npc.beliefs if each.fits(choice.tags)), None)
    if belief is None:
        return do.Contestant(who, spend=0)
    spend = int(will > 3) if choice.fight else min(will, 1 + (will > 5))
    return do.Contestant(who, belief.text, NPC_FIT, spend=spend)


def stakes(will: int, mine: do.Contestant, theirs: do.Contestant | None) -> tuple[Stake, ...]:
    found = []
    for spend in range(min(will, MOST_SPEND) + 1):
        bonus = mine.modifier + spend
        die = _die(bonus, "A plain")
        if theirs:
            against = theirs.modifier + (theirs.spend or 0)
            why = f"{die} against {_die(against, 'a plain')}"
            found.append(Stake(contest_odds(bonus, against).win, why))
        else:
            why = f"{die}, for {SUCCEEDS_ON} or more"
            found.append(Stake(success_chance(mine.modifier, spend), why, bonus))
    return tuple(found)
