"""What may be done in and between challenges, and what comes of it."""

from collections.abc import Collection
from itertools import islice

from msgspec.structs import replace

from game.rules import common
from game.rules.dispatch import Dispatch
from game.rules.errors import IllegalAction, require
from game.rules.ladder import actions as do
from game.rules.ladder import events as ev
from game.rules.ladder import sheets
from game.rules.ladder.effort import PRICE, Commitment, commitment_in, free_dice, overreach
from game.rules.ladder.house_rules import FULL_REFRESH
from game.rules.ladder.odds import HIGHEST_OBSTACLE, is_success
from game.rules.ladder.rungs import SCALE, after_using, step_refusal, toward_centre
from game.rules.ladder.state import Ladder
from game.rules.ladder.view import Challenge
from game.rules.limits import MOST_DICE, description, within, without_controls
from game.rules.vocabulary import Event, Remove

FINISH_THE_THROW = "Finish the throw first."

decide: Dispatch[list[Event]] = Dispatch(sheets.decide)


def _require_calm(game: Ladder) -> None:
    if game.challenge:
        raise IllegalAction(game.challenge.finish_first)


def _require_committing(game: Ladder) -> Challenge:
    require(game.challenge, "There is no obstacle or conflict under way.")
    require(not game.throw, FINISH_THE_THROW)
    assert game.challenge
    return game.challenge


# Setting a challenge


def _set(game: Ladder, challenge: Challenge) -> list[Event]:
    _require_calm(game)
    for who in challenge.participants:
        label = game.character(who).label
        require(challenge.participants.count(who) == 1, f"{label} can take part only once.")
    return [ev.ChallengeSet(challenge)]


@decide.on
def obstacle(game: Ladder, action: do.Obstacle) -> list[Event]:
    require(action.who, "Somebody has to face the obstacle.")
    number = within(action.number, 1, HIGHEST_OBSTACLE, "An obstacle's number")
    about = description(action.about)
    return _set(game, Challenge(kind="obstacle", sides=(action.who,), number=number, about=about))


@decide.on
def conflict(game: Ladder, action: do.Conflict) -> list[Event]:
    require(len(action.sides) == 2 and all(action.sides), "A conflict needs somebody on each side.")
    challenge = Challenge(
        kind="conflict",
        sides=action.sides,
        about=description(action.about),
        open=action.open,
        together=action.together,
        check=action.check,
    )
    return _set(game, challenge)


@decide.on
def call_off(game: Ladder, action: do.CallOff) -> list[Event]:
    _require_committing(game)
    return [ev.CalledOff()]


@decide.on
def remove(game: Ladder, action: Remove) -> list[Event]:
    removed = common.remove(game, action)
    if action.who not in game.participants:
        return removed
    leaves_a_side_empty = (action.who,) in _require_committing(game).sides
    return [ev.CalledOff(), *removed] if leaves_a_side_empty else removed


# Committing


def _claimed(names: tuple[str, ...], on_sheet: Collection[str], what: str) -> tuple[str, ...]:
    """The refusals repeat no name, since they may be read by the wrong people."""
    if not names:
        return ()
    claimed = tuple(map(without_controls, names))
    require(set(claimed) <= set(on_sheet), f"That {what} is not on the sheet.")
    require(len(set(claimed)) == len(claimed), f"Each {what} counts only once.")
    return claimed


@decide.on
def commit(game: Ladder, action: do.Commit) -> list[Event]:
    sheet, challenge = game.character(action.who), _require_committing(game)
    is_conflict = challenge.kind == "conflict"
    require(action.who in game.participants, f"{sheet.label} is not in this {challenge.kind}.")
    require(not game.has_committed(action.who), f"{sheet.label} has already committed.")
    require(action.approach or not is_conflict, "Choose an approach: violence or persuasion.")
    require(action.dice >= 0, "Dice cannot be bought in negative numbers.")
    require(
        game.rules.resources_help or not action.resources,
        "Resources give successes only with the house rule “Resources help”.",
    )
    action = replace(
        action,
        abilities=_claimed(action.abilities, sheet.abilities + sheet.talents, "ability"),
        passions=_claimed(action.passions, sheet.passions, "passion"),
        resources=action.resources and _claimed(action.resources, sheet.held, "resource"),
    )
    made = commitment_in(action, sheet.talents, conflict=is_conflict)
    if why := overreach(made, sheet.label, sheet.will, game.rules):
        raise IllegalAction(why)
    return [ev.Committed(action.who, made, price=PRICE)]


@decide.on
def hand_back(game: Ladder, action: do.HandBack) -> list[Event]:
    label = game.character(action.who).label
    _require_committing(game)
    require(game.has_committed(action.who), f"{label} has not committed.")
    return [ev.HandedBack(action.who)]


@decide.on
def disallow(game: Ladder, action: do.Disallow) -> list[Event]:
    label, claim = game.character(action.who).label, without_controls(action.claim)
    _require_committing(game)
    require(game.has_committed(action.who), f"{label} has not committed.")
    made = game.commitments[action.who]
    require(claim in made.claims, f"{label} has not claimed that.")
    abilities, talents, passions, resources = (
        tuple(name for name in names if name != claim)
        for names in (made.abilities, made.talents, made.passions, made.resources)
    )
    left = replace(
        made, abilities=abilities, talents=talents, passions=passions, resources=resources
    )
    return [ev.ClaimDisallowed(action.who, claim, left)]


@decide.on
def allow(game: Ladder, action: do.Allow) -> list[Event]:
    require(game.checking, "No claims are waiting to be checked.")
    return [ev.ClaimsAllowed()]


def _has_claims_to_check(game: Ladder) -> bool:
    """An NPC's are the GM's own."""
    return any(
        made.claims and not game.characters[who].npc for who, made in game.commitments.items()
    )


def _affordable(game: Ladder, who: str, made: Commitment) -> Commitment:
    """A correction trims a commitment, dice first. Refusing it would tell what was sealed."""
    sheet, rules = game.characters[who], game.rules
    fits = made.cost <= sheet.will and made.dice + len(made.passions) <= MOST_DICE
    if fits and not made.resources:
        return made
    buys = sheet.will // PRICE
    talents = made.talents[:buys]
    abilities = made.abilities[: buys - len(talents)]
    passions = made.passions if rules.one_passion_die else made.passions[:MOST_DICE]
    room = MOST_DICE - free_dice(rules, len(passions))
    usable = sheet.held if rules.resources_help else ()
    return Commitment(
        approach=made.approach,
        dice=min(made.dice, buys - len(talents) - len(abilities), room),
        abilities=abilities,
        talents=talents,
        passions=passions,
        resources=tuple(name for name in made.resources if name in usable),
    )


def _pay_and_call_dice(game: Ladder, challenge: Challenge) -> list[Event]:
    events: list[Event] = [ev.CommitmentsOpened(PRICE)] if challenge.kind == "conflict" else []
    for who in challenge.participants:
        effort = game.effort(who)
        events.append(ev.EffortPaid(who, effort, PRICE))
        events += [ev.ResourceStruck(who, name, "used") for name in effort.resources if name]
    return [*events, ev.DiceCalled()]


def follow_up(game: Ladder) -> list[Event]:
    if game.challenge is None or game.throw:
        return []
    if game.paid:
        return read_dice(game, ())  # nobody has a die to throw
    trims: list[Event] = [
        ev.Committed(who, trimmed, trimmed=True, price=PRICE)
        for who, made in game.commitments.items()
        if (trimmed := _affordable(game, who, made)) != made
    ]
    if trims or game.yet_to_commit or game.checking:
        return trims
    if game.challenge.check and _has_claims_to_check(game):
        return [ev.CommitmentsOpened(PRICE), ev.ClaimsHeld()]
    return _pay_and_call_dice(game, game.challenge)


# Settling


def _winners(game: Ladder, successes: dict[str, int]) -> tuple[tuple[str, ...], bool]:
    """Who won, and whether it took talents to break a tie."""
    assert game.challenge
    sides = game.challenge.sides
    totals = [sum(successes[who] for who in side) for side in sides]
    if game.challenge.number is not None:
        return (sides[0] if totals[0] >= game.challenge.number else ()), False
    talents = [sum(len(game.paid[who].talents) for who in side) for side in sides]
    first, second = zip(totals, talents, strict=True)
    if first == second:
        return (), False
    return sides[0] if first > second else sides[1], totals[0] == totals[1]


def _refresh(game: Ladder, who: str) -> Event:
    sheet, refresh = game.characters[who], game.rules.refresh
    missing = sheet.max_will - sheet.will
    return ev.Refreshed(who, missing if refresh == FULL_REFRESH else min(refresh, missing))


def read_dice(game: Ladder, faces: tuple[int, ...]) -> list[Event]:
    unread = iter(faces)
    thrown = {who: tuple(islice(unread, effort.pool.dice)) for who, effort in game.paid.items()}
    successes = {
        who: effort.automatic + sum(map(is_success, thrown[who]))
        for who, effort in game.paid.items()
    }
    winners, on_talents = _winners(game, successes)
    return [
        ev.Settled(tuple(thrown.values()), tuple(successes.values()), winners, on_talents),
        *(_refresh(game, who) for who in winners if game.paid[who].passions),
        *(
            ev.Moved(who, after_using(game.characters[who].rung, effort.approach), SCALE)
            for who, effort in game.paid.items()
            if effort.approach
        ),
    ]


# Between challenges


@decide.on
def recentre(game: Ladder, action: do.Recentre) -> list[Event]:
    sheet, cost = game.character(action.who), game.rules.recentre_cost
    _require_calm(game)
    if why := step_refusal(sheet.label, sheet.rung, sheet.will, cost):
        raise IllegalAction(why)
    return [ev.Recentred(action.who, toward_centre(sheet.rung), cost, SCALE)]


@decide.on
def end_session(game: Ladder, action: do.EndSession) -> list[Event]:
    """The draft has no sessions, so this only marks the place. Will and rungs stay."""
    _require_calm(game)
    return [ev.SessionEnded()]


@decide.on
def rest(game: Ladder, action: do.Rest) -> list[Event]:
    _require_calm(game)
    return [ev.Rested()]
