"""What the game's own screens, phones and bots need beyond the public `Table`."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, Literal, Self, TypeVar

import msgspec
from msgspec import Struct

from game.files.errors import BadFile
from game.rules.errors import require
from game.rules.limits import NOTE_LETTERS, TEXT_LETTERS, optional_text
from game.rules.system import System
from game.rules.vocabulary import GM, PUBLIC, SECRET_DIE, Action, DiceLanded, Die, Event, Line, View
from game.table import journal
from game.table.arrivals import Arrival, arrivals
from game.table.chance import stream_for
from game.table.extras import Extra, Mode
from game.table.history import AnyState, History
from game.table.moments import Moment, moments, notes_for
from game.table.past import Past
from game.table.records import Act, Dice, DiceMode, Note, Record, Redo, SetExtra, Undo
from game.table.table import Table
from game.table.undo import told_to_gm, undo_for, would_take_back

T = TypeVar("T")
V = TypeVar("V", bound=View)

Interlude = Literal["ending", "last_time"]

TITLE = "title"
NARRATION = "narration"
PICTURE = "picture"
MAP = "map"  # the picture under a grid
PLACE = "place"
HOUR = "hour"
PLACE_PICTURE = "place_picture"  # the GM's own, shown instead of the place
HANDOUT = "handout"  # words, shown as a picture is
NOTES = "notes"
JOURNAL = "journal"
_LONG_NOTES = (NOTES, JOURNAL, HANDOUT)


class Tumble(Struct, frozen=True):
    """Dice in the air, secret ones left out. No view shows the result until they land."""

    dice: tuple[Die, ...]
    faces: tuple[int, ...]


class LiveTable(Table):
    def __init__(
        self, history: History, journal: journal.Journal | None = None, notice: str | None = None
    ) -> None:
        super().__init__(history, journal, notice)
        self._never_saved: str | None = None
        self._seen: tuple[object, dict[str, View]] = None, {}  # a state, and the views of it
        self._replayed: tuple[object, list[tuple[AnyState, Event]]] = None, []  # and its step
        self.paced = False  # whether a screen lands the dice; otherwise they land at once
        self.reveal_step = 0  # how much of a staged finale the room has been shown
        # How many steps a public view's finale has. Unless a screen stages it, it shows at once.
        self.finale_length: Callable[[Any], int] = lambda view: 0
        self.interlude: Interlude | None = None  # what the room is shown in the board's place
        self.interlude_page = 0
        self.watchers: list[Callable[[], None]] = []  # called after every change
        self.after_closing: list[Callable[[], None]] = []  # once its file is let go of

    @classmethod
    def copy_of(cls, path: Path) -> Self:
        """A save's game in memory. The file is neither locked nor changed."""
        reading = journal.read(path)
        return cls(reading.history, None, reading.notice)

    def close(self) -> None:
        super().close()
        while self.after_closing:
            self.after_closing.pop()()

    @property
    def system(self) -> System[Any]:
        return self._history.system

    @property
    def game_id(self) -> str:
        return self._history.header.game

    @property
    def begun(self) -> date | None:
        return self._history.header.begun

    @property
    def path(self) -> Path | None:
        return self._journal.path if self._journal else None

    @property
    def length(self) -> int:
        """Of the save, in records. No undo shortens it."""
        return len(self._history.records)

    @property
    def saving_trouble(self) -> str | None:
        return self._journal.trouble if self._journal else self._never_saved

    def try_saving(self) -> bool:
        """Whether every step is now on disk."""
        if self._journal:
            self._journal.catch_up()
        return self.saving_trouble is None

    def note_unsaved(self, cause: str) -> None:
        """For a game that should have had a file, and plays on without one."""
        self._never_saved = cause

    @property
    def dice_mode(self) -> DiceMode:
        return self._history.dice

    def set_dice_mode(self, mode: DiceMode) -> None:
        self._record(Dice(mode))

    def save_as(self, path: Path) -> None:
        """Writes the whole game to a new file, and saves there from now on."""
        fresh = journal.Journal.create(path.resolve(), self._history)
        if self._journal:
            self._journal.close()
        self._journal = fresh
        self._announce()

    def seen_by(self, viewer: str, kind: type[V]) -> V:
        """A referee asks many times over between two steps, so the latest are kept."""
        state = self._shown_state()
        if self._seen[0] is not state:
            self._seen = state, {}
        views = self._seen[1]
        view = views[viewer] = views.get(viewer) or self.view(viewer)
        assert isinstance(view, kind)
        return view

    def lines(self, viewer: str, last: int | None = None) -> list[Line]:
        return self._lines(viewer, last)

    def stated_rules(self) -> dict[str, bool | int]:
        """The house rules in force, but for those newer than the save that nobody has changed."""
        named, usual = self._history.header.house_rules, self.system.house_rules()
        values = self.seen_by(PUBLIC, View).rule_values.items()
        return {key: value for key, value in values if key in named or value != getattr(usual, key)}

    def arrivals(self) -> dict[str, Arrival]:
        return arrivals(self._history.steps)

    def past(self) -> Past:
        return Past(self._history)

    def steps_in_force(self) -> list[int]:
        """A number for each step that has not been undone, oldest first."""
        return [step.first_order for step in self._history.steps]

    def stream(self, name: str) -> Random:
        """Repeatable chance for bots, random fill and the oracle. It never moves the dice."""
        return stream_for(self._history.header.seed, name)

    def fresh_chance(self) -> Random:
        """For what nobody should be offered twice, and the seed need not repeat."""
        return Random(secrets.randbits(64))

    @property
    def can_redo(self) -> bool:
        return bool(self._history.undone)

    @property
    def next_to_undo(self) -> str | None:
        """For the GM's eyes."""
        return would_take_back(self._history)

    @property
    def has_just_undone(self) -> bool:
        return any(isinstance(record, Undo) for record in self._history.records[-1:])

    def undo_for(self, viewer: str) -> str:
        """A screen's undo. For the GM, it returns what went, in the log's words."""
        history = self._history
        undo = undo_for(history, viewer)
        last = next(step for step in reversed(history.steps) if not step.is_aside)
        self._record(undo)
        return told_to_gm(history, [last]) if viewer == GM else ""

    # Animation trails the facts.

    @property
    def tumble(self) -> Tumble | None:
        if self._mark is None:
            return None
        step = self._history.steps[-1]
        if self._replayed[0] is not step:  # every frame of a throw asks
            self._replayed = step, list(self._history.replay(step))
        state, event = self._replayed[1][self._mark]
        assert isinstance(event, DiceLanded)
        seen = [at for at, die in enumerate(state.throw) if die.kind != SECRET_DIE]
        return Tumble(tuple(state.throw[at] for at in seen), tuple(event.faces[at] for at in seen))

    def view_at_throw(self) -> View | None:
        """What the room would see while it waited for these dice, if they were real ones."""
        if self.tumble is None or self._mark is None:
            return None
        return self.system.view(self._replayed[1][self._mark][0], PUBLIC)

    def land(self) -> None:
        """Shows what came of the dice in the air, up to the next throw if there is one."""
        if self._mark is not None:
            self._mark = next((at for at in self._throws_to_show() if at > self._mark), None)
            self._announce()

    def stage(self, interlude: Interlude | None, page: int = 0) -> None:
        if (interlude, page) != (self.interlude, self.interlude_page):
            self.interlude, self.interlude_page = interlude, page
            self._announce()

    def reveal_next(self, steps: int = 1) -> None:
        self.reveal_step = max(0, self.reveal_step + steps)
        self._announce()

    @property
    def _finale_start(self) -> int:
        """The step that began a finale. Any after it are rulings that were made on the way."""
        steps, at = self._history.steps, len(self._history.steps) - 1
        while at and self.system.has_no_secrets_left(steps[at].before):
            at -= 1
        return at

    @property
    def is_revealing(self) -> bool:
        """Whether the last action began a finale that the room has yet to see to its end."""
        is_paced = self.paced and bool(self._history.steps[self._finale_start].events)
        return is_paced and self.reveal_step + 1 < self.finale_length(self.view(PUBLIC))

    @property
    def is_in_finale(self) -> bool:
        return self.system.has_no_secrets_left(self._shown_state())

    def predates_finale(self, kind: str) -> bool:
        """Whether a finale is on, and no note of this kind has been written since it began."""
        if not self.is_in_finale:
            return False
        began = self._history.steps[self._finale_start].order
        return not any(note.kind == kind for order, note in self._history.notes if order > began)

    def view_before_reveal(self, viewer: str) -> View:
        return self.system.view(self._history.steps[self._finale_start].before, viewer)

    def _lines_newest_first(self, viewer: str) -> Iterator[tuple[int, Line]]:
        steps = self._history.steps[self._finale_start :] if self.is_revealing else []
        held = {step.order for step in steps}
        return (each for each in super()._lines_newest_first(viewer) if each[0] not in held)

    # What is not a rule.

    @property
    def memo(self) -> Any:
        """The last memo in the live history that has been shown."""
        return self._history.steps[-1 if self._mark is None else -2].memo

    def memos_newest_first(self) -> Iterator[Any]:
        """`memo` and all before it, once each: a step without one carries the last along."""
        later = None
        for step in islice(reversed(self._history.steps), int(self._mark is not None), None):
            if step.memo is not later and step.memo is not None:
                yield (later := step.memo)

    def act_with_memo(self, action: Mapping[str, Any] | Action, memo: Any, by: str = GM) -> None:
        """A memo is plain JSON data that is saved and undone with its action."""
        self._act(action, by, memo)

    def act_together(self, actions: Iterable[Action]) -> None:
        """The GM's actions as one step, or none of them if one is refused. No dice are thrown."""
        self.act_as_one(lambda look: actions)

    def act_as_one(
        self,
        plan: Callable[[Callable[[], Any]], Iterable[Action]],
        memo: Any = None,
        notes: Mapping[str, str] | None = None,
    ) -> None:
        """The same, for a plan that looks at the GM's view between its actions.

        The public notes, by kind, come and go with the step.
        """
        events: list[Event] = []
        state = self._history.state

        def look() -> View:
            return self.system.view(state, GM)

        for action in plan(look):
            self.system.check_actor(state, action, GM)
            more, state = self.system.resolve(state, action)
            events += more
        for kind, text in (notes or {}).items():
            self.write_note(kind, text, with_next_step=True)
        self._record(Act(tuple(events), memo), state)

    def remember(self, memo: Any) -> None:
        """A step that changes only the memo."""
        self._record(Act((), memo), self._history.state)

    @property
    def mode(self) -> Mode:
        return self._history.mode

    def set_extra(self, extra: Extra[T], value: T) -> None:
        self._record(SetExtra(extra.key, msgspec.to_builtins(value)))

    def extra(self, extra: Extra[T]) -> T | None:
        if extra.key not in self._history.extras:
            return None
        try:
            return msgspec.convert(self._history.extras[extra.key], extra.shape)
        except msgspec.ValidationError as error:
            place = self._history.extra_places.get(extra.key, self.system.title)
            raise BadFile(f"{place}: the saved “{extra.key}” is damaged ({error}).") from error

    def write_note(
        self, kind: str, text: str, audience: str = PUBLIC, *, with_next_step: bool = False
    ) -> None:
        long = kind in _LONG_NOTES
        letters = NOTE_LETTERS if long else TEXT_LETTERS
        what = "A note" if long else "That text"
        text = optional_text(text, what, letters, keep_lines=long)
        self._record(Note(kind, text, audience, with_next_step))

    def rewrite_note(self, kind: str, audience: str, number: int, text: str) -> None:
        """It keeps its place in the story. A blank text deletes it."""
        require(0 <= number < len(self.notes(kind, audience)), "There is no such note.")
        text = optional_text(text, "A note", NOTE_LETTERS, keep_lines=True)
        self._record(Note(kind, text, audience, replaces=number))

    def bring_note_back(self, kind: str, audience: str, text: str) -> None:
        """To the place in the story of the last one deleted."""
        self._record(Note(kind, text, audience, is_back=True))

    def latest_note(self, kind: str, audience: str = PUBLIC) -> str:
        return self._history.latest_notes.get((kind, audience), "")

    def notes(self, kind: str, viewer: str) -> list[str]:
        return [note.text for _, note in notes_for(self._history, viewer) if note.kind == kind]

    def times_written(self, kind: str) -> int:
        """How many public notes of a kind there are, with those that came with a step."""
        in_steps = (note for step in self._history.steps for note in step.notes)
        return len(self.notes(kind, PUBLIC)) + sum(note.kind == kind for note in in_steps)

    def written_while(self, holds: Callable[[Any], bool]) -> set[str]:
        """The kinds of public note written since something last became true of the public view."""
        since = self.length
        for step in reversed(self._history.steps):
            if not holds(self.system.view(step.after, PUBLIC)):
                break
            since = step.first_order
        return {note.kind for order, note in notes_for(self._history, PUBLIC) if order > since}

    @property
    def has_no_secrets_left(self) -> bool:
        return self.system.has_no_secrets_left(self._shown_state()) and not self.is_revealing

    def story(self, viewer: str, *, with_undos: bool = True) -> Iterator[Moment]:
        """The whole live history in order, leaving out steps of which the viewer saw nothing."""
        self._check_viewer(viewer)
        end = -1 if self._mark is not None else self._finale_start if self.is_revealing else None
        yield from moments(self._history, viewer, end, with_undos=with_undos)

    def _record(self, record: Record, after: AnyState | None = None) -> None:
        was_out = self.system.has_no_secrets_left(self._history.state)
        super()._record(record, after)
        if isinstance(record, Act | Undo | Redo):
            goes_on = was_out and self.system.has_no_secrets_left(self._history.state)
            if not goes_on and (not isinstance(record, Act) or record.events):
                self.reveal_step = 0
            hold = self.paced and isinstance(record, Act)
            self._mark = next(iter(self._throws_to_show()), None) if hold else None
        self._announce()

    def _announce(self) -> None:
        for watcher in self.watchers:
            watcher()
