"""Calling Willpower's checks and contests from the GM's phone, and answering for them."""

from collections.abc import Iterator
from itertools import chain

from game.presentation.forecast import Forecast
from game.presentation.forms import Amount, Answers, Form, Option, Pick, Text, When
from game.presentation.gm import MAIN, GmTable, Task, ask, on_sheet, people, tap
from game.presentation.question import HAND, Question
from game.rules.errors import require
from game.rules.vocabulary import GM, PUBLIC
from game.rules.willpower import actions as do
from game.rules.willpower.beliefs import MOST_GENERAL, MOST_MODIFIER, best_modifier, is_dissonant
from game.rules.willpower.view import RollView, WillpowerView
from game.rules.willpower.words import signed
from game.systems.willpower.presenter.chances import outcome_chances, win_chance
from game.systems.willpower.presenter.headline import ROLLS
from game.systems.willpower.presenter.questions import most_spend

Gm = GmTable[WillpowerView]

_EARNED = "earned"
_MODIFIERS = (
    Option(_EARNED, "Usual"),
    *(Option(str(each), signed(each)) for each in range(-MOST_MODIFIER, MOST_MODIFIER + 1)),
)
_CHALLENGED = Option("challenged", "Challenged")
_ABOUT = Text("about", "What is being tried?", "Optional")
_SIDES = {"first": "Who acts?", "second": "Who opposes?"}
_MODIFIER_LABELS = {"first": "Modifier for who acts", "second": "Modifier for who opposes"}


def _belief(gm: Gm, side: str, who: str, when: When = None) -> Pick:
    held = (
        Option(each.text, f"{signed(best_modifier(each))} {each.text}")
        for each in gm.view.characters[who].beliefs or ()
    )
    options = (Option("", "No belief"), *held)
    label = f"{gm.view.cast[who].short_label} leans on" if when else "Belief"
    return Pick(f"{side} belief {who}", label, options, start=("",), when=when)


def _modifier(gm: Gm, side: str) -> Pick:
    options = (*_MODIFIERS, _CHALLENGED) if gm.view.house_rules.dissonance else _MODIFIERS
    return Pick(
        f"{side} modifier", _MODIFIER_LABELS.get(side, "Modifier"), options, start=(_EARNED,)
    )


def _spend(gm: Gm, side: str, who: str, when: When = None) -> list[Amount]:
    """Nothing for a player with a phone, who is asked there."""
    most = most_spend(gm.view.characters[who])
    spend = Amount(f"{side} spend {who}", "Will to spend", most, when=when)
    return [] if gm.answers_elsewhere(who) else [spend]


def _terms(view: WillpowerView, side: str, who: str, answers: Answers) -> do.Contestant:
    (text,), (given,) = answers.lists[f"{side} belief {who}"], answers.lists[f"{side} modifier"]
    belief = next((each for each in view.characters[who].beliefs or () if each.text == text), None)
    challenged = given == _CHALLENGED.value
    require(belief or not challenged, "Pick the belief that the world challenges.")
    modifier = best_modifier(belief, challenged) if belief else 0
    if given != _EARNED and not is_dissonant(belief, challenged):
        modifier = int(given)
        most = f"A general belief earns {signed(MOST_GENERAL)} at most."
        require(modifier <= best_modifier(belief), most)
    spend = answers.numbers.get(f"{side} spend {who}")
    return do.Contestant(who, text or None, modifier, challenged, spend)


def _bonus(side: do.Contestant) -> int:
    return side.modifier + (side.spend or 0)


def _check(gm: Gm, who: str, place: str, label: str, in_view: list[str]) -> Question:
    view, is_secret = gm.view, who not in in_view
    form = Form(
        title=f"A check for {view.cast[who].short_label}",
        detail="The table is told nothing." * is_secret,
        button="Call it" if gm.answers_elsewhere(who) else "Roll",
        fields=(_belief(gm, "own", who), _modifier(gm, "own"), _ABOUT, *_spend(gm, "own", who)),
        secret=is_secret,
    )

    def means(answers: Answers) -> do.Check:
        own, about = _terms(view, "own", who, answers), answers.texts["about"]
        return do.Check(who, own.belief, own.modifier, own.challenged, about, own.spend)

    def forecast(answers: Answers) -> Forecast:
        return Forecast("", outcome_chances(_bonus(_terms(view, "own", who, answers))))

    return ask(place, label, form, means, forecast)


def _contest(gm: Gm, in_view: list[str]) -> Question:
    view = gm.view
    turn = view.fight.turn if view.fight else None

    def rival(side: str) -> Pick:
        start = (turn,) if turn and turn in in_view and side == "first" else ()
        return Pick(side, _SIDES[side], people(view, in_view), start=start)

    def fields(side: str) -> Iterator[Pick | Amount]:
        yield from (_belief(gm, side, who, (side, who)) for who in in_view)
        yield _modifier(gm, side)
        yield from (each for who in in_view for each in _spend(gm, side, who, (side, who)))

    def means(answers: Answers) -> do.Contest:
        sides = tuple(_terms(view, side, answers.lists[side][0], answers) for side in _SIDES)
        require(sides[0].who != sides[1].who, "A contest is between two characters.")
        return do.Contest(sides, answers.texts["about"])

    def forecast(answers: Answers) -> Forecast:
        first, second = means(answers).sides
        win = win_chance(_bonus(first), _bonus(second))
        return Forecast(f"For {view.cast[first.who].short_label}, as it stands.", (win,))

    asked = (*map(rival, _SIDES), *chain.from_iterable(map(fields, _SIDES)), _ABOUT)
    form = Form(title="A contest", button="Call it", fields=asked)
    return ask(HAND, "Contest", form, means, forecast)


def _spends(gm: Gm, roll: RollView, place: str, label: str, owing: list[str]) -> Question:
    cast, table = gm.view.characters, gm.table
    fields = tuple(Amount(who, cast[who].short_label, most_spend(cast[who])) for who in owing)
    form = Form(title=ROLLS[roll.kind], detail="Will to spend", button="Spend", fields=fields)

    def spend(answers: Answers) -> None:
        for who in owing:
            if who in table.view(GM).waiting:
                table.act(do.Spend(who, answers.numbers[who]))

    return ask(place, label, form, lambda answers: Task(lambda: spend(answers)))


def pending(gm: Gm, roll: RollView) -> Iterator[Question]:
    waiting = list(gm.view.waiting)
    here = [who for who in waiting if not gm.answers_elsewhere(who)]
    if here:
        yield _spends(gm, roll, MAIN, "Enter the spends", here)
    if here != waiting:
        yield _spends(gm, roll, HAND, "Spend for everybody", waiting)
    yield tap(HAND, "Call it off", do.CallOff(), roll.kind)


def calls(gm: Gm) -> Iterator[Question]:
    view, public = gm.view, list(gm.table.view(PUBLIC).cast)
    if view.fight and (turn := view.fight.turn):
        yield _check(gm, turn, HAND, f"Check for {view.cast[turn].short_label}", public)
    if len(public) > 1:
        yield _contest(gm, public)
    yield from (_check(gm, who, on_sheet(who), "Check", public) for who in view.characters)
