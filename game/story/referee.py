"""Stands in for the GM. It works in steps, each one line of the save, so it can stop anywhere."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from textwrap import wrap
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from game.presentation.headline import Headline
from game.rules.errors import IllegalAction, require
from game.rules.limits import TEXT_LETTERS
from game.rules.vocabulary import GM, Action, View
from game.story import rewinding
from game.story.adventures.format import Adventure, Choice, Ending, Scene
from game.story.adventures.parts import holding
from game.story.memos import Memos
from game.story.pages import PLAYER, Answer, Beat, Kind, Option, Page, Prompt, Tone
from game.story.party import ALONE, PARTY
from game.story.position import Position
from game.story.questions import Poll, SideQuestion, check_answer
from game.story.questions import Question as Question
from game.story.questions import Stages as Stages
from game.table.live import NARRATION, TITLE, LiveTable

P = TypeVar("P", bound=Position)
V = TypeVar("V", bound=View)


class Referee(Generic[P, V]):
    """A game's collaborators add its `stages`, from "begin" on, and may supply its hooks."""

    def __init__(
        self, table: LiveTable, adventure: Adventure, position_type: type[P], view_type: type[V]
    ) -> None:
        self.table, self.adventure, self.view_type = table, adventure, view_type
        self.given_facts: Callable[[], tuple[str, ...]] = tuple
        # The newest; the rest follow on quieter pages.
        self.has_one_note_a_page: Callable[[], bool] = lambda: False
        self.own_notes: Callable[[str], tuple[str, ...]] = lambda who: ()  # in place of the page's
        self.party = table.extra(PARTY) or ALONE
        # The choices that a viewer is shown while somebody else has to make one.
        self.on_offer: Callable[[str], tuple[Option, ...]] = lambda viewer: ()
        self.side_questions: Callable[[str], Sequence[SideQuestion]] = lambda who: ()
        self.doing: Callable[[str], str | None] = lambda who: None  # in place of the usual tag
        self.fill_in: Callable[[str], str] = lambda text: text  # the blanks in a pack's prose
        self.is_at_keyboard: Callable[[str], bool] = lambda who: (
            False
        )  # with no screen of their own
        self.stages: Stages = {
            "read": Question(lambda: Prompt("read", self.at.after_reading[1]), self._read_on),
            "end": Question(lambda: Prompt("end", "The end"), lambda answer: None),
            "mistake": Question(lambda: Prompt("mistake", "Go back"), lambda answer: None),
        }
        self._memos = Memos(table, position_type)
        self._memo: Any = None  # the one that `_at` began as
        self._at = position_type()
        self._is_deciding = False

    # For screens and playthroughs.

    @property
    def page(self) -> Page:
        at = self.at
        notes = at.notes[:1] if self.has_one_note_a_page() else at.notes
        return Page(at.page, len(at.visited), at.title, at.beats, notes, at.journey, at.shows_dice)

    def page_for(self, viewer: str) -> Page:
        own = tuple(beat for beat in self.at.whispers if beat.who == viewer)
        page = self.page
        return replace(page, beats=page.beats + own, notes=self.own_notes(viewer) or page.notes)

    @property
    def names(self) -> dict[str, str]:
        """Of everybody who has played, by id."""
        return self.party.founders | self.at.joined

    @property
    def people(self) -> list[str]:
        return [who for who in self.names if who not in self.at.away]

    @property
    def asked(self) -> list[str]:
        """Whose answer it is waiting for."""
        question, people = self._question, self.people
        if question is None or self.table.tumble:
            return []
        if isinstance(question, Poll):
            return self._yet_to_answer(question)
        if self.at.stage in ("read", "end", "mistake"):
            return people
        return [self.at.spotlight] if self.at.spotlight in people else people[:1]

    def prompt_for(self, who: str) -> Prompt | None:
        if who not in self.asked or not (question := self._question):
            return None
        return question.ask(who) if isinstance(question, Poll) else question.ask()

    @property
    def prompt(self) -> Prompt | None:
        """The first person's. None while there are steps to take, or dice are in the air."""
        return next(map(self.prompt_for, self.asked), None)

    @property
    def is_busy(self) -> bool:
        """Whether it is between one page and the next, with nothing fit to be shown."""
        return self._is_deciding or not self._is_waiting

    @property
    def ending(self) -> Ending | None:
        return self.adventure.endings.get(self.at.ending)

    @property
    def allows_undo(self) -> bool:
        """Nothing else leads on from an author's mistake."""
        return self.party.has_undo or self.at.stage == "mistake"

    @property
    def can_undo(self) -> bool:
        return self.allows_undo and (self.at.decisions > 0 or self.table.tumble is not None)

    def step(self) -> bool:
        """Takes one step, unless it has to wait for the player, for dice or for a staged reveal."""
        if self._is_waiting:
            return False
        with self.deciding(counts=False):
            if not self.at.todo and callable(stage := self.stages[self.at.stage]):
                stage()
            elif not self.at.todo:
                self._close_poll()
        return True

    def run(self) -> None:
        while self.step():
            pass

    def answer(self, answer: Answer, who: str | None = None, *others: str) -> None:
        """`others` agree with it, in a poll."""
        who = who or next(iter(self.asked), "")
        prompt, question = self.prompt_for(who), self._question
        is_asking = prompt and prompt.kind not in ("end", "mistake")
        require(is_asking, "The adventure is not waiting for an answer.")
        assert prompt and question
        check_answer(answer, prompt)
        with self.deciding(counts=prompt.kind != "read"):
            if isinstance(question, Poll):
                self.set(answers=self.at.answers | dict.fromkeys((who, *others), answer))
                question.hear(who, answer)
                if not self._yet_to_answer(question):
                    self._close_poll()
            else:
                self._put_notes_away()
                question.hear(answer)

    def answer_on_the_side(self, who: str, label: str, answer: Answer) -> None:
        is_open = self.asked and who in self.people
        found = [each for each in self.side_questions(who) if is_open and each.label == label]
        require(found, "That is no longer being asked.")
        check_answer(answer, found[0].prompt)
        with self.deciding(counts=False):
            found[0].hear(answer)

    def undo(self) -> None:
        """Back to the player's last decision. The dice and the bots will do as they did."""
        require(self.allows_undo, "This game is played without undo.")
        rewinding.undo(self.table)

    def redo(self) -> None:
        rewinding.redo(self.table)

    # For each game's collaborators.

    def seen(self, viewer: str = PLAYER) -> V:
        return self.table.seen_by(viewer, self.view_type)

    @property
    def at(self) -> P:
        memo = self.table.memo
        if memo is not self._memo:
            self._memo, self._at = memo, self._memos.position()
        return self._at

    @property
    def scene(self) -> Scene:
        return self.adventure.scenes[self.at.visited[-1]]

    @property
    def choice(self) -> Choice:
        return self.scene.ways[self.at.choice]

    @property
    def facts(self) -> Collection[str]:
        return self.at.facts + self.given_facts()

    @property
    def choices(self) -> list[Choice]:
        return holding(self.scene.choices, self.facts)

    @contextmanager
    def deciding(self, *, counts: bool = True) -> Iterator[None]:
        """Records what is set inside as one step, or drops it. Undo stops at one that counts."""
        self._is_deciding = True
        try:
            self.set(decisions=self.at.decisions + counts)
            yield
        except IllegalAction:
            self._memo = self
            raise
        finally:
            self._is_deciding = False
        self._record()

    def set(self, **changes: Any) -> None:
        self._at = replace(self.at, **changes)

    def queue(self, action: Action, by: str = GM) -> None:
        self.set(todo=(*self.at.todo, (by, msgspec.to_builtins(action))))

    def say(self, kind: Kind, text: str, who: str | None = None, tone: Tone = "plain") -> None:
        self.set(beats=(*self.at.beats, Beat(kind, self.fill_in(text), who, tone)))

    def whisper(self, who: str, text: str, tone: Tone = "plain") -> None:
        """News for one person's eyes."""
        if self.party.is_hosted:
            self.set(whispers=(*self.at.whispers, Beat("news", text, who, tone)))
        else:
            self.say("news", text, who, tone)

    def tell(
        self, result: Headline, verdict: str = "", who: str | None = None, tone: Tone | None = None
    ) -> None:
        """A result in the presenter's words, unless the story has a `verdict` of its own."""
        tone = tone or ("good" if result.tone == "good" else "bad")
        self.say("verdict", verdict or result.headline, who, tone)
        self.say("why", result.detail)

    def narrate(self, text: str) -> None:
        for paragraph in filter(None, self.fill_in(text).split("\n")):
            self.say("prose", paragraph)
            self.log(paragraph)

    def log(self, text: str) -> None:
        """For the whole log and the recap: something that the rules' own lines leave out."""
        for piece in wrap(text, TEXT_LETTERS) if self.table.path else ():
            self.table.write_note(NARRATION, piece, with_next_step=True)

    def turn_page(self, title: str = "", prose: str = "") -> None:
        title = self.fill_in(title)
        if title and self.table.path:
            self.table.write_note(TITLE, title, with_next_step=True)
        self.set(page=self.at.page + 1, title=title or self.at.title, beats=(), shows_dice=False)
        self.set(whispers=())
        self.narrate(prose)

    def open_story(self) -> None:
        self.turn_page(self.adventure.title, self.adventure.opening or self.adventure.blurb)

    def describe(self, place: Scene | Ending) -> None:
        self.turn_page(place.title, place.text)
        for aside in holding(place.asides, self.facts):
            self.narrate(aside.text)

    def teach(self, *notes: str) -> None:
        self._at = self.at.teaching(notes, is_one_a_page=self.has_one_note_a_page())

    def ask_again(self, who: str) -> None:
        """What they said in this poll was not their last word."""
        self.set(answers={other: each for other, each in self.at.answers.items() if other != who})

    def pause(self, then: str, button: str = "Continue") -> None:
        self.set(stage="read", after_reading=(then, button))

    def stop_at_mistake(self, place: str, cause: str) -> None:
        """For what checking a pack cannot always foresee. Only undo leads on from here."""
        self.turn_page("A mistake in this adventure")
        self.say("prose", f"The story cannot go on from {place}: {cause}.")
        self.say("prose", "Go back and choose another way. Its author may like to know.")
        self.set(stage="mistake")

    def chance(self, *purpose: object) -> Random:
        """The same for the same purpose in the same scene, so that undo cannot fish."""
        return self.table.stream(repr((len(self.at.visited), *purpose)))

    def _put_notes_away(self) -> None:
        self.set(notes=self.at.notes[len(self.page.notes) :])

    def _read_on(self, answer: Answer) -> None:
        self.set(stage=self.at.after_reading[0])

    @property
    def _question(self) -> Question | Poll | None:
        stage = self.stages[self.at.stage]
        if callable(stage) or self.at.todo or self._awaits_faces:
            return None
        return stage if isinstance(stage, Question) or self._yet_to_answer(stage) else None

    @property
    def _is_waiting(self) -> bool:
        table = self.table
        return bool(self._question or table.tumble or self._awaits_faces or table.is_revealing)

    def _yet_to_answer(self, poll: Poll) -> list[str]:
        among = poll.among()
        return [who for who in self.people if who in among and who not in self.at.answers]

    def _close_poll(self) -> None:
        poll, answers = self.stages[self.at.stage], self.at.answers
        assert isinstance(poll, Poll)
        self.set(answers={})
        if answers:
            self._put_notes_away()
        poll.close(answers)

    @property
    def _awaits_faces(self) -> bool:
        return self.table.dice_mode == "typed" and bool(self.table.view().throw)

    def _record(self) -> None:
        at = self._at
        after = replace(at, todo=at.todo[1:])
        memo = self._memos.memo_for(after)
        self._memo = self  # matches no memo, so a refused action leaves nothing half done
        if at.todo:
            by, action = at.todo[0]
            self.table.act_with_memo(action, memo, by)
        else:
            self.table.remember(memo)
        self._memo, self._at = memo, after
