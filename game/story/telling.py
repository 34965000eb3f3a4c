"""A hosted game on phones: each person's page, and the referee's prompts as forms."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.presentation import forms
from game.presentation.forecast import Forecast, chance
from game.presentation.forms import NAME, Amount, Answers, Form, Pick
from game.presentation.headline import names
from game.presentation.presenter import Presenter
from game.presentation.question import HAND, QUESTION, Question
from game.presentation.telling import ForReferee, Passage, StoryPage
from game.rules.limits import NAME_LETTERS, required_text
from game.rules.vocabulary import PUBLIC, View
from game.story.company import Company
from game.story.pages import Answer, Option, Prompt, RuleNote
from game.story.staging import staging

OPTION, WILL = "option", "will"
BUTTONS = {"bid": "Seal my bid", "guess": "That's my guess", "vote": "Vote"}
_JOIN = Form(title="Join in", detail="The game deals you in.", button="Ask to join", fields=(NAME,))


def _marks(option: Option) -> str:
    return " · ".join(hint.text for hint in option.hints)


def _tone(option: Option) -> str:
    return "bad" if option.deadly else "gold" if option.is_gold else ""


def _form(prompt: Prompt) -> Form:
    options, fields = prompt.options, list[Amount | Pick]()
    if len(options) > 1:
        listed = (
            forms.Option(str(at), f"{each.text}\n{_marks(each)}".strip(), f"story {_tone(each)}")
            for at, each in enumerate(options)
        )
        fields.append(Pick(OPTION, "", tuple(listed)))
    if most := max((len(each.stakes) - 1 for each in options if each.stakes), default=0):
        fields.append(Amount(WILL, "Your bid" if prompt.kind == "bid" else "Will to spend", most))
    only = options[0] if len(options) == 1 and prompt.kind != "bid" else Option("")
    return Form(
        title=prompt.question,
        detail=" · ".join(filter(None, (only.text, _marks(only)))),
        button=BUTTONS.get(prompt.kind, "Do it"),
        other_button=prompt.aside,
        fields=tuple(fields),
        secret=prompt.secret,
    )


def _answer(prompt: Prompt, given: Answers) -> Answer:
    option = int(given.lists.get(OPTION, ("0",))[0])
    can_spend = bool(prompt.options and prompt.options[option].stakes)
    return Answer(option, given.numbers.get(WILL, 0) * can_spend, aside=given.other)


def _forecast(prompt: Prompt, given: Answers) -> Forecast:
    answer = _answer(prompt, given)
    stakes = prompt.options[answer.option].stakes
    if not stakes:
        return Forecast("This takes no roll, and no will.")
    if answer.will >= len(stakes):
        return Forecast(f"At most {len(stakes) - 1} can go on this.", allowed=False)
    stake = stakes[answer.will]
    return Forecast(stake.why, () if stake.chance is None else (chance("Success", stake.chance),))


def _asking(key: object, label: str, prompt: Prompt, hear: Callable[[Answer], None]) -> Question:
    """Without a label it opens by itself."""
    has_stakes = any(option.stakes for option in prompt.options)
    return Question(
        key=(key, prompt),
        place=HAND if label else QUESTION,
        label=label,
        form=_form(prompt),
        means=lambda given: ForReferee(partial(hear, _answer(prompt, given))),
        forecast=partial(_forecast, prompt) if has_stakes else None,
    )


def _button(
    key: object, label: str, run: Callable[[], object], form: Form | None = None
) -> Question:
    form = form or Form(title="", button="")
    return Question(key=key, place=HAND, label=label, form=form, means=lambda _: ForReferee(run))


@dataclass
class Teller:
    company: Company
    plain: Presenter[Any]  # as at a table with a GM
    notes: Mapping[str, RuleNote]

    def presenter(self) -> Presenter[Any]:
        referee = self.company.referee
        return replace(
            self.plain,
            is_player=lambda view, who: who in referee.names,
            questions=self._questions,
            blank_sheet=lambda view: _JOIN,
            newcomer=self._newcomer,
            grant=None,
            story=self._page,
            is_busy=lambda: referee.is_busy,
        )

    def _newcomer(self, who: str, given: Answers) -> ForReferee:
        name = required_text(given.texts[NAME.key], "A name", NAME_LETTERS)
        return ForReferee(partial(self.company.join, name))

    def _questions(self, view: View, who: str) -> Iterator[Question]:
        referee, table = self.company.referee, self.company.referee.table
        moment = referee.at.page, referee.at.stage
        if table.is_revealing:
            coming = self.plain.finale(table.view(PUBLIC))[table.reveal_step + 1]
            yield _button(("reveal", table.reveal_step), coming.button, table.reveal_next)
            return
        if referee.prompt is None or referee.prompt.kind in ("end", "mistake"):
            return
        if who not in referee.people:
            yield _button("back", "I am back", partial(self.company.come_back, who))
            return
        hear = partial(referee.answer, who=who)
        if (prompt := referee.prompt_for(who)) and prompt.kind == "read":
            yield _button(moment, prompt.question, partial(hear, Answer()))
        elif prompt:
            yield _asking(moment, "", prompt, hear)
        for side in referee.side_questions(who):
            answer = partial(referee.answer_on_the_side, who, side.label)
            yield _asking(side.label, side.label, side.prompt, answer)
        form = Form(title="Leave the game?", detail="You can come back.", button="Leave")
        leave = _button("leave", "Leave", partial(self.company.leave, who), form)
        yield replace(leave, place="will")

    def _page(self, view: View, who: str) -> StoryPage | None:
        referee = self.company.referee
        if referee.table.is_revealing:
            return None
        page, prompt, cast = referee.page_for(who), referee.prompt_for(who), view.cast
        passages = [
            Passage(
                beat.kind, beat.text, cast[beat.who].label if beat.who in cast else "", beat.tone
            )
            for beat in page.beats
        ]
        gauges = staging(referee).gauges
        passages += [Passage("gauge", f"{each.name}: {each.standing}") for each in gauges]
        if not (prompt and len(prompt.options) > 1):
            passages += [
                Passage("choice", option.text, tone=_tone(option), marks=_marks(option))
                for option in referee.on_offer(who)
            ]
        due = (self.notes[key] for key in page.notes if key in self.notes)
        passages += [Passage("note", note.text, note.title) for note in due]
        waiting = "" if prompt else names(view, referee.asked)
        return StoryPage(page.title, tuple(passages), waiting and f"Waiting for {waiting}")
