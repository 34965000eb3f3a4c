"""Stands in for the GM. It works in steps, each one line of the save, so it can stop anywhere."""

from collections.abc import Callable, Collection
from contextlib import suppress
from random import Random
from textwrap import wrap
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from game.presentation.headline import Headline
from game.rules.errors import IllegalAction, require
from game.rules.limits import TEXT_LETTERS
from game.rules.vocabulary import GM, Action, View
from game.story.adventures.format import Adventure, Choice, Ending, Person, Scene, holding
from game.story.memos import Memos, Remembered
from game.story.pages import PLAYER, Answer, Beat, Hint, Kind, Page, Prompt, Tone
from game.table.live import NARRATION, TITLE, LiveTable

MOST_NOTES = 3  # on one page


class Position(Remembered, frozen=True, kw_only=True):
    """Where an adventure stands. It is the memo of every step, so it is saved and undone."""

    GROWING: ClassVar[tuple[str, ...]] = ("visited", "journey", "facts")

    stage: str = "begin"
    after_reading: tuple[str, str] = ("", "")  # the next stage, and the words on the button
    todo: tuple[tuple[str, dict[str, Any]], ...] = ()  # actions decided on, and who takes each
    decisions: int = 0
    visited: tuple[str, ...] = ()
    choice: int = 0
    facts: tuple[str, ...] = ()
    ending: str = ""
    page: int = 0
    title: str = ""
    beats: tuple[Beat, ...] = ()
    journey: tuple[Hint, ...] = ()
    shows_dice: bool = False
    notes: tuple[str, ...] = ()
    taught: tuple[str, ...] = ()


class Question(NamedTuple):
    ask: Callable[[], Prompt]
    hear: Callable[[Answer], None]


# Each is a step or a question, under a tag that saves hold and that therefore never changes.
Stages = dict[str, Callable[[], None] | Question]

P = TypeVar("P", bound=Position)
V = TypeVar("V", bound=View)


class Referee(Generic[P, V]):
    """A game's collaborators add its `stages`, from "begin" on, and may supply `given_facts`."""

    def __init__(
        self, table: LiveTable, adventure: Adventure, position_type: type[P], view_type: type[V]
    ) -> None:
        self.table, self.adventure, self.view_type = table, adventure, view_type
        self.given_facts: Callable[[], tuple[str, ...]] = tuple
        self.stages: Stages = {
            "read": Question(lambda: Prompt("read", self.at.after_reading[1]), self._read_on),
            "end": Question(lambda: Prompt("end", "The end"), lambda answer: None),
            "mistake": Question(lambda: Prompt("mistake", "Go back"), lambda answer: None),
        }
        self._memos = Memos(table, position_type)
        self._memo: Any = None  # the one that `_at` began as
        self._at = position_type()

    def check_position(self) -> None:
        """Raises ValueError unless a position read from a save belongs to this adventure."""
        at, later = self.at, self.at.after_reading[0]
        for tag in (at.stage, later) if later or at.stage == "read" else (at.stage,):
            if tag not in self.stages:
                raise ValueError(f"there is no stage {tag!r}")
        if lost := [name for name in at.visited if name not in self.adventure.scenes]:
            raise ValueError(f"there is no scene {lost[0]!r}")

    # For screens and playthroughs.

    @property
    def page(self) -> Page:
        at = self.at
        return Page(
            at.page, len(at.visited), at.title, at.beats, at.notes, at.journey, at.shows_dice
        )

    @property
    def prompt(self) -> Prompt | None:
        """None while the referee has steps to take, or dice or a reveal are under way."""
        return self._question.ask() if self._question and not self.table.tumble else None

    @property
    def ending(self) -> Ending | None:
        return self.adventure.endings.get(self.at.ending)

    @property
    def can_undo(self) -> bool:
        return self.at.decisions > 0 or self.table.tumble is not None

    def step(self) -> bool:
        """Takes one step, unless it has to wait for the player, for dice or for a staged reveal."""
        if self._question or self.table.tumble or self._awaits_faces or self.table.is_revealing:
            return False
        if not self.at.todo and callable(step := self.stages[self.at.stage]):
            step()
        self._record()
        return True

    def run(self) -> None:
        while self.step():
            pass

    def answer(self, answer: Answer) -> None:
        prompt, question = self.prompt, self._question
        is_asking = prompt and prompt.kind not in ("end", "mistake")
        require(is_asking, "The adventure is not waiting for an answer.")
        assert prompt and question
        _check(answer, prompt)
        self.set(notes=(), decisions=self.at.decisions + (prompt.kind != "read"))
        question.hear(answer)
        self._record()

    def undo(self) -> None:
        """Back to the player's last decision. The dice and the bots will do as they did."""
        self.table.land()
        decisions = self.at.decisions
        require(decisions, "There is nothing to undo.")
        while self._decisions == decisions:
            self.table.undo()

    def redo(self) -> None:
        """Forward through one decision, as far as the next or as play had gone."""
        self.table.redo()
        decisions = self._decisions
        with suppress(IllegalAction):  # nothing more was undone
            while self._decisions == decisions:
                self.table.redo()
            self.table.undo()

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
    def hero(self) -> Person:
        assert self.adventure.hero
        return self.adventure.hero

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

    def set(self, **changes: Any) -> None:
        self._at = replace(self.at, **changes)

    def queue(self, action: Action, by: str = GM) -> None:
        self.set(todo=(*self.at.todo, (by, msgspec.to_builtins(action))))

    def say(self, kind: Kind, text: str, who: str | None = None, tone: Tone = "plain") -> None:
        self.set(beats=(*self.at.beats, Beat(kind, text, who, tone)))

    def tell(
        self, result: Headline, verdict: str = "", who: str | None = None, tone: Tone | None = None
    ) -> None:
        """A result in the presenter's words, unless the story has a `verdict` of its own."""
        tone = tone or ("good" if result.tone == "good" else "bad")
        self.say("verdict", verdict or result.headline, who, tone)
        self.say("why", result.detail)

    def narrate(self, text: str) -> None:
        for paragraph in filter(None, text.split("\n")):
            self.say("prose", paragraph)
            for piece in wrap(paragraph, TEXT_LETTERS) if self.table.path else ():
                self.table.write_note(NARRATION, piece, with_next_step=True)  # for the recap

    def turn_page(self, title: str = "", prose: str = "") -> None:
        if title and self.table.path:
            self.table.write_note(TITLE, title, with_next_step=True)
        self.set(page=self.at.page + 1, title=title or self.at.title, beats=(), shows_dice=False)
        self.narrate(prose)

    def open_story(self) -> None:
        self.turn_page(self.adventure.title, self.adventure.opening or self.adventure.blurb)

    def describe(self, place: Scene | Ending) -> None:
        self.turn_page(place.title, place.text)
        for aside in holding(place.asides, self.facts):
            self.narrate(aside.text)

    def teach(self, *notes: str) -> None:
        """A note that the page has no room for waits until its rule matters again."""
        for note in notes:
            if note not in self.at.taught and len(self.at.notes) < MOST_NOTES:
                self.set(notes=(*self.at.notes, note), taught=(*self.at.taught, note))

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

    def _read_on(self, answer: Answer) -> None:
        self.set(stage=self.at.after_reading[0])

    @property
    def _decisions(self) -> int:
        """Without reading back the whole position, which undo and redo only pass through."""
        return int((self.table.memo or {}).get("decisions", 0))

    @property
    def _question(self) -> Question | None:
        if isinstance(stage := self.stages[self.at.stage], Question) and not self.at.todo:
            return None if self._awaits_faces else stage
        return None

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


def _check(answer: Answer, prompt: Prompt) -> None:
    if prompt.kind == "move":
        require(answer.square in prompt.squares, "That square is out of reach.")
    elif answer.aside:
        require(prompt.aside, "There is nothing else to do here.")
    elif prompt.kind != "read":
        require(0 <= answer.option < len(prompt.options), "There is no such choice.")
        stakes = prompt.options[answer.option].stakes
        require(0 <= answer.will < max(len(stakes), 1), "That much will cannot be spent here.")
