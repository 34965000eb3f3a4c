"""What a session of Willpower did to each character, and what is recalled of it."""

from collections import Counter
from collections.abc import Iterator

from game.presentation.portrait_art import Expression
from game.presentation.sessions import Changes, Happening, Sessions
from game.presentation.sheet import SheetEntry
from game.rules.willpower.odds import SEVERITIES
from game.rules.willpower.view import Result, SheetView, WillpowerView
from game.rules.willpower.words import OUTCOME_NAMES
from game.rules.wording import listed


def _belief_changes(first: SheetView, now: SheetView) -> Iterator[SheetEntry]:
    held, beliefs = {each.text: each for each in first.beliefs or ()}, now.beliefs or ()
    for belief in beliefs:
        old = held.pop(belief.text, None)
        if old is None:
            yield SheetEntry(f"Now believes “{belief.text}”", "good")
        if belief.standing != "held" and (old is None or old.standing != belief.standing):
            verb = "Clings to" if belief.standing == "refused" else "Doubts"
            yield SheetEntry(f"{verb} “{belief.text}”", "bad")
    yield from (SheetEntry(f"Gave up “{text}”", "quiet") for text in held)


def _changes(first: WillpowerView, last: WillpowerView, now: WillpowerView, who: str) -> Changes:
    began, ended, sheet = (view.characters[who] for view in (first, last, now))
    has_risen = (sheet.level or 0) > (began.level or 0)
    entries = []
    if has_risen:
        more = (sheet.own_will or 0) - (began.own_will or 0)
        entries.append(SheetEntry(f"Level {sheet.level}" + f", +{more} will" * (more > 0), "good"))
    entries += list(_belief_changes(began, sheet)) or [SheetEntry("Held every belief")]
    if wounds := Counter(ended.wounds or ()):
        kinds = listed(f"{wounds[each]} {each}" for each in SEVERITIES if wounds[each])
        entries.append(SheetEntry(f"Took {kinds} wound{'s' * (wounds.total() > 1)}", "bad"))
    if ended.will == ended.max_will:
        entries.append(SheetEntry("Ended on full will"))
    else:
        entries.append(SheetEntry(f"Will: {ended.will} left, back to {sheet.will}"))
    look: Expression = "pleased" if has_risen or not wounds else "fierce"
    return Changes(tuple(entries), look, f"Level {sheet.level}" * has_risen)


def _result(result: Result) -> Iterator[Happening]:
    about, key = f" ({result.about})" if result.about else "", ("result", result.number)
    if result.outcome:
        (side,) = result.sides
        tried = about or (f" trusted “{side.belief}”" if side.belief else "")
        is_major = bool(about) or result.outcome in ("critical", "epic_fail")
        text = f"{side.label}{tried}: {OUTCOME_NAMES[result.outcome].lower()}"
        deed = SheetEntry(f"{OUTCOME_NAMES[result.outcome]}{about}")
        yield Happening(text, side.who, is_major, key, ((side.who, deed),) * is_major)
    elif result.winners:
        loser, winner = sorted(result.sides, key=lambda side: side.total)
        deeds = (
            (winner.who, SheetEntry(f"Beat {loser.label}{about}", "good")),
            (loser.who, SheetEntry(f"Lost to {winner.label}{about}", "quiet")),
        )
        text = f"{winner.label} beat {loser.label}{about}"
        yield Happening(text, winner.who, bool(about), key, deeds)


def _befell(who: str, was: SheetView, now: SheetView) -> Iterator[Happening]:
    if was.beliefs is not None and now.beliefs is not None:  # not merely turned face up
        for severity in (now.wounds or ())[len(was.wounds or ()) :]:
            yield Happening(f"{now.label} took a {severity} wound", who)
        for old, new in zip(was.beliefs, now.beliefs, strict=False):
            if len(new.was) > len(old.was):
                yield Happening(f"{now.label} came to believe “{new.text}”", who, True)
            elif new.standing == "refused" != old.standing:
                yield Happening(f"{now.label} clung to “{new.text}”", who, True)
        if (now.level or 0) > (was.level or 0):
            yield Happening(f"{now.label} reached level {now.level}", who, True)
    if now.out > was.out:
        yield Happening(f"{now.label} was put out of the fight", who, True)


def _happenings(before: WillpowerView, after: WillpowerView) -> Iterator[Happening]:
    if after.result and after.result != before.result:
        yield from _result(after.result)
    if after.fight and after.fight.round and not (before.fight and before.fight.round):
        yield Happening("A fight broke out")
    for who, was in before.characters.items():
        if who in after.characters:
            yield from _befell(who, was, after.characters[who])


def _standing(view: WillpowerView) -> Iterator[str]:
    cast = view.characters
    party = [sheet for sheet in cast.values() if not sheet.npc]
    when = f"Session {view.session}" + " is about to begin" * view.between_sessions
    yield f"{when}, in {view.world.name}" if view.world.name else when
    if view.fight and view.fight.turn:
        yield f"A fight is in round {view.fight.round}: {cast[view.fight.turn].short_label}'s turn"
    if others := [sheet.short_label for sheet in cast.values() if sheet.npc and not sheet.out]:
        yield f"Also here: {listed(others)}"
    for sheet in party:
        if sheet.out or sheet.will != sheet.max_will:
            state = ", and is out" if sheet.out else ", and is wounded" if sheet.wounds else ""
            yield f"{sheet.short_label} has {sheet.will} of {sheet.max_will} will{state}"
    if all(sheet.will == sheet.max_will for sheet in party):
        yield "Everybody's will is full"


SESSIONS = Sessions[WillpowerView](
    number=lambda view: view.session,
    is_mid_roll=lambda view: view.roll is not None,
    changes=_changes,
    farewell=lambda view: "Will is restored. Who has earned a level?",
    happenings=_happenings,
    standing=_standing,
    is_between=lambda view: view.between_sessions,
)
