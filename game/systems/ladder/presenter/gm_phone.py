"""Fight or Persuade on the GM's phone."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.presentation.forms import Amount, Answers, Form, Option, Pick, Text
from game.presentation.gm import (
    MAIN,
    MORE,
    SESSION_ENDS,
    GmPart,
    GmTable,
    Task,
    ask,
    confirm,
    on_sheet,
    people,
    tap,
    under_sheet,
)
from game.presentation.question import HAND, QUESTION, Question
from game.presentation.sheet import Card, SheetEntry, SheetPart
from game.rules.ladder import actions as do
from game.rules.ladder import words
from game.rules.ladder.odds import HIGHEST_OBSTACLE
from game.rules.ladder.rungs import FOOT, TOP, rung_name
from game.rules.ladder.view import Challenge, LadderView
from game.rules.vocabulary import GM
from game.systems.ladder.conflicts import claims_made, sitting_with, start_conflict
from game.systems.ladder.extras import CHECKED_CONFLICTS, OPEN_CONFLICTS
from game.systems.ladder.presenter.headline import title
from game.systems.ladder.presenter.npc_group import group_commitment
from game.systems.ladder.presenter.questions import questions
from game.systems.ladder.presenter.sheet import status

Gm = GmTable[LadderView]

_USUAL_OBSTACLE = 3
_LOST, _USED = "lost", "used"


def _card(view: LadderView, who: str, usual: Card) -> Card:
    parts = usual.parts
    if made := view.characters[who].commitment:
        parts = SheetPart("Commits", (SheetEntry(words.commitment(made)),)), *parts
    return replace(usual, badge=status(view, who), parts=parts)


# Setting a challenge


def _obstacle(view: LadderView) -> Question:
    players_first = sorted(view.characters, key=lambda who: view.characters[who].npc)
    form = Form(
        title="An obstacle",
        button="Begin",
        fields=(
            Text("about", "What is in the way?", "Optional"),
            Amount("number", "Successes needed", HIGHEST_OBSTACLE, 1, False, _USUAL_OBSTACLE),
            Pick("who", "Who faces it?", people(view, players_first), many=True),
        ),
    )

    def means(answers: Answers) -> do.Obstacle:
        return do.Obstacle(answers.numbers["number"], answers.lists["who"], answers.texts["about"])

    return ask(MAIN, "Obstacle", form, means)


def _conflict(gm: Gm) -> Question:
    view, table = gm.view, gm.table
    ours, theirs = view.last_conflict.sides if view.last_conflict else ((), ())
    players_first = sorted(view.characters, key=lambda who: view.characters[who].npc)
    npcs_first = sorted(view.characters, key=lambda who: not view.characters[who].npc)
    was_open = bool(table.extra(OPEN_CONFLICTS))
    ways = Option("sealed", "Sealed"), Option("open", "In the open")
    checks = Option("trusted", "Throw at once"), Option("checked", "I check claims first")
    check = checks[bool(table.extra(CHECKED_CONFLICTS))].value
    form = Form(
        title="A conflict",
        button="Begin",
        fields=(
            Text("about", "What is at stake?", "Optional"),
            Pick("way", "Commitments", ways, start=(ways[was_open].value,)),
            Pick("ours", "One side", people(view, players_first), True, ours),
            Pick("theirs", "Against", people(view, npcs_first), True, theirs),
            Pick("claims", "When all are in", checks, start=(check,)),
        ),
    )

    def begin(answers: Answers) -> None:
        picked = answers.lists
        for extra, is_on in (
            (OPEN_CONFLICTS, "open" in picked["way"]),
            (CHECKED_CONFLICTS, "checked" in picked["claims"]),
        ):
            if is_on != bool(table.extra(extra)):
                table.set_extra(extra, is_on)
        start_conflict(table, (picked["ours"], picked["theirs"]), answers.texts["about"])

    return ask(MAIN, "Conflict", form, lambda answers: Task(lambda: begin(answers)))


def _commitment(gm: Gm, challenge: Challenge, who: str, place: str, label: str) -> Question:
    """From that character's own view, so that a sealed commitment never colours the odds."""
    theirs = next(each for each in questions(gm.table.view(who), who) if each.place == QUESTION)
    form = replace(theirs.form, title=title(gm.view, challenge, [who], GM))
    return ask(place, label, form, theirs.means, theirs.forecast)


def _in_challenge(gm: Gm, challenge: Challenge) -> Iterator[Question]:
    view = gm.view
    if npc := next((who for who in view.waiting if view.characters[who].npc), None):
        if len(group := sitting_with(view, npc, view.waiting)) > 1:
            yield group_commitment(gm.table, view, challenge, group)
        else:
            yield _commitment(gm, challenge, npc, MAIN, f"Commit for {view.cast[npc].short_label}")
    if view.checking:
        yield tap(MAIN, "They fit: throw", do.Allow(), challenge)
        for who, claim in claims_made(view):
            if not view.characters[who].npc:
                yield tap(on_sheet(who), f"Disallow “{claim}”", do.Disallow(who, claim))
    yield tap(HAND, "Call it off", do.CallOff(), challenge)
    for who in challenge.participants:
        if who in view.waiting:
            yield _commitment(gm, challenge, who, on_sheet(who), "Commit for them")
        elif view.characters[who].has_committed:
            yield tap(under_sheet(who), "Hand the commitment back", do.HandBack(who))


# A character's own buttons


def _resources(view: LadderView, who: str) -> Iterator[Question]:
    sheet, place = view.characters[who], under_sheet(who)
    gained = Text("resource", "Resource")
    form = Form(title=f"What does {sheet.short_label} gain?", button="Gain it", fields=(gained,))
    yield ask(place, "Gain a resource", form, lambda said: do.Gain(who, said.texts["resource"]))
    if not sheet.held:
        return
    held = tuple(Option(name, name) for name in dict.fromkeys(sheet.held))
    takers = (Option(f"to {each.value}", f"To {each.label}") for each in people(view, view.cast))
    fates = Option(_USED, "Used up"), Option(_LOST, "Lost"), *takers
    form = Form(
        title=f"{sheet.short_label} parts with",
        button="It goes",
        fields=(
            Pick("resource", "Resource", held, start=(held[0].value,)),
            Pick("fate", "How?", tuple(each for each in fates if each.value != f"to {who}")),
        ),
    )

    def means(answers: Answers) -> do.Lose | do.UseUp | do.Transfer:
        (resource,), (fate,) = answers.lists["resource"], answers.lists["fate"]
        if fate in (_USED, _LOST):
            return (do.UseUp if fate == _USED else do.Lose)(who, resource)
        return do.Transfer(who, resource, fate.removeprefix("to "))

    yield ask(place, "Lose a resource", form, means)


def _for_character(view: LadderView, who: str) -> Iterator[Question]:
    sheet, place = view.characters[who], under_sheet(who)
    if sheet.npc:
        label = "Hide the sheet" if sheet.shown else "Show the sheet"
        yield tap(place, label, do.Show(who, not sheet.shown))
    if not view.recentre_refusal(who):
        label = f"Step inward, for {view.house_rules.recentre_cost} will"
        yield tap(place, label, do.Recentre(who))
    rungs = tuple(Option(str(rung), rung_name(rung)) for rung in range(FOOT, TOP + 1))
    rung = Pick("rung", "Rung", rungs, start=(str(sheet.rung),))
    form = Form(title=f"{sheet.short_label} on the ladder", button="Set", fields=(rung,))
    yield ask(place, "Set the rung", form, lambda to: do.Edit(who, rung=int(to.lists["rung"][0])))
    yield from _resources(view, who)


def _questions(gm: Gm) -> Iterator[Question]:
    view = gm.view
    if view.challenge and not view.throw:
        yield from _in_challenge(gm, view.challenge)
    elif view.characters and not view.challenge:
        yield _obstacle(view)
        yield _conflict(gm)
        yield tap(
            HAND, "Rest, as is due" if view.since_rest >= words.REST_EVERY else "Rest", do.Rest()
        )
        yield confirm(MORE, "End the session", do.EndSession(), SESSION_ENDS, "End it")
    for who in view.characters:
        yield from _for_character(view, who)


GM_PART = GmPart[LadderView](questions=_questions, card=_card)
