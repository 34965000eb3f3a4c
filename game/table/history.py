"""The steps of one game, as its journal's records build them up and take them back."""

from bisect import insort
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from operator import countOf
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.rules import house_rules
from game.rules.errors import IllegalAction
from game.rules.registry import system_named
from game.rules.state import State
from game.rules.vocabulary import GM, PUBLIC, DiceLanded, Event, Line, ThrownAfresh
from game.table.chance import Origin, Thrower, Throws
from game.table.extras import MODE_BY_KEY, Mode
from game.table.records import Act, Dice, Header, Note, Record, Redo, SetExtra, Undo

AnyState = State[Any, Any]
# What applying a step's events may raise, where what they built on has gone.
MISFIT = (IllegalAction, ValueError, LookupError, AssertionError, AttributeError)


class Step(Struct, frozen=True):
    """One action's events. `order` places it among remarks and notes."""

    order: int
    before: AnyState
    events: tuple[Event, ...]
    after: AnyState
    throws: Throws  # as they stood before this step
    memo: Any
    notes: tuple[Note, ...] = ()
    first_order: int = 0  # where it stood before any undo and redo
    has_own_memo: bool = False
    before_last_throw: AnyState | None = None  # for an aside that came straight after one

    @property
    def is_aside(self) -> bool:
        return bool(self.events) and all(event.is_aside for event in self.events)


def read_backwards(steps: list[Step], viewer: str) -> Iterator[tuple[Step, str]]:
    """Each step, newest first, with the viewer whose version of it may be read.

    Before it joined, a character is one of the public: a removed character may have had its id.
    """
    for step in reversed(steps):
        yield step, viewer
        if viewer != GM and viewer not in step.before.characters:
            viewer = PUBLIC


class Undone(Struct, frozen=True):
    """What a redo puts back."""

    order: int
    steps: list[Step]
    kept: int  # how many of them stayed in force, and make way
    throws: Throws
    left: int  # the steps in force after the undo; any more are asides


class History:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.system = system_named(header.system)
        rules = house_rules.changed(self.system.house_rules(), header.house_rules)
        opening = self.system.start(rules)
        self.steps = [Step(0, opening, (), opening, Throws(), None)]  # the first is never undone
        self.undone: list[Undone] = []
        self.throws = Throws()
        self.remarks: list[tuple[int, Line]] = []
        self.private_remarks: list[tuple[int, Line]] = []
        self.redone: set[int] = set()  # the order of each undo that a redo has cancelled
        self.notes: list[tuple[int, Note]] = []
        self.latest_notes: dict[tuple[str, str], str] = {}
        self._notes_ahead: tuple[Note, ...] = ()
        self._gaps: dict[tuple[str, str], list[int]] = {}  # the order of each deleted note
        self.extras: dict[str, Any] = {}
        self.extra_places: dict[str, str] = {}  # the file and line that each was read from
        self.mode: Mode = "group"
        self.dice = header.dice
        self.records: list[Record] = []

    @property
    def state(self) -> AnyState:
        return self.steps[-1].after

    def take(self, record: Record, after: AnyState | None = None) -> None:
        """`after` spares applying an action's events twice; opening a save goes without."""
        order = len(self.records) + 1
        match record:
            case Act():
                self._push(order, record, after)
            case Undo():
                self._undo(order, record)
            case Redo():
                self._redo(order)
            case Note(replaces=int(number)):
                self._rewrite(number, record)
            case Note(is_back=True) if gaps := self._gaps.get((record.kind, record.audience)):
                insort(self.notes, (gaps.pop(), record), key=lambda each: each[0])
                self._find_latest((record.kind, record.audience))
            case Note():
                if record.with_next_step:
                    self._notes_ahead += (record,)
                else:
                    self.notes.append((order, record))
                self.latest_notes[record.kind, record.audience] = record.text
            case SetExtra():
                self.extras[record.key] = record.value
                self.mode = MODE_BY_KEY.get(record.key, self.mode)
            case Dice():
                self.dice = record.mode
        self.records.append(record)

    def _rewrite(self, number: int, note: Note) -> None:
        key = note.kind, note.audience
        alike = [at for at, (_, each) in enumerate(self.notes) if (each.kind, each.audience) == key]
        if not 0 <= number < len(alike):
            raise ValueError("there is no such note to replace")
        if note.text.strip():
            self.notes[alike[number]] = self.notes[alike[number]][0], note
        else:
            self._gaps.setdefault(key, []).append(self.notes.pop(alike[number])[0])
        self._find_latest(key)

    def _find_latest(self, key: tuple[str, str]) -> None:
        texts = (each.text for _, each in reversed(self.notes) if (each.kind, each.audience) == key)
        self.latest_notes[key] = next(texts, "")

    def _push(self, order: int, act: Act[Event], after: AnyState | None) -> None:
        last = self.steps[-1]
        before = self._start_of(act.events, last)
        after = after or self._applied(act.events, before)
        memo = last.memo if act.memo is None else act.memo
        step = Step(
            order,
            before,
            act.events,
            after,
            self.throws,
            memo,
            self._notes_ahead,
            order,
            act.memo is not None,
        )
        self.steps.append(self._set_down(step, last))
        if landings := countOf(map(type, act.events), DiceLanded):
            is_plain = not self.throws.owed  # then there is no need to replay the step
            self.throws = Throws(self.throws.made + landings) if is_plain else self._thrown(step)[1]
        self._notes_ahead = ()
        if not step.is_aside:
            self.undone.clear()

    def _set_down(self, step: Step, onto: Step) -> Step:
        if not step.is_aside:
            return step
        awaiting = self.before_throw(onto)
        return replace(step, before_last_throw=awaiting and self._applied(step.events, awaiting))

    def _redo(self, order: int) -> None:
        undone = self.undone.pop()
        asides = self.steps[undone.left :]
        del self.steps[undone.left - undone.kept :]
        self.steps += [replace(step, order=order) for step in undone.steps]
        for aside in asides:
            with suppress(*MISFIT):
                self.steps.append(self.carried_over(replace(aside, order=order), self.steps[-1]))
        self.throws = undone.throws
        self.redone.add(undone.order)
        self._follow_notes(undone.steps)

    def _undo(self, order: int, undo: Undo) -> None:
        if not 0 < undo.steps < len(self.steps):
            raise ValueError("there are not that many steps to undo")
        taken = self.steps[-undo.steps :]
        del self.steps[-undo.steps :]
        for place in undo.kept:
            self.steps.append(self.carried_over(taken[place], self.steps[-1]))
        self.undone.append(Undone(order, taken, len(undo.kept), self.throws, len(self.steps)))
        gone = (step for place, step in enumerate(taken) if place not in undo.kept)
        self.throws = self.throws.owing([each for step in gone for each in self._thrown(step)[0]])
        self._follow_notes(taken)
        if undo.remark:
            self.remarks.append((order, Line(undo.remark)))
        if undo.private_remark:
            self.private_remarks.append((order, Line(undo.private_remark)))

    def _follow_notes(self, moved: list[Step]) -> None:
        """A title and a place go back with the step that set them. A story has its page."""
        keys = {(note.kind, note.audience) for step in moved for note in step.notes}
        if keys and self.mode != "adventure":
            in_steps = [(step.order, note) for step in self.steps for note in step.notes]
            latest = {
                (note.kind, note.audience): note.text
                for _, note in sorted(self.notes + in_steps, key=lambda each: each[0])
            }
            self.latest_notes |= {key: latest.get(key, "") for key in keys}

    def carried_over(self, step: Step, onto: Step) -> Step:
        """The step as it would be straight after another, without any answers that it held."""
        events = tuple(event for event in step.events if not event.is_answer)
        before = self._start_of(events, onto)
        after = self._applied(events, before)
        memo = step.memo if step.has_own_memo and self.mode == "group" else onto.memo
        moved = replace(step, before=before, events=events, after=after, memo=memo)
        return self._set_down(moved, onto)

    def _start_of(self, events: tuple[Event, ...], last: Step) -> AnyState:
        if not (events and isinstance(events[0], ThrownAfresh)):
            return last.after
        if before := self.before_throw(last):
            return before
        raise ValueError("there is no throw to make afresh")

    def _applied(self, events: tuple[Event, ...], state: AnyState) -> AnyState:
        for event in events:
            who = getattr(event, "who", None)
            if isinstance(who, str) and who not in state.characters:
                raise ValueError(f"{who!r} is not at the table")
            state = self.system.apply(state, event)
        return state

    def _thrown(self, step: Step) -> tuple[list[tuple[Thrower, Origin]], Throws]:
        """Where the faces of a step's throws came from, and the throws as it leaves them."""
        origins: list[tuple[Thrower, Origin]] = []
        throws = step.throws
        for state, event in self.replay(step):
            if isinstance(event, DiceLanded):
                more, throws = throws.after(self.system.throw_kind(state), state.throw)
                origins += more.items()
        return origins, throws

    def remarks_for(self, viewer: str) -> list[tuple[int, Line]]:
        if viewer != GM or not self.private_remarks:
            return self.remarks
        return sorted(self.remarks + self.private_remarks, key=lambda remark: remark[0])

    def replay(self, step: Step) -> Iterator[tuple[AnyState, Event]]:
        """Each event of a step, with the state before it."""
        state = step.before
        for event in step.events:
            yield state, event
            state = self.system.apply(state, event)

    def before_throw(self, step: Step) -> AnyState | None:
        """The state that awaited a step's dice, if it threw any."""
        for state, event in self.replay(step):
            if isinstance(event, DiceLanded):
                return state
        return step.before_last_throw

    def lines(
        self, step: Step, viewer: str, events: int | None = None, *, for_story: bool = False
    ) -> list[Line]:
        """A step, or its first few events, in one viewer's words."""
        tellers = self.system.tell.handlers
        if for_story:
            tellers = tellers | self.system.tell_in_story.handlers
        if not any(type(event) in tellers for event in step.events):
            return []
        told = (
            tellers[type(event)](state, event, viewer)
            for state, event in islice(self.replay(step), len(step.events[:events]))
            if type(event) in tellers and not self._is_restoring(step, state, event)
        )
        lines = [line for line in told if line]
        if not (for_story and self.mode == "adventure"):
            return lines
        kept = (line for line in lines if line.in_adventure != "")
        return [replace(line, text=line.in_adventure or line.text) for line in kept]

    def _is_restoring(self, step: Step, state: AnyState, event: Event) -> bool:
        """Whether a binder is putting a newcomer back as it was, which nobody at the table did."""
        who = getattr(event, "who", None)
        if not (step.has_own_memo and who) or who in step.before.characters or self.mode != "group":
            return False
        view, after = self.system.view, self.system.apply(state, event)
        return (who in view(state, PUBLIC).cast) == (who in view(after, PUBLIC).cast)
