"""Each event in one viewer's words, given the state before it."""

from game.rules import common
from game.rules.dispatch import Dispatch
from game.rules.ladder import events as ev
from game.rules.ladder import words
from game.rules.ladder.apply import result_of
from game.rules.ladder.effort import effort_of
from game.rules.ladder.secrecy import effort_seen, knows_commitment, knows_sheet
from game.rules.ladder.state import Ladder
from game.rules.vocabulary import GM, DiceLanded, Line, WillSet
from game.rules.wording import listed

tell: Dispatch[Line | None] = Dispatch(common.tell)


def _about_sheet(game: Ladder, viewer: str, who: str, text: str) -> Line | None:
    return Line(text, who) if knows_sheet(game, viewer, who) else None


def _remark(talents: tuple[str, ...]) -> str:
    return f". {words.MANY_TALENTS}" if len(talents) > 1 else ""


@tell.on
def character_added(game: Ladder, event: ev.CharacterAdded, viewer: str) -> Line:
    text = f"{game.free_label(event.name)} {'appears' if event.npc else 'joins'}"
    if not event.npc or viewer in (GM, event.id):
        text += f" with {event.will} will{_remark(event.talents)}"
    return Line(text, event.id)


@tell.on
def sheet_edited(game: Ladder, event: ev.SheetEdited, viewer: str) -> Line | None:
    sheet = game.characters[event.who]
    remark = _remark(event.talents) if len(event.talents) > len(sheet.talents) else ""
    return _about_sheet(game, viewer, event.who, f"The GM changes {sheet.label}'s sheet{remark}")


@tell.on
def will_set(game: Ladder, event: WillSet, viewer: str) -> Line | None:
    text = f"The GM sets {game.label(event.who)}'s will to {event.will}"
    return _about_sheet(game, viewer, event.who, text)


@tell.on
def maximum_set(game: Ladder, event: ev.MaximumSet, viewer: str) -> Line | None:
    text = f"The GM sets {game.label(event.who)}'s maximum will to {event.max_will}"
    return _about_sheet(game, viewer, event.who, text)


@tell.on
def rung_set(game: Ladder, event: ev.RungSet, viewer: str) -> Line:
    return Line(f"The GM puts {game.label(event.who)} on {event.scale.name(event.rung)}", event.who)


@tell.on
def sheet_shown(game: Ladder, event: ev.SheetShown, viewer: str) -> Line:
    state = "is shown" if event.shown else "is hidden again"
    return Line(f"{game.label(event.who)}'s sheet {state}", event.who, in_adventure="")


@tell.on
def resource_gained(game: Ladder, event: ev.ResourceGained, viewer: str) -> Line | None:
    text = f"{game.label(event.who)} gains “{event.resource}”"
    return _about_sheet(game, viewer, event.who, text)


@tell.on
def resource_struck(game: Ladder, event: ev.ResourceStruck, viewer: str) -> Line | None:
    verb = "loses" if event.fate == "lost" else "uses up"
    text = f"{game.label(event.who)} {verb} “{event.resource}”"
    return _about_sheet(game, viewer, event.who, text)


@tell.on
def resource_moved(game: Ladder, event: ev.ResourceMoved, viewer: str) -> Line | None:
    if not knows_sheet(game, viewer, event.who) and not knows_sheet(game, viewer, event.to):
        return None
    text = f"{game.label(event.to)} takes “{event.resource}” from {game.label(event.who)}"
    return Line(text, event.to)


@tell.on
def challenge_set(game: Ladder, event: ev.ChallengeSet, viewer: str) -> Line:
    challenge = event.challenge
    sides = " against ".join(listed(map(game.label, side)) for side in challenge.sides)
    text = f"Obstacle {challenge.number} for {sides}" if challenge.number else f"Conflict, {sides}"
    return Line(f"{text}: {challenge.about}" if challenge.about else text)


@tell.on
def called_off(game: Ladder, event: ev.CalledOff, viewer: str) -> Line:
    assert game.challenge
    return Line(f"The {game.challenge.kind} is called off")


@tell.on
def committed(game: Ladder, event: ev.Committed, viewer: str) -> Line | None:
    if not knows_commitment(game, viewer, event.who):
        return None
    assert game.challenge
    sheet = game.characters[event.who]
    effort = effort_seen(
        game, viewer, effort_of(event.who, event.commitment, sheet.rung, game.rules)
    )
    verb = "commits" if game.challenge.open else "seals"
    verb = "can now commit only" if event.trimmed else verb
    return Line(f"{sheet.label} {verb} {words.commitment(effort, event.price)}", event.who)


@tell.on
def handed_back(game: Ladder, event: ev.HandedBack, viewer: str) -> Line | None:
    if not knows_commitment(game, viewer, event.who):
        return None
    return Line(f"The GM hands back {game.label(event.who)}'s commitment", event.who)


@tell.on
def claim_disallowed(game: Ladder, event: ev.ClaimDisallowed, viewer: str) -> Line | None:
    if not knows_commitment(game, viewer, event.who):
        return None
    claim = f"“{event.claim}”" if knows_sheet(game, viewer, event.who) else "a claim"
    return Line(f"The GM rules that {claim} does not fit for {game.label(event.who)}", event.who)


@tell.on
def commitments_opened(game: Ladder, event: ev.CommitmentsOpened, viewer: str) -> Line | None:
    if game.challenge and game.challenge.open:
        return None
    efforts = (effort_seen(game, viewer, game.effort(who)) for who in game.participants)
    shown = (f"{game.label(e.who)} uses {words.commitment(e, event.price)}" for e in efforts)
    return Line("; ".join(shown), is_detail=True)


@tell.on
def dice_landed(game: Ladder, event: DiceLanded, viewer: str) -> Line:
    thrown: dict[str, list[str]] = {}
    for die, face in zip(game.throw, event.faces, strict=True):
        thrown.setdefault(die.who or "", []).append(str(face))
    return Line(
        "; ".join(
            f"{game.label(who)} throws {', '.join(faces)} on d{game.paid[who].size}"
            for who, faces in thrown.items()
        )
    )


@tell.on
def settled(game: Ladder, event: ev.Settled, viewer: str) -> Line:
    result = result_of(game, event)
    return Line(words.outcome(result), next(iter(event.winners), None))


@tell.on
def refreshed(game: Ladder, event: ev.Refreshed, viewer: str) -> Line | None:
    if not event.amount:
        return None
    text = f"Passion restores {event.amount} will to {game.label(event.who)}"
    return _about_sheet(game, viewer, event.who, text)


@tell.on
def moved(game: Ladder, event: ev.Moved, viewer: str) -> Line:
    sheet = game.characters[event.who]
    verb = "climbs to" if event.rung > sheet.rung else "drops to"
    verb = "stays on" if event.rung == sheet.rung else verb
    return Line(f"{sheet.label} {verb} {event.scale.name(event.rung)}", event.who, is_detail=True)


@tell.on
def recentred(game: Ladder, event: ev.Recentred, viewer: str) -> Line:
    rung = event.scale.name(event.rung)
    return Line(f"{game.label(event.who)} pays {event.paid} will and steps to {rung}", event.who)


@tell.on
def session_ended(game: Ladder, event: ev.SessionEnded, viewer: str) -> Line:
    return Line(f"Session {game.session} ends")


@tell.on
def rested(game: Ladder, event: ev.Rested, viewer: str) -> Line:
    return Line(words.RESTED)
