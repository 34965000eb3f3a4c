"""Willpower on the GM's phone: sheets, wounds, turns and beliefs. Rolls are in `gm_rolls`."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.presentation.forms import Amount, Answers, Form, Option, Pick, Text
from game.presentation.gm import (
    MAIN,
    MORE,
    SESSION_ENDS,
    GmPart,
    Panel,
    ask,
    confirm,
    on_sheet,
    people,
    tap,
    under_sheet,
)
from game.presentation.question import HAND, Question
from game.presentation.sheet import Card, SheetPart, entries
from game.rules.vocabulary import SetRule
from game.rules.willpower import actions as do
from game.rules.willpower.beliefs import Belief
from game.rules.willpower.odds import SEVERITIES, WILL_LOST, Severity
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.presenter import gm_rolls
from game.systems.willpower.presenter.gm_rolls import Gm
from game.systems.willpower.presenter.questions import REFUSAL
from game.systems.willpower.presenter.sheet import challenged, fights_unless_told, status

_WOUND = "wound"
_BREADTH = Pick(
    "breadth",
    "It is",
    (Option("specific", "Specific"), Option("general", "General")),
    start=("specific",),
)


def _card(view: WillpowerView, who: str, usual: Card) -> Card:
    sheet = view.characters[who]
    wounds = [SheetPart("Wounds", entries(sheet.wounds, "bad"))] if sheet.wounds else []
    badge = ", ".join(filter(None, ("NPC" if sheet.npc else usual.badge, status(view, who))))
    return replace(usual, badge=badge.removeprefix("Out, "), parts=(*usual.parts, *wounds))


# Wounds and turns


def _severity(severity: Severity) -> str:
    return f"{severity.title()}: {WILL_LOST[severity]} will"


def _wound(view: WillpowerView, who: str) -> Question:
    options = tuple(Option(each, _severity(each)) for each in SEVERITIES)
    severity = Pick("severity", "How bad?", options, start=(SEVERITIES[0],))
    title = f"A wound for {view.cast[who].short_label}"

    def means(answers: Answers) -> do.Wound:
        return do.Wound(who, next(each for each in SEVERITIES if each in answers.lists["severity"]))

    return ask(on_sheet(who), "Wound", Form(title=title, button="Wound", fields=(severity,)), means)


def _panels(gm: Gm) -> Iterator[Panel]:
    if wound := gm.view.suggested_wound:
        hurt = gm.view.cast[wound.who]
        yield Panel(
            place=_WOUND, kicker="The roll suggests a wound", title=hurt.label, seat=hurt.seat
        )


def _start_fight(view: WillpowerView, standing: tuple[str, ...]) -> Question:
    usual = tuple(who for who in standing if fights_unless_told(view.characters[who]))
    form = Form(
        title="A fight",
        button="Throw for turn order",
        other_button="Take turns as seated",
        fields=(Pick("who", "Who fights?", people(view, standing), True, usual),),
    )
    return ask(HAND, "Fight", form, lambda said: do.StartFight(said.lists["who"], not said.other))


def _combat(view: WillpowerView) -> Iterator[Question]:
    if wound := view.suggested_wound:
        yield tap(_WOUND, _severity(wound.severity), do.Wound(wound.who, wound.severity))
        yield tap(_WOUND, "No wound", do.Waive(wound.who))
    for who, sheet in view.characters.items():
        yield _wound(view, who)
        label = "Back on their feet" if sheet.out else "Out of the fight"
        yield tap(under_sheet(who), label, do.SetOut(who, not sheet.out))
    if view.roll:
        return
    if view.fight:
        yield tap(MAIN, "Next turn", do.NextTurn(), view.fight)
        yield tap(MORE, "End the fight", do.EndFight())
    elif standing := tuple(who for who, sheet in view.characters.items() if not sheet.out):
        yield _start_fight(view, standing)


# A character's own buttons


def _new_belief(who: str, belief: Belief) -> Question:
    text = Text("text", "A belief that fits what happened", start=belief.offer)
    form = Form(
        title=f"In place of “{belief.text}”",
        detail=REFUSAL,
        button="Offer it",
        other_button="They accept it",
        fields=(text, _BREADTH),
    )

    def means(answers: Answers) -> do.Offer | do.Exchange:
        kind = do.Exchange if answers.other else do.Offer
        return kind(who, belief.text, answers.texts["text"], "general" in answers.lists["breadth"])

    return ask(on_sheet(who), f"Replace “{belief.text}”", form, means)


def _level_up(view: WillpowerView, who: str) -> Question:
    sheet = view.characters[who]
    form = Form(
        title=f"{sheet.short_label} reaches level {(sheet.level or 1) + 1}",
        button="Level up",
        fields=(
            Text("text", "A new belief", "Optional"),
            _BREADTH,
            Amount("will", "More will", 99, coins=False, start=1),
        ),
    )

    def means(answers: Answers) -> do.LevelUp:
        is_general = "general" in answers.lists["breadth"]
        return do.LevelUp(who, answers.numbers["will"], answers.texts["text"] or None, is_general)

    return ask(
        on_sheet(who) if view.between_sessions else under_sheet(who), "Level up", form, means
    )


def _for_character(view: WillpowerView, who: str) -> Iterator[Question]:
    sheet, place = view.characters[who], under_sheet(who)
    if sheet.npc:
        label = "Bring into view" if sheet.hidden else "Hide from the table"
        yield tap(place, label, do.Hide(who, not sheet.hidden))
        label = "Turn the sheet face down" if sheet.shown else "Show the sheet"
        yield tap(place, label, do.Show(who, not sheet.shown))
    if view.roll:
        return
    for belief in challenged(sheet):
        yield _new_belief(who, belief)
        yield tap(place, f"Keeps “{belief.text}”", do.Refuse(who, belief.text))
    if not sheet.npc:
        yield _level_up(view, who)


def _questions(gm: Gm) -> Iterator[Question]:
    view = gm.view
    yield from gm_rolls.pending(gm, view.roll) if view.roll else gm_rolls.calls(gm)
    if view.house_rules.combat:
        yield from _combat(view)
    else:
        yield tap(MORE, "Switch on the combat rules", SetRule("combat", True))
    for who in view.characters:
        yield from _for_character(view, who)
    if not view.roll:
        yield confirm(MORE, "End the session", do.EndSession(), SESSION_ENDS, "End it")


GM_PART = GmPart[WillpowerView](questions=_questions, panels=_panels, card=_card)
