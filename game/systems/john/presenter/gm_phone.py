"""Everyone is John on the GM's phone."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from game.presentation.forms import NAME, Amount, Answers, Form, Text
from game.presentation.gm import (
    MAIN,
    MORE,
    GmPart,
    GmTable,
    Task,
    ask,
    beside,
    confirm,
    on_sheet,
    tap,
    under_sheet,
)
from game.presentation.question import HAND, Question
from game.presentation.sheet import Card, SheetEntry, SheetPart, entries
from game.rules.john import actions as do
from game.rules.john.odds import needed
from game.rules.john.view import JohnView, ObsessionView
from game.rules.john.words import PARTS, with_skill
from game.rules.wording import counted
from game.systems.john.deck.reading import ideas_on_table
from game.systems.john.presenter.choosing import still_choosing, waking_early
from game.systems.john.presenter.finale import REVEAL
from game.systems.john.presenter.gm_panels import panel_buttons, panels
from game.systems.john.presenter.questions import AMOUNT, spend_forecast, will_question
from game.systems.john.waking import wake_john

Gm = GmTable[JohnView]


def _worth(obsession: ObsessionView) -> str:
    done = f" · done {obsession.completions}×" if obsession.completions else ""
    return f"Worth {obsession.value}{done}"


def _card(view: JohnView, who: str, usual: Card) -> Card:
    voice = view.characters[who]
    if voice.is_choosing:
        badge = "still choosing" + " · away" * (not voice.present)
        return replace(usual, badge=badge, will=None, parts=(), more_parts=())
    parts = [SheetPart(_worth(each), (SheetEntry(each.text),)) for each in voice.tallies or ()]
    marks = (
        counted(voice.score or 0, "point"),
        "needs a price" * bool(voice.is_unpriced),
        "in control" * (who == view.controller),
        "" if voice.bid is None else f"bids {voice.bid}",
        "tied" * (who in view.roll_off),
        "away" * (not voice.present),
        "cannot win" * (who == view.barred),
    )
    skills = SheetPart(PARTS["skills"], entries(voice.skills))
    return replace(
        usual,
        badge=" · ".join(filter(None, marks)),
        parts=(*parts, skills),
        more_parts=usual.more_parts * bool(voice.guesses),
    )


# A Voice's own buttons


def _completion(view: JohnView, who: str, obsession: ObsessionView) -> Question:
    rules, name = view.house_rules, view.cast[who].short_label
    has_control = view.phase == "playing" and who == view.controller
    points = Amount("points", "Points", rules.prices[-1], coins=False, start=obsession.value)
    wavers = f"{name} has control, so this starts a bid."
    form = Form(
        title=f"{name}: “{obsession.text}”",
        detail=wavers if has_control else "The table is told nothing.",
        button="Score it" if rules.free_scoring else f"Score {obsession.value}",
        other_button="Score, with no bid" * has_control,
        fields=(points,) if rules.free_scoring else (),
        secret=True,
    )

    def means(answers: Answers) -> do.Complete:
        given = answers.numbers.get("points")
        other = None if given == obsession.value else given
        return do.Complete(who, other, has_control and not answers.other, obsession.which)

    return ask(beside(who, _worth(obsession)), "Completed", form, means)


def _price(view: JohnView, obsession: ObsessionView) -> Amount:
    prices, value = view.house_rules.prices, obsession.value
    return Amount("value", "Price", max(prices[-1], value), min(prices[0], value), False, value)


def _pricing(view: JohnView, who: str, obsession: ObsessionView) -> Question:
    form = Form(
        title=f"{view.cast[who].short_label}: “{obsession.text}”",
        detail="The harder it is, the more it is worth.",
        button="Set the price",
        fields=(_price(view, obsession),),
        secret=True,
    )
    return ask(
        on_sheet(who), "Price it", form, lambda said: do.Edit(who, value=said.numbers["value"])
    )


def _correction(view: JohnView, who: str, obsession: ObsessionView, *, is_only: bool) -> Question:
    value, done = obsession.value, obsession.completions
    form = Form(
        title=f"Correct {view.cast[who].short_label}",
        button="Save",
        fields=(
            replace(NAME, start=view.cast[who].name),
            Text("text", "Obsession", start=obsession.text),
            *([_price(view, obsession)] if is_only else []),
            Amount("done", "Completions", done + 99, coins=False, start=done),
        ),
        secret=True,
    )

    def means(answers: Answers) -> do.Edit:
        return do.Edit(
            who,
            name=answers.texts["name"],
            obsession=answers.texts["text"],
            value=answers.numbers.get("value"),
            completions=answers.numbers["done"],
            which=obsession.which,
        )

    label = "Price or correct" if is_only else f"Correct the one worth {value}"
    return ask(under_sheet(who), label, form, means)


def _bidding_for(view: JohnView, who: str) -> Iterator[Question]:
    """For bids said aloud, shown on fingers or written on slips."""
    voice, place = view.characters[who], under_sheet(who)
    name, will = voice.short_label, voice.will or 0
    if who in view.waiting:
        form = Form(title=f"{name} bids", button="Seal it", fields=(Amount(AMOUNT, "Bid", will),))
        yield ask(place, "Enter their bid", form, lambda said: do.Bid(who, said.numbers[AMOUNT]))
    price = Amount(AMOUNT, "Price", will)
    form = Form(title=f"{name} wins the bid", button="Give control", fields=(price,))
    yield ask(place, "Wins the bid", form, lambda said: do.AwardControl(who, said.numbers[AMOUNT]))


def _for_voice(view: JohnView, who: str) -> Iterator[Question]:
    voice, place = view.characters[who], under_sheet(who)
    held = () if voice.is_choosing else voice.tallies or ()
    if voice.is_unpriced:
        yield _pricing(view, who, held[0])
    if view.phase != "setup":
        yield from (_completion(view, who, each) for each in held)
    if view.phase == "bidding" and voice.present and not view.roll_off:
        yield from _bidding_for(view, who)
    yield from (_correction(view, who, each, is_only=len(held) == 1) for each in held)
    if voice.present:
        yield tap(place, "Leaves the table", do.Leave(who))
    else:
        yield tap(place, "Is back", do.Rejoin(who))


# The table's


def _roll(gm: Gm, who: str, *, skilled: bool) -> Question:
    """A Voice with a phone, or one whose spend is secret, is asked. Any other says it aloud."""
    view, rules = gm.view, gm.view.house_rules
    label = "Roll with a Skill" if skilled else "Roll unskilled"
    if rules.quiet_rolls or gm.answers_elsewhere(who):
        return tap(MAIN, label, do.CallRoll(skilled), who)
    voice = view.characters[who]
    form = Form(
        title=f"{voice.short_label} needs {needed(skilled, rules)} {with_skill(skilled)}",
        button="Roll",
        fields=(Amount(AMOUNT, "Their spend", voice.will or 0),),
    )
    return ask(
        MAIN,
        label,
        form,
        lambda answers: do.Attempt(skilled, answers.numbers[AMOUNT]),
        lambda answers: spend_forecast(rules, skilled, answers.numbers[AMOUNT]),
    )


def _spend_for(view: JohnView, who: str) -> Question:
    theirs = will_question(view, who)
    form = replace(theirs.form, title=f"What does {view.cast[who].short_label} spend?")
    return ask(HAND, "Spend for them", form, theirs.means, theirs.forecast)


def _wake(gm: Gm) -> Question:
    wake = Task(partial(wake_john, gm.table))
    if choosing := still_choosing(gm.view):
        return confirm(MAIN, "Wake John", wake, waking_early(gm.view, choosing), "Wake him anyway")
    return tap(MAIN, "Wake John", wake)


def _in_play(gm: Gm) -> Iterator[Question]:
    view = gm.view
    if view.phase in ("setup", "asleep") and view.characters:
        yield _wake(gm)
    if view.roll and view.waiting:
        yield _spend_for(view, view.roll.who)
    if view.roll or view.throw or view.phase == "setup":
        return
    yield tap(HAND, "Hurt", do.Hurt())
    if view.phase == "playing" and view.controller:
        yield from (_roll(gm, view.controller, skilled=skilled) for skilled in (True, False))
        yield tap(HAND, "Call a bid", do.CallBid())
        yield tap(HAND, "Sleep?", do.Lull())


def _endings(gm: Gm) -> Iterator[Question]:
    view = gm.view
    if view.phase == "over" and not gm.has_claims:
        yield tap(MAIN, REVEAL, do.Reveal())
    if not view.dead:
        steering = view.cast.get(view.controller or "")
        barred = f"{steering.short_label} has control, and so cannot win." if steering else ""
        yield confirm(MORE, "John dies", do.Kill(), f"The game ends. {barred}".strip(), "He dies")
    if view.phase != "over":
        yield confirm(
            MORE, "End the game", do.End(), "Nobody can bid or guess after this.", "End it"
        )


def _questions(gm: Gm) -> Iterator[Question]:
    view = gm.view
    if view.phase not in ("over", "revealed"):
        yield from _in_play(gm)
    yield from panel_buttons(gm)
    if view.phase == "revealed":
        if gm.play_again and not gm.table.is_revealing:
            detail = "The same people and house rules, with new Voices."
            yield confirm(MAIN, "Again!", Task(gm.play_again), detail, "Deal again")
        return
    if view.phase != "setup":
        yield from _endings(gm)
    for who in view.characters:
        yield from _for_voice(view, who)


GM_PART = GmPart[JohnView](at_hand=ideas_on_table, questions=_questions, panels=panels, card=_card)
