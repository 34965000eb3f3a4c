"""What a player is asked: a spend, a new belief, or a whole character."""

from collections.abc import Iterator

from game.presentation.forecast import Forecast
from game.presentation.forms import NAME, Amount, Answers, Form, Text
from game.presentation.question import HAND, QUESTION, Question
from game.rules.willpower import actions as do
from game.rules.willpower import words
from game.rules.willpower.beliefs import DISSONANCE, Belief
from game.rules.willpower.odds import MOST_SPEND
from game.rules.willpower.view import RollView, SheetView, Side, WillpowerView
from game.systems.willpower.presenter.chances import outcome_chances, win_chance
from game.systems.willpower.presenter.headline import ROLLS
from game.systems.willpower.presenter.maps import moves
from game.systems.willpower.presenter.sheet import challenged

REFUSAL = f"Refusing leaves it at {words.signed(DISSONANCE)} on every roll."


def most_spend(sheet: SheetView) -> int:
    """A will that the viewer cannot see is no limit."""
    return MOST_SPEND if sheet.will is None else min(MOST_SPEND, sheet.will)


def _forecast(roll: RollView, mine: Side, spend: int) -> Forecast:
    if roll.kind == "order":
        return Forecast("The highest total goes first.")
    if roll.kind == "check":
        return Forecast("", outcome_chances(mine.modifier + spend))
    (rival,) = (side for side in roll.sides if side is not mine)
    win = win_chance(mine.modifier + spend, rival.bonus)
    if rival.spend is None:
        return Forecast(f"If {rival.label} spends nothing.", (win,))
    return Forecast(f"{rival.label} is at {words.signed(rival.bonus)}.", (win,))


def _spend(roll: RollView, me: str, most: int) -> Question:
    (mine,) = (side for side in roll.sides if side.who == me)
    at = f" at {words.signed(mine.modifier)}" if mine.modifier else ""
    return Question(
        key=(roll.kind, roll.about, mine),
        place=QUESTION,
        form=Form(
            title=ROLLS[roll.kind] + at,
            detail=f"“{mine.belief}”" if mine.belief else "",
            button="Roll",
            fields=(Amount("amount", "Will to spend", most),),
        ),
        means=lambda answers: do.Spend(me, answers.numbers["amount"]),
        forecast=lambda answers: _forecast(roll, mine, answers.numbers["amount"]),
    )


def _offered(me: str, belief: Belief) -> Question:
    return Question(
        key=("belief", belief.text, belief.offer),
        place=HAND,
        label=f"Keep “{belief.text}”?",
        form=Form(
            title=f"Believe “{belief.offer}”?" if belief.offer else f"Hold on to “{belief.text}”?",
            detail=f"The GM offers it in place of “{belief.text}”. " * bool(belief.offer) + REFUSAL,
            button="Keep my belief",
            other_button="Accept" if belief.offer else "",
        ),
        means=lambda answers: (do.Accept if answers.other else do.Refuse)(me, belief.text),
        is_early=not belief.offer,
    )


def questions(view: WillpowerView, me: str) -> Iterator[Question]:
    sheet = view.characters[me]
    if view.roll and me in view.waiting:
        yield _spend(view.roll, me, most_spend(sheet))
    if not view.roll:
        yield from (_offered(me, belief) for belief in challenged(sheet))
    yield from moves(view, me)


BELIEFS = (
    Text("first", "First belief", "What your character holds to be true"),
    Text("second", "Second belief"),
    Text("third", "Third belief"),
)


def blank_sheet(view: WillpowerView) -> Form:
    return Form(
        title="Make a character",
        detail=view.world.text or "The narrower a belief, the more it can earn.",
        button="Ask to join",
        fields=(NAME, *BELIEFS),
    )


def newcomer(who: str, answers: Answers) -> do.Add:
    beliefs = tuple(Belief(answers.texts[field.key]) for field in BELIEFS)
    return do.Add(who, answers.texts["name"], beliefs)
