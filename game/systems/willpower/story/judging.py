"""The GM's calls in Willpower: which belief a roll is on, and what it is worth."""

from msgspec import Struct

from game.rules.willpower import actions as do
from game.rules.willpower.beliefs import (
    DISSONANCE,
    MOST_MODIFIER,
    STARTING_BELIEFS,
    Belief,
    best_modifier,
    is_dissonant,
)
from game.rules.willpower.odds import (
    DIE,
    MOST_SPEND,
    OUTCOMES,
    SUCCEEDS_ON,
    contest_odds,
    success_chance,
)
from game.rules.willpower.view import SheetView, Side
from game.rules.willpower.words import OUTCOME_TOTALS, Causes, signed
from game.story.adventures.format import Choice
from game.story.adventures.people import Person, Trait
from game.story.pages import Hint, Stake, fair_stake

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


def _acted_against(traits: list[Trait], choice: Choice, used: Belief | None) -> list[Trait]:
    others = (trait for trait in traits if not (used and used.text == trait.text))
    return [trait for trait in others if set(trait.against) & set(choice.tags)]


def footing(who: str, sheet: SheetView, traits: list[Trait], choice: Choice, edge: int) -> Footing:
    """`traits` are the sheet's beliefs, as the pack knows them."""
    held = list(zip(sheet.beliefs or (), traits, strict=True))
    fitting = [belief for belief, trait in held if trait.fits(choice.tags)]
    # One gained by a level-up comes first among equals, or it might never be seen to fit.
    gained = () if choice.challenge else (sheet.beliefs or ())[STARTING_BELIEFS:]
    best = max(fitting, key=lambda each: (best_modifier(each), each in gained), default=None)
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
    for trait in _acted_against(traits, choice, best):
        modifier += AGAINST
        hints.append(Hint(f"Against: {trait.text} {signed(AGAINST)}", "bad"))
    modifier = max(-MOST_MODIFIER, min(modifier, best_modifier(best)))
    return Footing(do.Contestant(who, best.text if best else None, modifier), tuple(hints))


def causes(
    side: Side, sheet: SheetView, traits: list[Trait], choice: Choice, edge: int
) -> Causes | None:
    """A thrown modifier taken apart again, as its tags had it. None if a belief is all of it."""
    used = next((each for each in sheet.beliefs or () if each.text == side.belief), None)
    worth = best_modifier(used) if used else 0
    against = max(AGAINST * len(_acted_against(traits, choice, used)), -MOST_MODIFIER - worth)
    rest = side.modifier - worth - against
    unaided = footing(side.who, sheet, traits, choice, edge).side.modifier
    aid = 0 if choice.fight else side.modifier - unaided
    if is_dissonant(used, bool(side.challenged)) or not (against or rest or aid):
        return None
    other = "situation" if edge or not choice.fight else "flanking" if rest > 0 else "outnumbered"
    return (worth, "belief"), (against, "against a belief"), (rest - aid, other), (aid, "help")


def rivals_causes(side: Side, fit: int) -> Causes | None:
    """None if a belief is all of its modifier."""
    worth = fit if side.belief else 0
    lost = side.modifier - worth
    return ((worth, "belief"), (lost, "hindered")) if lost < 0 else None


def hidden_wounds(choice: Choice) -> tuple[Hint, ...]:
    """Those of a check's finer outcomes, by the totals that the odds are shown for."""
    finer = (each for each in OUTCOMES if each not in ("success", "failure"))
    wounds = ((OUTCOME_TOTALS[each], choice.written(each).wound) for each in finer)
    told = ", ".join(f"{wound} on {total}" for total, wound in wounds if wound)
    return (Hint(f"Wound: {told}", "bad"),) * bool(told)


def opposition(who: str, npc: Person, will: int, choice: Choice) -> do.Contestant:
    """An NPC spends only on its beliefs, and in a fight keeps enough to take a blow."""
    belief = next((each for each in npc.beliefs if each.fits(choice.tags)), None)
    if belief is None:
        return do.Contestant(who, spend=0)
    spend = int(will > 3) if choice.fight else min(will, 1 + (will > 5))
    return do.Contestant(who, belief.text, NPC_FIT, spend=spend)


def worth_showing(stakes: tuple[Stake, ...]) -> int:
    """No will, unless the roll is hopeless without it."""
    is_hopeless = stakes and not stakes[0].chance and stakes[-1].chance
    return fair_stake(stakes) if is_hopeless else 0


def stakes(will: int, mine: do.Contestant, theirs: do.Contestant | None) -> tuple[Stake, ...]:
    found = []
    for spend in range(min(will, MOST_SPEND) + 1):
        bonus = mine.modifier + spend
        die = _die(bonus, "A plain")
        if theirs:
            against = theirs.modifier + (theirs.spend or 0)
            why = f"{die} against {_die(against, 'a plain')}"
            found.append(Stake(contest_odds(bonus, against).win, why, trait=mine.belief))
        else:
            why = f"{die}, for {SUCCEEDS_ON} or more"
            found.append(Stake(success_chance(mine.modifier, spend), why, bonus, trait=mine.belief))
    return tuple(found)
