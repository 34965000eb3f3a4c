"""A referee's prompt as the form that a phone shows, and that form's answer as the referee's."""

from collections.abc import Callable
from functools import partial

from game.presentation import forms
from game.presentation.forecast import Forecast, chance
from game.presentation.forms import Amount, Answers, Form, Pick, Value
from game.presentation.maps import MAP_PLACE, Square, square_form, square_in
from game.presentation.question import HAND, QUESTION, Question
from game.presentation.telling import ForReferee
from game.rules.wording import listed, percent
from game.story.pages import Answer, Option, Prompt

OPTION, WILL, ASIDE = "option", "will", "aside"
BUTTONS = {"bid": "Seal my bid", "guess": "That's my guess", "vote": "Vote", "cast": "That's me"}


def marks(option: Option) -> str:
    return " · ".join(hint.text for hint in option.tags)


def tone(option: Option) -> str:
    return "bad" if option.deadly else "gold" if option.is_gold else ""


def _values(prompt: Prompt) -> list[str]:
    """A hero goes by name, so that a selection holds when somebody else takes another."""
    is_cast = prompt.kind == "cast"
    return [each.text if is_cast else str(at) for at, each in enumerate(prompt.options)]


def _listed(at: int, option: Option, prompt: Prompt) -> forms.Option:
    odds, will = "", option.usual_will
    if (
        prompt.kind == "vote"
        and option.stakes
        and (share := option.stakes[will].chance) is not None
    ):
        odds = f"{percent(share)} for {will + option.help} will"
    below = " · ".join(filter(None, (odds, marks(option))))
    if prompt.kind == "cast" and option.hints and option.hints[0].tone == "plain":
        below = below.replace(f"{option.hints[0].text} · ", f"{option.hints[0].text}\n", 1)
    text = f"{at + 1}. {option.text}" if prompt.is_shared else option.text
    return forms.Option(_values(prompt)[at], f"{text}\n{below}".strip(), f"story {tone(option)}")


def _most_will(prompt: Prompt) -> int:
    """A vote shows the odds, and the will is put up afterwards."""
    amounts = (len(each.stakes) - 1 for each in prompt.options if each.stakes)
    return 0 if prompt.kind == "vote" else max(amounts, default=0)


def _move_form(prompt: Prompt) -> Form:
    ways = tuple(forms.Option(str(at), way.text, "story") for at, way in enumerate(prompt.ways))
    pick = Pick(OPTION, "", ways, start=(ways[0].value,))
    return Form(title=prompt.question, button="Go", fields=(pick,))


def _form(prompt: Prompt) -> Form:
    if prompt.kind == "move":
        return _move_form(prompt)
    options, fields = prompt.options, list[Amount | Pick]()
    # A second button could not be pressed until one of the options had been picked.
    is_aside_listed = prompt.aside and len(options) > 1 and not prompt.is_aside_about_option
    if len(options) > 1:
        rows = tuple(_listed(at, option, prompt) for at, option in enumerate(options))
        aside = (forms.Option(ASIDE, prompt.aside, "story"),) * bool(is_aside_listed)
        fields.append(Pick(OPTION, "", aside + rows if prompt.kind == "cast" else rows + aside))
    only = options[0] if len(options) == 1 else Option("")
    if most := _most_will(prompt):
        label = "Your bid" if prompt.kind == "bid" else "Will to spend"
        fields.append(Amount(WILL, label, most, start=only.usual_will or None))
    return Form(
        title=prompt.question,
        detail=" · ".join(filter(None, (only.text * (prompt.kind != "bid"), marks(only)))),
        button=prompt.button or BUTTONS.get(prompt.kind, "Do it"),
        other_button="" if is_aside_listed else prompt.aside,
        fields=tuple(fields),
        secret=prompt.secret,
    )


def _answer(prompt: Prompt, given: Answers) -> Answer:
    if prompt.form:
        texts: dict[str, Value] = dict(given.texts)
        return Answer(written=texts | given.lists, aside=given.other)
    if given.lists.get(OPTION) == (ASIDE,):
        return Answer(aside=True)
    (value,) = given.lists.get(OPTION, ("",))
    option = _values(prompt).index(value) if value and prompt.kind == "cast" else int(value or 0)
    if prompt.kind == "move":
        return Answer(square=prompt.ways[option].square)
    can_spend = bool(prompt.options and prompt.options[option].stakes)
    return Answer(option, given.numbers.get(WILL, 0) * can_spend, aside=given.other)


def _forecast(prompt: Prompt, given: Answers) -> Forecast:
    answer = _answer(prompt, given)
    stakes = prompt.options[answer.option].stakes
    if answer.aside or not stakes:
        return Forecast("This takes no roll, and no will.")
    if answer.will >= len(stakes):
        return Forecast(f"At most {len(stakes) - 1} can go on this.", allowed=False)
    stake = stakes[answer.will]
    return Forecast(stake.why, () if stake.chance is None else (chance("Success", stake.chance),))


def _unlabelled(form: Form, given: Answers) -> Forecast:
    bare = [f"“{field.label}”" for field in form.fields if not given.lists[field.key]]
    return Forecast(f"With no label, {listed(bare)} will never count." if bare else "")


def asking(key: object, label: str, prompt: Prompt, hear: Callable[[Answer], None]) -> Question:
    """Without a label it opens by itself. It stays as it is when only its odds change."""
    has_stakes = prompt.kind != "vote" and any(option.stakes for option in prompt.options)
    form = prompt.form or _form(prompt)
    forecast = partial(_forecast, prompt) if has_stakes else None
    if prompt.form and all(isinstance(field, Pick) for field in form.fields):
        forecast = partial(_unlabelled, form)
    # What has been entered is kept while other people take heroes, or change their help.
    is_live = prompt.kind == "cast" or (has_stakes and bool(prompt.button))
    return Question(
        key=(key, form.title if is_live else form),
        place=HAND if label else QUESTION,
        label=label,
        form=form,
        means=lambda given: ForReferee(partial(hear, _answer(prompt, given))),
        forecast=forecast,
    )


def on_the_map(key: object, size: Square, hear: Callable[[Answer], None]) -> Question:
    """The same move, to any square in reach."""
    return Question(
        key=(key, MAP_PLACE),
        place=MAP_PLACE,
        label="Move",
        form=square_form(*size),
        means=lambda given: ForReferee(partial(hear, Answer(square=square_in(given)))),
    )
