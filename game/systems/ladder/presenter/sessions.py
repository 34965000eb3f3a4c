"""What a session of Fight or Persuade did to each character, and what is recalled of it."""

from collections.abc import Iterable, Iterator

from game.presentation.portrait_art import Expression
from game.presentation.sessions import Changes, Happening, Sessions, gained
from game.presentation.sheet import SheetEntry
from game.rules.ladder.rungs import CENTRE, rung_name
from game.rules.ladder.view import LadderView, Part, Result, SheetView
from game.rules.wording import listed
from game.systems.ladder.presenter.sheet import group

_MOST_NAMED = 3


def _rung(began: SheetView, now: SheetView) -> SheetEntry:
    name = rung_name(now.rung)
    if now.rung > began.rung:
        return SheetEntry(f"Climbed toward Violence, to {name}", "violence")
    if now.rung < began.rung:
        return SheetEntry(f"Came down toward Persuasion, to {name}", "persuasion")
    return SheetEntry(f"Still on {name}")


def _will(began: SheetView, now: SheetView) -> SheetEntry:
    was, will = began.will or 0, now.will or 0
    if will == was:
        return SheetEntry(f"Will is {will}, as it began")
    return SheetEntry(f"Will {'rose' if will > was else 'fell'} from {was} to {will}")


def _swaps(
    was: Iterable[str] | None, has: Iterable[str] | None, won: str, lost: str
) -> Iterator[SheetEntry]:
    yield from (SheetEntry(f"{won} “{each}”", "good") for each in gained(was or (), has or ()))
    yield from (SheetEntry(f"{lost} “{each}”", "quiet") for each in gained(has or (), was or ()))


def _skills(sheet: SheetView) -> list[str]:
    return [trait.entry.text for trait in group(sheet, "Abilities")]


def _traits(began: SheetView, now: SheetView) -> Iterator[SheetEntry]:
    yield from _swaps(began.passions, now.passions, "A new passion:", "Let go of")
    yield from _swaps(_skills(began), _skills(now), "Learnt", "No longer has")
    yield from _swaps(began.held, now.held, "Gained", "Parted with")


def _changes(first: LadderView, last: LadderView, now: LadderView, who: str) -> Changes:
    """The ending itself changes nothing, so a rest straight after it shows here too."""
    began, sheet = first.characters[who], now.characters[who]
    entries = [_rung(began, sheet), _will(began, sheet), *_traits(began, sheet)]
    if sheet.max_will != began.max_will:
        entries.append(SheetEntry(f"Can now hold {sheet.max_will} will"))
    look: Expression = (
        "fierce" if sheet.rung > CENTRE else "pleased" if sheet.rung < CENTRE else "calm"
    )
    return Changes(tuple(entries), look if sheet.will else "hurt")


def _names(side: tuple[Part, ...]) -> str:
    if len(side) > _MOST_NAMED:
        return f"{side[0].label} and {len(side) - 1} others"
    return listed(part.label for part in side)


def _deed(result: Result, part: Part) -> SheetEntry:
    has_won = part.who in result.winners
    if result.kind == "obstacle":
        what = f"“{result.about}”" if result.about else f"an obstacle of {result.needed}"
        text = f"{'Overcame' if has_won else 'Fell short of'} {what}"
    else:
        rivals = _names(next(side for side in result.sides if part not in side))
        text = f"Lost to {rivals}" if result.winners else f"Held {rivals} to a stalemate"
        if has_won:
            text = f"{'Outfought' if part.effort.approach == 'violence' else 'Won over'} {rivals}"
    return SheetEntry(text, "good" if has_won else "quiet")


def _result(result: Result) -> Happening:
    ours, theirs = result.sides[0], result.sides[-1]
    if theirs[0].who in result.winners:
        ours, theirs = theirs, ours
    if result.kind == "obstacle":
        text = f"{'overcame' if result.winners else 'fell short of'} an obstacle of {result.needed}"
    elif not result.winners:
        text = f"reached a stalemate with {_names(theirs)}"
    else:
        ways = dict.fromkeys((part.effort.approach or "").title() for part in ours)
        text = f"beat {_names(theirs)} by {listed(ways)}"
    about = f": {result.about}" if result.about else ""
    is_major = bool(about) or result.kind == "conflict"
    deeds = tuple((part.who, _deed(result, part)) for part in result.parts)
    return Happening(f"{_names(ours)} {text}{about}", ours[0].who, is_major, result.number, deeds)


def _happenings(before: LadderView, after: LadderView) -> Iterator[Happening]:
    if after.result and after.result != before.result:
        yield _result(after.result)
    if before.since_rest and not after.since_rest:
        yield Happening("Everybody rested")
    for who, was in before.characters.items():
        now = after.characters.get(who)
        if now and was.shown and now.shown:
            for each in gained(was.passions or (), now.passions or ()):
                yield Happening(f"{now.label} found a passion: “{each}”", who, True)
            for each in gained(was.held, now.held):
                yield Happening(f"{now.label} gained “{each}”", who)
            for each in gained(now.held, was.held):
                yield Happening(f"{now.label} parted with “{each}”", who)


def _standing(view: LadderView) -> Iterator[str]:
    cast = view.characters.values()
    yield f"Session {view.session}"
    for sheet in cast:
        if not sheet.npc:
            will = f"{sheet.will} of {sheet.max_will} will"
            yield f"{sheet.short_label}: {rung_name(sheet.rung)}, {will}"
    if others := [sheet.short_label for sheet in cast if sheet.npc]:
        yield f"Also here: {listed(others)}"


SESSIONS = Sessions[LadderView](
    number=lambda view: view.session,
    is_mid_roll=lambda view: view.challenge is not None,
    changes=_changes,
    farewell=lambda view: "Everybody keeps their rung and their will for next time",
    happenings=_happenings,
    standing=_standing,
)
