"""How each event changes the game. Saves replay through here, so nothing in it decides."""

from collections.abc import Callable

from msgspec.structs import replace

from game.rules import common, npcs
from game.rules.dispatch import Dispatch
from game.rules.ladder import events as ev
from game.rules.ladder.secrecy import public_part
from game.rules.ladder.state import Ladder, Sheet
from game.rules.ladder.view import Challenge, Part, Resource, Result
from game.rules.limits import within
from game.rules.vocabulary import Removed, Renamed, WillSet

apply: Dispatch[Ladder] = Dispatch(npcs.apply)


def _uncommitted(game: Ladder, who: str) -> Ladder:
    return game.but(commitments={w: made for w, made in game.commitments.items() if w != who})


def _without(challenge: Challenge, who: str) -> Challenge:
    return replace(challenge, sides=tuple(tuple(w for w in s if w != who) for s in challenge.sides))


def _with_part(game: Ladder, who: str, change: Callable[[Part], Part]) -> Ladder:
    if game.result is None:
        return game
    sides = [
        tuple([change(part) if part.who == who else part for part in side])
        for side in game.result.sides
    ]
    return game.but(result=replace(game.result, sides=tuple(sides)))


def _swap_resource(game: Ladder, who: str, old: Resource, *new: Resource) -> Ladder:
    resources = game.characters[who].resources
    at = resources.index(old)
    return game.with_character(who, resources=(*resources[:at], *new, *resources[at + 1 :]))


def _with_resource(game: Ladder, who: str, name: str) -> Ladder:
    """Getting back what was lost or used takes the stroke off it."""
    resources = game.character(who).resources
    for each in resources:
        if each.name == name and each.fate != "held":
            return _swap_resource(game, who, each, Resource(name))
    return game.with_character(who, resources=(*resources, Resource(name)))


# Sheets


@apply.on
def character_added(game: Ladder, event: ev.CharacterAdded) -> Ladder:
    sheet = Sheet(
        name=event.name,
        label=game.free_label(event.name),
        seat=game.free_seat(),
        will=event.will,
        max_will=event.max_will,
        rung=event.rung,
        abilities=event.abilities,
        talents=event.talents,
        passions=event.passions,
        resources=tuple(map(Resource, event.resources)),
        npc=event.npc,
        shown=not event.npc,
        portrait=event.portrait,
    )
    return game.with_newcomer(event.id, sheet)


@apply.on
def sheet_edited(game: Ladder, event: ev.SheetEdited) -> Ladder:
    return game.with_character(
        event.who,
        abilities=event.abilities,
        talents=event.talents,
        passions=event.passions,
        resources=event.resources,
    )


@apply.on
def renamed(game: Ladder, event: Renamed) -> Ladder:
    game = common.apply(npcs.with_face_kept(game, event.who), event)
    return _with_part(game, event.who, lambda part: replace(part, label=game.label(event.who)))


@apply.on
def will_set(game: Ladder, event: WillSet) -> Ladder:
    maximum = max(event.will, game.characters[event.who].max_will)
    return game.with_character(event.who, will=event.will, max_will=maximum)


@apply.on
def maximum_set(game: Ladder, event: ev.MaximumSet) -> Ladder:
    will = min(event.max_will, game.characters[event.who].will)
    return game.with_character(event.who, will=will, max_will=event.max_will)


@apply.on
def rung_set(game: Ladder, event: ev.RungSet) -> Ladder:
    return game.with_character(event.who, rung=event.rung)


@apply.on
def removed(game: Ladder, event: Removed) -> Ladder:
    if not game.characters[event.who].shown:
        game = _with_part(game, event.who, public_part)
    if game.challenge:
        game = game.but(challenge=_without(game.challenge, event.who))
    if game.last_conflict:
        last = _without(game.last_conflict, event.who)
        game = game.but(last_conflict=last if all(last.sides) else None)
    return _uncommitted(game, event.who).without(event.who)


@apply.on
def resource_gained(game: Ladder, event: ev.ResourceGained) -> Ladder:
    return _with_resource(game, event.who, event.resource)


@apply.on
def resource_struck(game: Ladder, event: ev.ResourceStruck) -> Ladder:
    name = event.resource
    return _swap_resource(game, event.who, Resource(name), Resource(name, event.fate))


@apply.on
def resource_moved(game: Ladder, event: ev.ResourceMoved) -> Ladder:
    game = _swap_resource(game, event.who, Resource(event.resource))
    return _with_resource(game, event.to, event.resource)


# Challenges


@apply.on
def challenge_set(game: Ladder, event: ev.ChallengeSet) -> Ladder:
    for who in event.challenge.participants:
        game.character(who)  # a damaged save may name anybody
    return game.but(challenge=event.challenge, result_is_news=False, result_stands=False)


@apply.on
def called_off(game: Ladder, event: ev.CalledOff) -> Ladder:
    return game.but(challenge=None, commitments={}, checking=False)


@apply.on
def committed(game: Ladder, event: ev.Committed) -> Ladder:
    return game.but(commitments={**game.commitments, event.who: event.commitment})


@apply.on
def handed_back(game: Ladder, event: ev.HandedBack) -> Ladder:
    return _uncommitted(game, event.who).but(checking=False)


@apply.on
def claims_held(game: Ladder, event: ev.ClaimsHeld) -> Ladder:
    assert game.challenge
    return game.but(checking=True)


@apply.on
def claim_disallowed(game: Ladder, event: ev.ClaimDisallowed) -> Ladder:
    return game.but(commitments={**game.commitments, event.who: event.commitment})


@apply.on
def claims_allowed(game: Ladder, event: ev.ClaimsAllowed) -> Ladder:
    assert game.challenge
    return game.but(challenge=replace(game.challenge, check=False), checking=False)


@apply.on
def commitments_opened(game: Ladder, event: ev.CommitmentsOpened) -> Ladder:
    assert game.challenge
    return game.but(challenge=replace(game.challenge, open=True))


@apply.on
def effort_paid(game: Ladder, event: ev.EffortPaid) -> Ladder:
    game = game.with_will_changed(event.who, -event.effort.cost_at(event.price))
    return _uncommitted(game, event.who).but(paid={**game.paid, event.who: event.effort})


@apply.on
def dice_called(game: Ladder, event: ev.DiceCalled) -> Ladder:
    # No rule's limit, which may change after a save is made: this keeps damage from filling memory.
    for effort in game.paid.values():
        for count in (effort.dice, effort.free_dice, effort.automatic):
            within(count, 0, 4_000, "A count of dice or successes")
    return game.but(throw=tuple(die for effort in game.paid.values() for die in effort.thrown))


def result_of(game: Ladder, event: ev.Settled) -> Result:
    challenge = game.challenge
    assert challenge
    parts = {}
    for who, faces, successes in zip(game.paid, event.faces, event.successes, strict=True):
        sheet = game.characters[who]
        parts[who] = Part(
            who=who,
            label=sheet.label,
            seat=sheet.seat,
            effort=game.paid[who],
            faces=faces,
            successes=successes,
            rung_before=sheet.rung,
            rung_after=sheet.rung,
        )
    return Result(
        kind=challenge.kind,
        number=game.result.number + 1 if game.result else 1,
        about=challenge.about,
        needed=challenge.number,
        sides=tuple(tuple(parts[who] for who in side) for side in challenge.sides),
        winners=event.winners,
        on_talents=event.on_talents,
        dice=tuple(die for effort in game.paid.values() for die in effort.thrown),
        faces=tuple(face for faces in event.faces for face in faces),
    )


@apply.on
def settled(game: Ladder, event: ev.Settled) -> Ladder:
    result = result_of(game, event)
    return game.but(
        result=result,
        last_conflict=game.challenge if result.kind == "conflict" else game.last_conflict,
        result_is_news=True,
        result_stands=True,
        challenge=None,
        paid={},
        since_rest=game.since_rest + 1,
    )


@apply.on
def refreshed(game: Ladder, event: ev.Refreshed) -> Ladder:
    game = game.with_will_changed(event.who, event.amount)
    return _with_part(game, event.who, lambda part: replace(part, refreshed=event.amount))


@apply.on
def moved(game: Ladder, event: ev.Moved) -> Ladder:
    game = game.with_character(event.who, rung=event.rung)
    return _with_part(game, event.who, lambda part: replace(part, rung_after=event.rung))


@apply.on
def recentred(game: Ladder, event: ev.Recentred) -> Ladder:
    game = game.with_will_changed(event.who, -event.paid)
    return game.with_character(event.who, rung=event.rung).but(result_is_news=False)


@apply.on
def session_ended(game: Ladder, event: ev.SessionEnded) -> Ladder:
    return game.but(session=game.session + 1, result_is_news=False, result_stands=False)


@apply.on
def rested(game: Ladder, event: ev.Rested) -> Ladder:
    full = {who: replace(sheet, will=sheet.max_will) for who, sheet in game.characters.items()}
    return game.but(characters=full, since_rest=0, result_is_news=False, result_stands=False)
