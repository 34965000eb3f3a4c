"""A hosted game on phones: each person's page, and what they may do."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.presentation.forms import NAME, Answers, Form
from game.presentation.headline import names
from game.presentation.portraits import drawn_portrait, portrait_of
from game.presentation.presenter import Presenter
from game.presentation.question import HAND, Question
from game.presentation.telling import Figure, ForReferee, Passage, StoryPage, Track
from game.rules.limits import NAME_LETTERS, required_text
from game.rules.vocabulary import PUBLIC, View
from game.story.company import Company
from game.story.pages import VERDICTS, Answer, RuleNote
from game.story.phone_forms import asking, marks, on_the_map, tone
from game.story.staging import Member, staging

_JOIN = Form(title="Join in", detail="The game deals you in.", button="Ask to join", fields=(NAME,))


def _button(
    key: object, label: str, run: Callable[[], object], form: Form | None = None
) -> Question:
    form = form or Form(title="", button="")
    return Question(key=key, place=HAND, label=label, form=form, means=lambda _: ForReferee(run))


def _figure(view: View, member: Member) -> Figure:
    hero = view.cast[member.who]
    return Figure(hero.label, hero.seat, portrait_of(hero), member.doing, hero.will, member.is_lead)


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
            yield asking(moment, "", prompt, hear)
            if prompt.squares and (seen := self.plain.map(view, who)):
                yield on_the_map(moment, (seen.ground.columns, seen.ground.rows), hear)
        for side in referee.side_questions(who):
            answer = partial(referee.answer_on_the_side, who, side.label)
            yield asking(side.label, side.label, side.prompt, answer)
        form = Form(title="Leave the game?", detail="You can come back.", button="Leave")
        leave = _button("leave", "Leave", partial(self.company.leave, who), form)
        yield replace(leave, place="seat")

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
        if referee.ending:
            passages.insert(0, Passage("verdict", f"The End · {VERDICTS[referee.ending.mood]}"))
        staged = staging(referee)
        passages += [Passage("carried", " · ".join(staged.carried))] * bool(staged.carried)
        if not (prompt and (len(prompt.options) > 1 or prompt.button)):
            passages += [
                Passage("choice", option.text, tone=tone(option), marks=marks(option))
                for option in referee.on_offer(who)
            ]
        due = (self.notes[key] for key in page.notes if key in self.notes)
        at = 0 if referee.own_notes(who) else len(passages)  # a welcome is read first
        passages[at:at] = [Passage("note", note.text, note.title) for note in due]
        waiting = "" if prompt else names(view, referee.asked)
        fight = self.plain.map(view, who) and referee.choice.fight
        return StoryPage(
            page.title,
            tuple(passages),
            waiting and f"Waiting for {waiting}",
            tuple(_figure(view, member) for member in staged.party),
            tuple(
                Figure(face.name, seat, drawn_portrait(face.portrait, face.name))
                for seat, face in enumerate(staged.faces, len(referee.names))
            ),
            tuple(
                Track(g.name, g.count, g.most, g.goal, g.is_clock, g.meaning) for g in staged.gauges
            ),
            tuple(fight.squares(">")) if fight else (),
        )
