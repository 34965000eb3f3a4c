"""What a Voice is asked, and may ask for."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.presentation.forecast import Forecast, chance
from game.presentation.forms import NAME, Amount, Answers, Form, Option, Pick, Text
from game.presentation.question import HAND, QUESTION, Claim, Question
from game.rules.john import actions as do
from game.rules.john.house_rules import THREE_PRICES, JohnRules
from game.rules.john.odds import certain_spend, needed, success_chance
from game.rules.john.view import JohnView, VoiceView
from game.rules.john.words import PARTS, part_name, skill_deal, with_skill
from game.systems.john.presenter.choosing import THREE_HINTS, sheet_questions
from game.systems.john.presenter.guesses import guess_question, may_guess

AMOUNT = "amount"


def _bid_forecast(will: int, amount: int) -> Forecast:
    return Forecast(f"Win and you keep {will - amount} of your {will}.\nLose and you pay nothing.")


def spend_forecast(rules: JohnRules, skilled: bool, amount: int) -> Forecast:
    odds = chance("Success", success_chance(skilled, amount, rules))
    certain = certain_spend(skilled, rules)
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
        need = f"You need {needed(skilled, view.house_rules)} {with_skill(skilled)}."
        form = Form(title="How hard does John try?", detail=need, button="Roll", fields=fields)
        forecast = partial(spend_forecast, view.house_rules, skilled)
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


def _show(me: str, voice: VoiceView, part: do.Part) -> Question:
    shown = part in voice.shown
    verb = "Hide" if shown else "Show"
    form = Form(
        title=f"{verb} your {part_name(part, len(voice.obsessions or ()))}?",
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
    held = view.characters[me].obsessions or ("",)
    options = tuple(Option(str(which), text) for which, text in enumerate(held, 1))
    pick = (Pick("which", "Which one?", options),) if len(held) > 1 else ()
    has_control = view.phase == "playing" and view.controller == me
    # Control may have come only since the deed, which the player knows and the game does not.
    bid = ", and if you had control as it happened there is a bid" if has_control else ""

    def claim(answers: Answers) -> Claim:
        which = int(answers.lists["which"][0]) if pick else 1
        is_silent = answers.other or not has_control
        return Claim(held[which - 1], answers.texts["note"], is_silent, which)

    return Question(
        key=("claim", has_control, len(held)),
        place=HAND,
        label="That was my Obsession",
        form=Form(
            title="Tell the GM quietly",
            detail=f"Nobody else is told. If the GM agrees, it scores{bid}.",
            button="I had control" if has_control else "Tell the GM",
            other_button="It was before I had control" if has_control else "",
            fields=(
                *pick,
                Text("note", "What did John do?", "Optional"),
            ),
            secret=True,
        ),
        means=claim,
    )


def questions(view: JohnView, me: str) -> Iterator[Question]:
    if view.phase == "revealed":
        return
    if me in view.waiting:
        yield will_question(view, me)
    if view.phase != "setup":
        yield _claim(view, me)
    if may_guess(view):
        yield guess_question(view, me)
    for part in PARTS:
        yield _show(me, view.characters[me], part)
    yield from sheet_questions(view, me)


def _obsession_fields(rules: JohnRules) -> tuple[Text | Amount, ...]:
    if rules.three_obsessions:
        return tuple(
            Text(f"obsession{price}", f"Obsession worth {price}", hint)
            for price, hint in zip(THREE_PRICES, THREE_HINTS, strict=True)
        )
    return (
        Text("obsession", "Obsession", "What must John do for you?"),
        Amount("value", "Suggested price", rules.prices[-1], rules.prices[0], coins=False),
    )


def blank_sheet(view: JohnView) -> Form:
    rules = view.house_rules
    return Form(
        title="Make a Voice",
        detail="Only you and the GM see this sheet.",
        button="Ask to join",
        fields=(
            NAME,
            *_obsession_fields(rules),
            Text(
                "skills",
                "Skills",
                f"One to a line, or with commas. {skill_deal(rules)}",
                lines=True,
                commas=True,
            ),
        ),
        secret=True,
    )


def newcomer(who: str, answers: Answers) -> do.Add:
    obsessions = [text for key, text in answers.texts.items() if key.startswith("obsession")]
    price = answers.numbers.get("value", THREE_PRICES[0])
    add = do.Add.of(who, answers.texts["name"], obsessions, price, answers.lists["skills"])
    return replace(add, unpriced=True)  # the player only suggests a price
