"""Each event in one viewer's words, given the state before it."""

from collections.abc import Iterable

from game.rules import common
from game.rules.dispatch import Dispatch
from game.rules.john import events as ev
from game.rules.john.secrecy import knows
from game.rules.john.state import John
from game.rules.john.words import BID_CAUSES, ENDINGS, attempt_sum, part_name, quoted, verdict
from game.rules.vocabulary import GM, Line, WillSet
from game.rules.wording import counted, listed

tell: Dispatch[Line | None] = Dispatch(common.tell)


def _sheet(priced: Iterable[tuple[str, int]], skills: tuple[str, ...]) -> str:
    wants = listed(f"“{text}” for {counted(value, 'point')}" for text, value in priced)
    return f"{wants}; Skills: {', '.join(skills)}"


@tell.on
def voice_added(game: John, event: ev.VoiceAdded, viewer: str) -> Line:
    text = f"{game.free_label(event.name)} moves into John's head"
    if knows(game, viewer, event.id):
        text += f": {_sheet([(event.obsession, event.value), *event.others], event.skills)}"
    return Line(text, event.id)


@tell.on
def voice_dealt(game: John, event: ev.VoiceDealt, viewer: str) -> Line:
    return Line(f"{game.free_label(event.name)} is dealt a choice of Voices", event.id)


@tell.on
def voice_chosen(game: John, event: ev.VoiceChosen, viewer: str) -> Line | None:
    voice = game.characters[event.who]
    text = f"{voice.label} moves into John's head"
    if knows(game, viewer, event.who):
        text = text if voice.is_choosing else f"{voice.label} thinks again"
        return Line(f"{text}: {_sheet(event.priced, event.skills)}", event.who)
    return Line(text, event.who) if voice.is_choosing else None


@tell.on
def sheet_edited(game: John, event: ev.SheetEdited, viewer: str) -> Line | None:
    if not knows(game, viewer, event.who):
        return None
    sheet = _sheet([(event.obsession, event.value)], event.skills)
    done = counted(event.completions, "completion")
    return Line(f"{game.label(event.who)}'s sheet now reads {sheet}; {done}", event.who)


@tell.on
def part_shown(game: John, event: ev.PartShown, viewer: str) -> Line:
    voice = game.characters[event.who]
    part = part_name(event.part, len(voice.obsessions))
    if not event.shown:
        return Line(f"{voice.label} hides their {part} again", event.who)
    # Skills show on the card only: their names stay out of the log until the reveal.
    detail = {"obsession": f": {quoted(voice.texts)}", "will": f": {voice.will}", "skills": ""}
    return Line(f"{voice.label} shows their {part}{detail[event.part]}", event.who)


@tell.on
def presence_set(game: John, event: ev.PresenceSet, viewer: str) -> Line:
    return Line(f"{game.label(event.who)} {'is back' if event.present else 'leaves'}", event.who)


@tell.on
def will_set(game: John, event: WillSet, viewer: str) -> Line | None:
    voice = game.characters[event.who]
    if knows(game, viewer, event.who) or "will" in voice.shown:
        return Line(f"The GM sets {voice.label}'s Willpower to {event.will}", event.who)
    return None


@tell.on
def bid_called(game: John, event: ev.BidCalled, viewer: str) -> Line:
    return Line(BID_CAUSES[event.cause])


@tell.on
def bid_sealed(game: John, event: ev.BidSealed, viewer: str) -> Line | None:
    if knows(game, viewer, event.who):
        amount = "less" if event.is_outbid else event.amount
        return Line(f"{game.label(event.who)} bids {amount}", event.who)
    return None


@tell.on
def roll_off_thrown(game: John, event: ev.RollOffThrown, viewer: str) -> Line:
    thrown = zip(game.roll_off, event.faces, strict=False)
    faces = ", ".join(f"{face} for {game.label(who)}" for who, face in thrown)
    return Line(f"Roll-off: {faces}")


@tell.on
def roll_off_called(game: John, event: ev.RollOffCalled, viewer: str) -> Line:
    again = " again" if game.roll_off else ""
    return Line(f"{listed(map(game.label, event.tied))} are tied{again}")


@tell.on
def control_taken(game: John, event: ev.ControlTaken, viewer: str) -> Line:
    verb = "keeps" if event.who == game.controller else "takes"
    text = f"{game.label(event.who)} {verb} control"
    if game.rules.show_winning_bid or knows(game, viewer, event.who):
        text += f" for {event.paid}"
    return Line(text, event.who)


@tell.on
def roll_called(game: John, event: ev.RollCalled, viewer: str) -> Line | None:
    return Line(f"John tries: {event.about}", game.controller) if event.about else None


@tell.on
def attempt_settled(game: John, event: ev.AttemptSettled, viewer: str) -> Line:
    roll = game.roll
    assert roll
    text = f"{game.label(roll.who)} {'succeeds' if event.success else 'fails'}"
    if not roll.quiet or knows(game, viewer, roll.who):
        why = attempt_sum(event.face, roll.spend or 0, event.needed, roll.skilled)
        text += f": {why[0].lower()}{why[1:]}"
    elif event.face:
        text += f" with a {event.face}"
    return Line(text, roll.who)


@tell.on
def completed(game: John, event: ev.Completed, viewer: str) -> Line | None:
    if not knows(game, viewer, event.who):
        return None
    voice = game.characters[event.who]
    done = voice.obsession(event.which)
    points = counted(done.value if event.points is None else event.points, "point")
    return Line(f"{voice.label} scores {points} for “{done.text}”", event.who)


@tell.on
def guessed(game: John, event: ev.Guessed, viewer: str) -> Line | None:
    if not knows(game, viewer, event.who):
        return None
    who, about = game.label(event.who), game.label(event.about)
    if not event.text:
        return Line(f"{who} takes back a guess about {about}", event.who)
    return Line(f"{who} guesses that {about} wants “{event.text}”", event.who)


@tell.on
def guess_judged(game: John, event: ev.GuessJudged, viewer: str) -> Line | None:
    if not knows(game, viewer, None):
        return None
    guess = game.characters[event.who].guesses[event.about]
    said = f"{game.label(event.who)} is {'right' if event.right else 'wrong'}"
    text = f"{said} about {game.label(event.about)}: “{guess.text}”"
    if event.right and game.rules.guess_points:
        text += f", for {counted(game.rules.guess_points, 'point')}"
    if event.winners is not None and event.winners != game.winners:
        text += f". That changes things: {verdict([game.label(who) for who in event.winners])}"
    return Line(text, event.who)


@tell.on
def john_hurt(game: John, event: ev.JohnHurt, viewer: str) -> Line | None:
    return Line("John is hurt") if viewer == GM else None


@tell.on
def lull_settled(game: John, event: ev.LullSettled, viewer: str) -> Line:
    if event.asleep:
        rest = f"every Voice regains {event.regained} Willpower"
        return Line(f"John dozes off on a {event.face}; {rest}")
    return Line(f"John yawns, but stays awake on a {event.face}")


@tell.on
def john_died(game: John, event: ev.JohnDied, viewer: str) -> Line:
    if event.barred:
        return Line(f"John dies with {game.label(event.barred)} in control", event.barred)
    return Line("John dies with nobody in control")


@tell.on
def game_ended(game: John, event: ev.GameEnded, viewer: str) -> Line:
    return Line(ENDINGS[event.ending])


@tell.on
def revealed(game: John, event: ev.Revealed, viewer: str) -> Line:
    out = game.but(phase="revealed")
    scores = "; ".join(
        f"{voice.label} {out.score(who)} ({quoted(voice.texts)})"
        for who, voice in game.characters.items()
    )
    winners = verdict([game.label(who) for who in event.winners])
    if game.rules.guess_points and any(voice.guesses for voice in game.characters.values()):
        winners += ", unless a guess changes it"
    return Line(f"{winners}. {scores}" if scores else winners)
