"""The public way to play a game. Every public name on `Table` is promised for good."""

import os
import secrets
from collections.abc import Iterator, Mapping
from datetime import date
from heapq import merge
from itertools import islice
from pathlib import Path
from typing import Any, Self

from msgspec.structs import asdict

from game.rules import house_rules as options
from game.rules.errors import require
from game.rules.registry import system_named
from game.rules.vocabulary import (
    GM,
    PUBLIC,
    SECRET_DIE,
    Action,
    DiceLanded,
    Event,
    Faces,
    Line,
    Rethrow,
    Throw,
    ThrownAfresh,
)
from game.table.history import AnyState, History, read_backwards
from game.table.journal import Journal
from game.table.records import FORMAT, Act, DiceMode, Header, Record, Redo
from game.table.undo import plain_undo


class Table:
    """One game in play. Make one with `new` or `open`, and use it from one thread."""

    def __init__(
        self, history: History, journal: Journal | None = None, notice: str | None = None
    ) -> None:
        self._history = history
        self._journal = journal
        self._notice = notice
        self._closed = False
        # How many of the last step's events have been shown; None for all of them.
        self._mark: int | None = None

    @classmethod
    def new(
        cls,
        system: str,
        seed: int | None = None,
        dice: DiceMode = "auto",
        house_rules: Mapping[str, bool | int] | None = None,
        path: str | os.PathLike[str] | None = None,
    ) -> Self:
        """A fresh game, saved to `path` as it goes, or kept in memory if there is none."""
        rules = options.changed(system_named(system).house_rules(), house_rules or {})
        if dice not in ("auto", "typed"):
            raise ValueError(f"Dice are 'auto' or 'typed', not {dice!r}.")
        if seed is None:
            seed = secrets.randbits(63)
        if type(seed) is not int:
            raise ValueError(f"A seed is a whole number, not {seed!r}.")
        game = secrets.token_hex(8)
        history = History(Header(FORMAT, game, system, asdict(rules), dice, seed, date.today()))
        return cls(history, None if path is None else Journal.create(_resolved(path), history))

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> Self:
        journal, reading = Journal.open(_resolved(path))
        return cls(reading.history, journal, reading.notice)

    @property
    def warning(self) -> str | None:
        """Why saving is failing, or else what was dropped on opening; None when all is well."""
        return (self._journal and self._journal.trouble) or self._notice

    def act(self, action: Mapping[str, Any] | Action, by: str = GM) -> None:
        self._act(action, by)

    def view(self, viewer: str = PUBLIC) -> Any:
        """What `viewer` may see: "public", "gm" or a character's id."""
        self._check_viewer(viewer)
        return self._history.system.view(self._shown_state(), viewer)

    def log(self, viewer: str = PUBLIC, last: int | None = None) -> list[str]:
        return [line.text for line in self._lines(viewer, last)]

    def undo(self) -> None:
        self._record(plain_undo(self._history))

    def redo(self) -> None:
        require(self._history.undone, "There is nothing to redo.")
        self._record(Redo())

    def close(self) -> None:
        if self._journal and not self._closed:
            self._journal.close()
        self._closed = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _act(self, action: Mapping[str, Any] | Action, by: str, memo: Any = None) -> None:
        history, system = self._history, self._history.system
        if not isinstance(action, Action):
            action = system.parse(action)
        state = history.state
        system.check_actor(state, action, by)
        events: list[Event] = []
        if isinstance(action, Rethrow):
            waiting = history.before_throw(history.steps[-1])
            require(waiting, "Only a throw that was the very last step can be made afresh.")
            assert waiting
            events, state = [ThrownAfresh()], waiting
        elif isinstance(action, Throw):
            require(state.throw, "No dice are waiting to be thrown.")
        else:
            events, state = system.resolve(state, action)
        throws, awaited = history.throws, history.state
        if isinstance(action, Faces):
            throws = throws.after(system.throw_kind(awaited), awaited.throw)[1]
        while state.throw and (history.dice == "auto" or isinstance(action, Throw)):
            kind, dice = system.throw_kind(state), state.throw
            faces = throws.faces(history.header.seed, kind, dice)
            thrown, state = system.resolve(state, Faces(faces))
            events += thrown
            if state.throw:
                throws = throws.after(kind, dice)[1]
        self._record(Act(tuple(events), memo), state)

    def _record(self, record: Record, after: AnyState | None = None) -> None:
        require(not self._closed, "This table is closed.")
        if self._journal:
            self._journal.append(record)
        self._history.take(record, after)

    def _check_viewer(self, viewer: str) -> None:
        if viewer not in (PUBLIC, GM) and viewer not in self._shown_state().characters:
            raise ValueError(f"A viewer is 'public', 'gm' or a character's id, not {viewer!r}.")

    def _throws_to_show(self) -> list[int]:
        """Where, among the last step's events, dice land that the room can see."""
        return [
            place
            for place, (state, event) in enumerate(self._history.replay(self._history.steps[-1]))
            if isinstance(event, DiceLanded) and any(die.kind != SECRET_DIE for die in state.throw)
        ]

    def _shown_events(self) -> int | None:
        """Until a step's first dice land, none of it shows: not even the will it cost."""
        if self._mark is not None and self._mark == self._throws_to_show()[0]:
            return 0
        return self._mark

    def _shown_state(self) -> AnyState:
        history, shown = self._history, self._shown_events()
        if shown is None:
            return history.state
        if shown == 0:
            return history.steps[-2].after
        return list(history.replay(history.steps[-1]))[shown][0]

    def _lines_newest_first(self, viewer: str) -> Iterator[tuple[int, Line]]:
        shown = self._shown_events()
        for step, reader in read_backwards(self._history.steps, viewer):
            for line in reversed(self._history.lines(step, reader, shown)):
                yield step.order, line
            shown = None

    def _lines(self, viewer: str, last: int | None) -> list[Line]:
        self._check_viewer(viewer)
        if last is not None and last < 0:
            raise ValueError("`last` cannot be negative.")
        newest_first = merge(
            self._lines_newest_first(viewer),
            reversed(self._history.remarks_for(viewer)),
            key=lambda entry: -entry[0],
        )
        return [line for _, line in islice(newest_first, last)][::-1]


def _resolved(path: str | os.PathLike[str]) -> Path:
    """One name for a save, so that a link to it shares its lock and `chdir` does no harm."""
    return Path(os.path.realpath(path))
