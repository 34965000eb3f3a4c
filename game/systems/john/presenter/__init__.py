"""Everyone is John on a phone."""

from collections.abc import Iterator

from game.presentation.forecast import Forecast, chance
from game.presentation.forms import NAME, Amount, Answers, Form, Text
from game.presentation.headline import Headline, awaited, names
from game.presentation.presenter import Presenter
from game.presentation.question import HAND, QUESTION, Claim, Question
from game.presentation.sheet import Card, SheetPart, entries
from game.rules.john import actions as do
from game.rules.john import words
from game.rules.john.odds import WILL_BY_SKILLS, certain_spend, needed, success_chance
from game.rules.john.view import JohnView, RollView
from game.rules.wording import counted
from game.systems.john.presenter.headlines import result_headline as result_headline
from game.systems.john.sheet import sheet_rows

PARTS: dict[do.Part, str] = {"obsession": "Obsession", "skills": "Skills", "will": "Willpower"}


def _in_control(view: JohnView, me: str) -> str:
    if view.controller is None:
        return "Nobody has control"
    if view.controller == me:
        return "You have control"
    return f"{view.characters[view.controller].label} has control"


def headline(view: JohnView, me: str) -> Headline:
    mine = view.characters[me]
    if view.winners is not None:
        winners = [view.characters[who].label for who in view.winners]
        score = f"You scored {counted(mine.score or 0, 'point')}"
        return Headline(words.verdict(winners), score, tone="good")
    if mine.bid is not None:
        return Headline(f"You bid {mine.bid}", awaited(view, me), "Sealed")
    if view.result and view.result_is_news:
        return result_headline(view, me)
    if view.ending:
        return Headline(words.ENDINGS[view.ending], "The GM will reveal the Obsessions")
    if view.roll_off:
        return Headline("A roll-off", f"Between {names(view, view.roll_off, me)}")
    if view.bid_cause:
        return Headline(words.BID_CAUSES[view.bid_cause], awaited(view, me))
    if view.roll:
        return Headline("John tries something", awaited(view, me), view.roll.about)
    if view.phase in ("setup", "asleep"):
        return Headline("John is asleep", "There is a bid when he wakes")
    if view.controller == me:
        return Headline(_in_control(view, me), "Say what John does", tone="good")
    return Headline(_in_control(view, me), "Watch for your Obsession: it scores whoever steers")


def _badge(view: JohnView, who: str) -> str:
    voice = view.characters[who]
    if view.winners is not None:
        return counted(voice.score or 0, "point")
    if not voice.present:
        return "Away"
    if voice.has_bid:
        return "Has bid"
    return "In control" if who == view.controller else ""


def card(view: JohnView, who: str) -> Card:
    voice, tally = view.characters[who], ""
    if voice.value is not None:
        done = counted(voice.completions or 0, "time")
        tally = f"Worth {voice.value} · completed {done} · score {voice.score}"
    obsession = None if voice.obsession is None else [voice.obsession]
    return Card(
        label=voice.label,
        seat=voice.seat,
        will=voice.will,
        badge=_badge(view, who),
        parts=(
            SheetPart(PARTS["obsession"], entries(obsession), tally),
            SheetPart(PARTS["skills"], entries(voice.skills)),
        ),
    )


def _bid(view: JohnView, me: str, will: int) -> Question:
    def forecast(answers: Answers) -> Forecast:
        kept = will - answers.numbers["amount"]
        return Forecast(f"Win and you keep {kept} of your {will}. Lose and you pay nothing.")

    return Question(
        key=("bid", view.bid_cause),
        place=QUESTION,
        form=Form(
            title="How badly do you want John?",
            button="Seal my bid",
            fields=(Amount("amount", "Your bid", will),),
            secret=True,
        ),
        means=lambda answers: do.Bid(me, answers.numbers["amount"]),
        forecast=forecast,
    )


def _spend(roll: RollView, will: int) -> Question:
    skilled = bool(roll.skilled)

    def forecast(answers: Answers) -> Forecast:
        amount, certain = answers.numbers["amount"], certain_spend(skilled)
        remark = f"Spending {certain} makes it certain."
        if amount >= certain:
            remark = "Certain, with no throw. All that you spend is paid."
        return Forecast(remark, (chance("Success", success_chance(skilled, amount)),))

    return Question(
        key=roll,
        place=QUESTION,
        form=Form(
            title=f"You need {needed(skilled)} {'with' if skilled else 'without'} a Skill",
            button="Roll",
            fields=(Amount("amount", "Willpower to spend", will),),
        ),
        means=lambda answers: do.Spend(roll.who, answers.numbers["amount"]),
        forecast=forecast,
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


def _is_steering(view: JohnView, who: str) -> bool:
    return view.phase == "playing" and view.controller == who


def _claim(view: JohnView, me: str) -> Question:
    obsession, is_silent = view.characters[me].obsession or "", not _is_steering(view, me)
    outcome = "it scores" if is_silent else "it scores and there is a bid"
    return Question(
        key="claim",
        place=HAND,
        label="That was my Obsession",
        form=Form(
            title="Tell the GM quietly",
            detail=f"Nobody else is told. If the GM agrees, {outcome}.",
            button="Tell the GM",
            fields=(Text("note", "What did John do?", "Optional"),),
            secret=True,
        ),
        means=lambda answers: Claim(obsession, answers.texts["note"], is_silent),
    )


def grant(view: JohnView, who: str, claim: Claim) -> do.Complete | do.Edit:
    """A deed done under another Voice starts no bid, even if the claimant has control by now."""
    if claim.is_silent and _is_steering(view, who):
        return do.Edit(who, completions=(view.characters[who].completions or 0) + 1)
    return do.Complete(who)


def questions(view: JohnView, me: str) -> Iterator[Question]:
    voice = view.characters[me]
    if view.phase == "revealed":
        return
    if me in view.waiting:
        will = voice.will or 0
        yield _spend(view.roll, will) if view.roll else _bid(view, me, will)
    if view.phase != "setup":
        yield _claim(view, me)
    for part in PARTS:
        yield _show(me, part, part in voice.shown)


def blank_sheet(view: JohnView) -> Form:
    prices = view.house_rules.prices
    deals = ", ".join(f"{skills} Skills give {will}" for skills, will in WILL_BY_SKILLS.items())
    return Form(
        title="Make a Voice",
        detail="Only you and the GM see this sheet.",
        button="Ask to join",
        fields=(
            NAME,
            Text("obsession", "Obsession", "What must John do for you?"),
            Amount("value", "Suggested price", prices[-1], prices[0], coins=False),
            Text("skills", "Skills", f"One to a line. {deals} Willpower.", lines=True),
        ),
        secret=True,
    )


def newcomer(who: str, answers: Answers) -> do.Add:
    name, obsession = answers.texts["name"], answers.texts["obsession"]
    return do.Add(who, name, obsession, answers.numbers["value"], answers.lists["skills"])


def sound_for(before: JohnView, after: JohnView) -> str | None:
    result = after.result
    if result and result != before.result and result.success is not None:
        return "success" if result.success else "failure"
    if after.dead and not before.dead:
        return "failure"
    if before.phase == "bidding" and after.phase == "playing":
        return "token"
    if after.phase == "bidding":
        return "seal" if before.phase == "bidding" else "card"
    return "coin" if after.phase == "asleep" else "card"


PRESENTER = Presenter[JohnView](
    is_player=lambda view, who: True,
    headline=headline,
    card=card,
    sheet_rows=sheet_rows,
    sound_for=sound_for,
    questions=questions,
    blank_sheet=blank_sheet,
    newcomer=newcomer,
    grant=grant,
)
