"""What a Voice is asked, and may ask for."""

from collections.abc import Iterator
from functools import partial

from game.presentation.forecast import Forecast, chance
from game.presentation.forms import NAME, Amount, Answers, Form, Text
from game.presentation.question import HAND, QUESTION, Claim, Question
from game.rules.john import actions as do
from game.rules.john.odds import WILL_BY_SKILLS, certain_spend, needed, success_chance
from game.rules.john.view import JohnView
from game.rules.john.words import PARTS, with_skill

AMOUNT = "amount"
SKILL_DEAL = f"Two Skills come with {WILL_BY_SKILLS[2]} Willpower, three with {WILL_BY_SKILLS[3]}."


def _bid_forecast(will: int, amount: int) -> Forecast:
    return Forecast(f"Win and you keep {will - amount} of your {will}.\nLose and you pay nothing.")


def _spend_forecast(skilled: bool, amount: int) -> Forecast:
    odds, certain = chance("Success", success_chance(skilled, amount)), certain_spend(skilled)
    advice = f"Spending {certain} makes it certain."
    if amount > certain:
        advice = f"{certain} would do. All you spend is paid."
    return Forecast(f"{odds.percent} to succeed {with_skill(skilled)}.\n{advice}", (odds,))


def will_question(view: JohnView, me: str) -> Question:
    """The bid or the spend, whichever the table is waiting for."""
    will, roll = view.characters[me].will or 0, view.roll
    fields = (Amount(AMOUNT, "Your spend" if roll else "Your bid", will),)
    if roll:
        skilled = bool(roll.skilled)
        need = f"You need {needed(skilled)} {with_skill(skilled)}."
        form = Form(title="How hard does John try?", detail=need, button="Roll", fields=fields)
        forecast = partial(_spend_forecast, skilled)
    else:
        title = "How badly do you want John?"
        form = Form(title=title, button="Seal my bid", fields=fields, secret=True)
        forecast = partial(_bid_forecast, will)
    return Question(
        key=roll or ("bid", view.bid_cause),
        place=QUESTION,
        form=form,
        means=lambda answers: (do.Spend if roll else do.Bid)(me, answers.numbers[AMOUNT]),
        forecast=lambda answers: forecast(answers.numbers[AMOUNT]),
    )


def _show(me: str, part: do.Part, shown: bool) -> Question:
    verb = "Hide" if shown else "Show"
    form = Form(
        title=f"{verb} your {PARTS[part]}?",
        detail="It goes face down again." if shown else "Everybody at the table will see it.",
        button=f"{verb} it",
    )
    return Question(
        key=(part, shown),
        place=PARTS[part] if part != "will" else "will",
        label=verb,
        form=form,
        means=lambda answers: do.Show(me, part, not shown),
    )


def _claim(view: JohnView, me: str) -> Question:
    obsession = view.characters[me].obsession or ""
    has_control = view.phase == "playing" and view.controller == me
    # Control may have come only since the deed, which the player knows and the game does not.
    bid = ", and if you had control as it happened there is a bid" if has_control else ""
    return Question(
        key=("claim", has_control),
        place=HAND,
        label="That was my Obsession",
        form=Form(
            title="Tell the GM quietly",
            detail=f"Nobody else is told. If the GM agrees, it scores{bid}.",
            button="I had control" if has_control else "Tell the GM",
            other_button="It was before I had control" if has_control else "",
            fields=(Text("note", "What did John do?", "Optional"),),
            secret=True,
        ),
        means=lambda answers: Claim(
            obsession, answers.texts["note"], is_silent=answers.other or not has_control
        ),
    )


def questions(view: JohnView, me: str) -> Iterator[Question]:
    if view.phase == "revealed":
        return
    if me in view.waiting:
        yield will_question(view, me)
    if view.phase != "setup":
        yield _claim(view, me)
    for part in PARTS:
        yield _show(me, part, part in view.characters[me].shown)


def blank_sheet(view: JohnView) -> Form:
    prices = view.house_rules.prices
    return Form(
        title="Make a Voice",
        detail="Only you and the GM see this sheet.",
        button="Ask to join",
        fields=(
            NAME,
            Text("obsession", "Obsession", "What must John do for you?"),
            Amount("value", "Suggested price", prices[-1], prices[0], coins=False),
            Text(
                "skills",
                "Skills",
                f"One to a line, or with commas. {SKILL_DEAL}",
                lines=True,
                commas=True,
            ),
        ),
        secret=True,
    )


def newcomer(who: str, answers: Answers) -> do.Add:
    name, obsession = answers.texts["name"], answers.texts["obsession"]
    return do.Add(who, name, obsession, answers.numbers["value"], answers.lists["skills"])
