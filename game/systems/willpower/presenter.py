"""Willpower on a phone."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.presentation.forecast import Forecast, chance
from game.presentation.forms import NAME, Amount, Answers, Form, Text
from game.presentation.headline import DieFace, Headline, Tone, awaited
from game.presentation.presenter import Presenter
from game.presentation.question import HAND, QUESTION, Question
from game.presentation.sheet import Card, SheetEntry, SheetPart
from game.rules.willpower import actions as do
from game.rules.willpower import words
from game.rules.willpower.beliefs import DISSONANCE, Belief
from game.rules.willpower.odds import DIE, MOST_SPEND, SUCCESSES, check_odds, contest_odds
from game.rules.willpower.view import Result, RollView, Side, WillpowerView
from game.rules.wording import capital, counted
from game.systems.willpower.sheet import sheet_rows

ROLLS = {"check": "A check", "contest": "A contest", "order": "Who goes first?"}


def _name(view: WillpowerView, side: Side) -> str:
    """A result can outlast its character."""
    return view.characters[side.who].short_label if side.who in view.characters else side.label


def _attempt(view: WillpowerView, side: Side, about: str) -> str:
    parts = ", ".join(filter(None, (about, side.belief and f"“{side.belief}”")))
    return f"{_name(view, side)}: {parts}" if parts else _name(view, side)


def _contest_result(view: WillpowerView, result: Result, viewer: str) -> Headline:
    loser, winner = sorted(result.sides, key=lambda side: side.total)
    ties = len(winner.faces) - 1
    after = f", after {counted(ties, 'tie')}" if ties else ""
    if viewer not in (loser.who, winner.who):
        about = result.about or f"Against {_name(view, loser)}"
        return Headline(
            f"{_name(view, winner)} wins", words.score(winner, loser) + after, about, "good"
        )
    own, rival = (winner, loser) if viewer == winner.who else (loser, winner)
    sums = capital(f"{words.spelled_sum(own)}\nagainst {words.spelled_sum(rival)}{after}")
    about = result.about or f"Against {_name(view, rival)}"
    if own is winner:
        return Headline("You win", sums, about, "good")
    return Headline("You lose", sums, about, "bad")


def _order_result(view: WillpowerView, result: Result, viewer: str) -> Headline:
    ranked = sorted(result.sides, key=lambda side: [-face - side.bonus for face in side.faces])
    places = ", ".join(f"{_name(view, side)} ({side.faces[0] + side.bonus})" for side in ranked[:3])
    if ranked[0].who == viewer:
        return Headline("You go first", places, "Turn order", "good")
    return Headline(f"{_name(view, ranked[0])} goes first", places, "Turn order")


def result_headline(view: WillpowerView, viewer: str) -> Headline:
    """The view's last result, however long ago it was."""
    result = view.result
    assert result
    if result.outcome:
        (side,) = result.sides
        name, why = words.OUTCOME_NAMES[result.outcome], capital(words.spelled_sum(side))
        tone: Tone = "good" if result.outcome in SUCCESSES else "bad"
        said = Headline(name, why, _attempt(view, side, result.about), tone)
    else:
        said = (_contest_result if result.winners else _order_result)(view, result, viewer)
    faces = tuple(DieFace(DIE, side.faces[-1], "") for side in result.sides if side.faces)
    return replace(said, faces=faces)


def headline(view: WillpowerView, me: str) -> Headline:
    if view.roll:
        return Headline(ROLLS[view.roll.kind], awaited(view, me), view.roll.about)
    if view.result and view.result_is_news:
        return result_headline(view, me)
    if (fight := view.fight) and fight.turn in view.characters:
        turn = "Your" if fight.turn == me else f"{view.characters[fight.turn].label}'s"
        order = ", ".join(view.characters[who].label for who in fight.order)
        return Headline(
            f"{turn} turn", order, f"Round {fight.round}", "good" if fight.turn == me else ""
        )
    if view.between_sessions:
        return Headline("Between sessions", "Your will is restored")
    return Headline(view.world.name or "Say what you do", view.world.text)


def _belief(belief: Belief) -> SheetEntry:
    return SheetEntry(words.belief_line(belief), "" if belief.standing == "held" else "bad")


def card(view: WillpowerView, who: str) -> Card:
    sheet = view.characters[who]
    beliefs = None if sheet.beliefs is None else tuple(map(_belief, sheet.beliefs))
    rank = "NPC" if sheet.npc else f"Level {sheet.level}"
    return Card(
        label=sheet.label,
        seat=sheet.seat,
        will=sheet.will,
        most_will=sheet.max_will,
        badge="Out" if sheet.out else rank,
        parts=(SheetPart("Beliefs", beliefs),),
    )


def _forecast(roll: RollView, mine: Side, spend: int) -> Forecast:
    if roll.kind == "order":
        return Forecast("The highest total goes first.")
    if roll.kind == "check":
        return Forecast(
            "",
            tuple(
                chance(
                    words.OUTCOME_NAMES[outcome], odds, "good" if outcome in SUCCESSES else "bad"
                )
                for outcome, odds in check_odds(mine.modifier, spend).items()
            ),
        )
    (rival,) = (side for side in roll.sides if side is not mine)
    win = chance("Win", contest_odds(mine.modifier + spend, rival.bonus).win)
    if rival.spend is None:
        return Forecast(f"If {rival.label} spends nothing.", (win,))
    return Forecast(f"{rival.label} is at {words.signed(rival.bonus)}.", (win,))


def _spend(roll: RollView, me: str, will: int) -> Question:
    (mine,) = (side for side in roll.sides if side.who == me)
    at = f" at {words.signed(mine.modifier)}" if mine.modifier else ""
    return Question(
        key=(roll.kind, roll.about, mine),
        place=QUESTION,
        form=Form(
            title=ROLLS[roll.kind] + at,
            detail=f"“{mine.belief}”" if mine.belief else "",
            button="Roll",
            fields=(Amount("amount", "Will to spend", min(will, MOST_SPEND)),),
        ),
        means=lambda answers: do.Spend(me, answers.numbers["amount"]),
        forecast=lambda answers: _forecast(roll, mine, answers.numbers["amount"]),
    )


def _refuse(me: str, belief: Belief) -> Question:
    offer = f"The GM offers “{belief.offer}” in its place. " if belief.offer else ""
    return Question(
        key=("refuse", belief.text),
        place=HAND,
        label="Keep my belief",
        form=Form(
            title=f"Hold on to “{belief.text}”?",
            detail=f"{offer}Keep it, and every roll on it is at {words.signed(DISSONANCE)}.",
            button="Keep it",
        ),
        means=lambda answers: do.Refuse(me, belief.text),
    )


def questions(view: WillpowerView, me: str) -> Iterator[Question]:
    sheet = view.characters[me]
    if view.roll and me in view.waiting:
        yield _spend(view.roll, me, sheet.will or 0)
    challenged = [belief for belief in sheet.beliefs or () if belief.standing == "challenged"]
    if challenged and not view.roll:
        yield _refuse(me, challenged[0])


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


def sound_for(before: WillpowerView, after: WillpowerView) -> str | None:
    result = after.result
    if result and result != before.result:
        if result.outcome == "critical":
            return "fanfare"
        return "failure" if result.outcome and result.outcome not in SUCCESSES else "success"
    if after.session > before.session:
        return "chime"
    pairs = [
        (s, before.characters[w]) for w, s in after.characters.items() if w in before.characters
    ]
    if any(now.will != then.will for now, then in pairs):
        return "coin"
    if any(now.square != then.square for now, then in pairs):
        return "step"
    return "token" if after.fight != before.fight else "card"


PRESENTER = Presenter[WillpowerView](
    is_player=lambda view, who: not view.characters[who].npc,
    headline=headline,
    card=card,
    sheet_rows=sheet_rows,
    sound_for=sound_for,
    questions=questions,
    blank_sheet=blank_sheet,
    newcomer=newcomer,
)
