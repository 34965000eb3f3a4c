"""The steps of one game, as its journal's records build them up and take them back."""

from collections.abc import Iterator
from operator import countOf
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.rules import house_rules
from game.rules.registry import system_named
from game.rules.state import State
from game.rules.vocabulary import GM, PUBLIC, DiceLanded, Event, Line, ThrownAfresh
from game.table.extras import MODE_BY_KEY, Mode
from game.table.records import Act, Dice, Header, Note, Record, Redo, SetExtra, Undo

AnyState = State[Any, Any]


class Step(Struct, frozen=True):
    """One action's events. `order` places it among remarks and notes."""

    order: int
    before: AnyState
    events: tuple[Event, ...]
    after: AnyState
    throws: int  # in the live history, this step's included
    memo: Any
    notes: tuple[Note, ...] = ()


def read_backwards(steps: list[Step], viewer: str) -> Iterator[tuple[Step, str]]:
    """Each step, newest first, with the viewer whose version of it may be read.

    Before it joined, a character is one of the public: a removed character may have had its id.
    """
    for step in reversed(steps):
        yield step, viewer
        if viewer != GM and viewer not in step.before.characters:
            viewer = PUBLIC


class History:
    def __init__(self, header: Header) -> None:
        self.header = header
        self.system = system_named(header.system)
        rules = house_rules.changed(self.system.house_rules(), header.house_rules)
        opening = self.system.start(rules)
        self.steps = [Step(0, opening, (), opening, 0, None)]  # the first is never undone
        self.undone: list[list[Step]] = []
        self.remarks: list[tuple[int, Line]] = []
        self.notes: list[tuple[int, Note]] = []
        self.latest_notes: dict[tuple[str, str], str] = {}
        self._notes_ahead: tuple[Note, ...] = ()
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
                if not 0 < record.steps < len(self.steps):
                    raise ValueError("there are not that many steps to undo")
                self.undone.append(self.steps[-record.steps :])
                del self.steps[-record.steps :]
                if record.remark:
                    self.remarks.append((order, Line(record.remark)))
            case Redo():
                self.steps += [replace(step, order=order) for step in self.undone.pop()]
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

    def _push(self, order: int, act: Act[Event], after: AnyState | None) -> None:
        last = self.steps[-1]
        afresh = bool(act.events) and isinstance(act.events[0], ThrownAfresh)
        before = self.before_last_throw() if afresh else last.after
        if before is None:
            raise ValueError("there is no throw to make afresh")
        if after is None:
            after = before
            for event in act.events:
                who = getattr(event, "who", None)
                if isinstance(who, str) and who not in after.characters:
                    raise ValueError(f"{who!r} is not at the table")
                after = self.system.apply(after, event)
        throws = last.throws + countOf(map(type, act.events), DiceLanded)
        memo = last.memo if act.memo is None else act.memo
        self.steps.append(Step(order, before, act.events, after, throws, memo, self._notes_ahead))
        self._notes_ahead = ()
        self.undone.clear()

    def replay(self, step: Step) -> Iterator[tuple[AnyState, Event]]:
        """Each event of a step, with the state before it."""
        state = step.before
        for event in step.events:
            yield state, event
            state = self.system.apply(state, event)

    def before_last_throw(self) -> AnyState | None:
        """The state that awaited the last step's dice, if that step threw any."""
        for state, event in self.replay(self.steps[-1]):
            if isinstance(event, DiceLanded):
                return state
        return None

    def lines(self, step: Step, viewer: str, events: int | None = None) -> list[Line]:
        """A step, or its first few events, in one viewer's words."""
        tell = self.system.tell
        told = (
            tell(state, event, viewer)
            for state, event in list(self.replay(step))[:events]
            if type(event) in tell.handlers
        )
        return [line for line in told if line]

    def next_undo(self) -> Undo:
        steps = 1
        opened = any(event.opens_answers for event in self.steps[-1].events)
        while opened and self.system.holds_sealed_answers(self.steps[-steps - 1].after):
            steps += 1
        taken, view = self.steps[-steps:], self.system.view
        unseen = view(self.steps[-steps - 1].after, PUBLIC) == view(self.state, PUBLIC)
        if unseen and not any(self.lines(step, PUBLIC) for step in taken):
            return Undo(steps)
        if opened:
            return Undo(steps, "The GM takes back everybody's answers")
        if any(isinstance(event, DiceLanded) for event in taken[-1].events):
            return Undo(steps, "The GM takes back a roll")
        return Undo(steps, "The GM takes back the last step")
