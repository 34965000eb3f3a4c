"""Checks and contests, on top of the rules for sheets and combat."""

from game.rules.dispatch import Dispatch
from game.rules.errors import require
from game.rules.limits import description, within
from game.rules.vocabulary import Event
from game.rules.willpower import actions as do
from game.rules.willpower import decide_grid, turns
from game.rules.willpower import events as ev
from game.rules.willpower.beliefs import DISSONANCE, MOST_MODIFIER, best_modifier, is_dissonant
from game.rules.willpower.odds import (
    DIE,
    MOST_SPEND,
    Severity,
    outcome_of,
    wound_for_margin,
    wound_for_total,
)
from game.rules.willpower.state import Roll, Willpower
from game.rules.willpower.view import RollKind, SuggestedWound

decide: Dispatch[list[Event]] = Dispatch(decide_grid.decide)


def _entry(game: Willpower, side: do.Contestant) -> ev.Entry:
    sheet = game.character(side.who)
    belief = None if side.belief is None else sheet.belief(side.belief)
    modifier = within(side.modifier, -MOST_MODIFIER, MOST_MODIFIER, "A modifier")
    if side.challenged:
        require(game.rules.dissonance, "A challenge needs the house rule “Cognitive dissonance”.")
        require(belief, "Name the belief that the world challenges.")
    if is_dissonant(belief, side.challenged):
        modifier = DISSONANCE
    require(modifier <= best_modifier(belief), "A general belief earns +1 at most.")
    return ev.Entry(side.who, belief.text if belief else None, modifier, side.challenged)


def _pay(game: Willpower, who: str, amount: int) -> Event:
    within(amount, 0, MOST_SPEND, "The will spent on a roll")
    require(amount <= game.characters[who].will, "That character does not have that much will.")
    return ev.WillSpent(who, amount)


def _call(
    game: Willpower, kind: RollKind, sides: tuple[do.Contestant, ...], about: str
) -> list[Event]:
    game.require_no_roll()
    entries = tuple(_entry(game, side) for side in sides)
    return [
        ev.RollCalled(kind, entries, description(about)),
        *(ev.BeliefChallenged(e.who, e.belief) for e in entries if e.challenged and e.belief),
        *(_pay(game, side.who, side.spend) for side in sides if side.spend is not None),
    ]


@decide.on
def check(game: Willpower, action: do.Check) -> list[Event]:
    side = do.Contestant(
        action.who, action.belief, action.modifier, action.challenged, action.spend
    )
    return _call(game, "check", (side,), action.about)


@decide.on
def contest(game: Willpower, action: do.Contest) -> list[Event]:
    rivals = {side.who for side in action.sides}
    require(len(action.sides) == len(rivals) == 2, "A contest is between two characters.")
    unseen = [game.character(side.who).unseen for side in action.sides]
    require(not any(unseen), "A contest is thrown in the open. Bring both sides into view first.")
    return _call(game, "contest", action.sides, action.about)


@decide.on
def spend(game: Willpower, action: do.Spend) -> list[Event]:
    # One refusal for every case, so that it tells a player nothing of a secret roll.
    require(action.who in yet_to_answer(game), "No roll is waiting for that character's spend.")
    return [_pay(game, action.who, action.amount)]


@decide.on
def call_off(game: Willpower, action: do.CallOff) -> list[Event]:
    require(game.roll, "There is no roll to call off.")
    if game.fight and not game.fight.round:
        return [ev.RollCalledOff(), ev.FightEnded()]
    return [ev.RollCalledOff()]


def yet_to_answer(game: Willpower) -> list[str]:
    """Hidden figures are asked first, because the order is thrown without waiting for them."""
    if game.roll is None or game.throw:
        return []
    silent = [side.who for side in game.roll.sides if side.spend is None]
    if game.roll.kind == "order":
        return sorted(silent, key=game.is_hidden, reverse=True)
    return silent


def read_dice(game: Willpower, faces: tuple[int, ...]) -> list[Event]:
    """Landing the dice writes each face on its side of the roll; `follow_up` reads them there."""
    return []


def _suggest(game: Willpower, who: str, severity: Severity | None) -> SuggestedWound | None:
    return SuggestedWound(who, severity) if severity and game.rules.combat else None


def _settle_check(game: Willpower, roll: Roll) -> Event:
    (side,) = roll.sides
    wound = _suggest(game, side.who, wound_for_total(side.total))
    return ev.CheckSettled(side.total, outcome_of(side.total), wound)


def _settle_contest(game: Willpower, roll: Roll) -> Event:
    """The higher total wins; a tie is thrown again, on the same terms."""
    loser, winner = sorted(roll.sides, key=lambda side: side.total)
    if winner.total == loser.total:
        return ev.DiceCalled(tuple(side.who for side in roll.sides), size=DIE)
    wound = _suggest(game, loser.who, wound_for_margin(winner.total - loser.total))
    return ev.ContestSettled(winner.who, wound)


def _call_dice(game: Willpower, roll: Roll) -> list[Event]:
    silent, throwers = yet_to_answer(game), tuple(side.who for side in roll.sides)
    if roll.kind == "order":
        if not all(map(game.is_hidden, silent)):
            return []
        return [*(ev.WillSpent(who, 0) for who in silent), *turns.rank_or_throw(game)]
    secret = game.characters[throwers[0]].unseen
    return [] if silent else [ev.DiceCalled(throwers, secret, DIE)]


def follow_up(game: Willpower) -> list[Event]:
    roll = game.roll
    if overdue := decide_grid.overdue_hiding(game) or turns.overdue_turn(game):
        return overdue
    if roll is None or game.throw:
        return []
    if not any(side.faces for side in roll.sides):
        return _call_dice(game, roll)
    if roll.kind == "order":
        return turns.rank_or_throw(game)
    return [_settle_check(game, roll) if roll.kind == "check" else _settle_contest(game, roll)]
