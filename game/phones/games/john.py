"""Everyone is John on a phone."""

from collections.abc import Iterator

from game.phones import hand
from game.phones.forms import NAME, Amount, Answers, Form, Text
from game.phones.hand import HAND, QUESTION, Adapter, Banner, Card, Claim, Forecast, Part, Prompt
from game.rules.john import actions as do
from game.rules.john import words
from game.rules.john.odds import WILL_BY_SKILLS, certain_spend, needed, success_chance
from game.rules.john.view import JohnView, Result, RollView
from game.rules.wording import counted

PARTS: dict[do.Part, str] = {"obsession": "Obsession", "skills": "Skills", "will": "Willpower"}


def _in_control(view: JohnView, me: str) -> str:
    if view.controller is None:
        return "Nobody has control"
    if view.controller == me:
        return "You have control"
    return f"{view.characters[view.controller].label} has control"


def _news(view: JohnView, me: str, result: Result) -> Banner:
    faces = hand.faces_of(result.dice, result.faces)
    if result.kind == "roll_off":
        headline = "Tied again" if view.roll_off else _in_control(view, me)
        rolled = hand.names(view, (die.who or "" for die in result.dice), me)
        return Banner(headline, f"A roll-off between {rolled}", faces=faces)
    if result.kind == "lull":
        headline = "John sleeps" if result.asleep else "John stays awake"
        return Banner(headline, words.why(result), faces=faces)
    if result.success:
        return Banner("Success", words.why(result), result.about, "good", faces)
    return Banner("Failure", words.why(result), result.about, "bad", faces)


def banner(view: JohnView, me: str) -> Banner:
    mine = view.characters[me]
    if view.winners is not None:
        winners = [view.characters[who].label for who in view.winners]
        score = f"You scored {counted(mine.score or 0, 'point')}"
        return Banner(words.verdict(winners), score, tone="good")
    if mine.bid is not None:
        return Banner(f"You bid {mine.bid}", hand.awaited(view, me), "Sealed")
    if view.result and view.result_is_news:
        return _news(view, me, view.result)
    if view.ending:
        return Banner(words.ENDINGS[view.ending], "The GM will reveal the Obsessions")
    if view.roll_off:
        return Banner("A roll-off", f"Between {hand.names(view, view.roll_off, me)}")
    if view.bid_cause:
        return Banner(words.BID_CAUSES[view.bid_cause], hand.awaited(view, me))
    if view.roll:
        return Banner("John tries something", hand.awaited(view, me), view.roll.about)
    if view.phase in ("setup", "asleep"):
        return Banner("John is asleep", "There is a bid when he wakes")
    if view.controller == me:
        return Banner(_in_control(view, me), "Say what John does", tone="good")
    return Banner(_in_control(view, me), "Watch for your Obsession: it scores whoever steers")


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
            Part(PARTS["obsession"], hand.entries(obsession), tally),
            Part(PARTS["skills"], hand.entries(voice.skills)),
        ),
    )


def _bid(view: JohnView, me: str, will: int) -> Prompt:
    def forecast(answers: Answers) -> Forecast:
        kept = will - answers.numbers["amount"]
        return Forecast(f"Win and you keep {kept} of your {will}. Lose and you pay nothing.")

    return Prompt(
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


def _spend(roll: RollView, will: int) -> Prompt:
    skilled = bool(roll.skilled)

    def forecast(answers: Answers) -> Forecast:
        amount, certain = answers.numbers["amount"], certain_spend(skilled)
        remark = f"Spending {certain} makes it certain."
        if amount >= certain:
            remark = "Certain, with no throw. All that you spend is paid."
        return Forecast(remark, (hand.chance("Success", success_chance(skilled, amount)),))

    return Prompt(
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


def _show(me: str, part: do.Part, shown: bool) -> Prompt:
    verb = "Hide" if shown else "Show"
    form = Form(
        title=f"{verb} your {PARTS[part]}?",
        detail="It goes face down again." if shown else "Everybody at the table will see it.",
        button=f"{verb} it",
    )
    return Prompt(
        key=(part, shown),
        place=PARTS[part] if part != "will" else "will",
        label=verb,
        form=form,
        means=lambda answers: do.Show(me, part, not shown),
    )


def _is_steering(view: JohnView, who: str) -> bool:
    return view.phase == "playing" and view.controller == who


def _claim(view: JohnView, me: str) -> Prompt:
    obsession, is_silent = view.characters[me].obsession or "", not _is_steering(view, me)
    outcome = "it scores" if is_silent else "it scores and there is a bid"
    return Prompt(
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


def prompts(view: JohnView, me: str) -> Iterator[Prompt]:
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


ADAPTER = Adapter[JohnView](
    is_player=lambda view, who: True,
    banner=banner,
    card=card,
    prompts=prompts,
    blank_sheet=blank_sheet,
    newcomer=newcomer,
    grant=grant,
)
