"""A game's history as one viewer saw it, for recaps."""

from collections.abc import Iterator
from heapq import merge

from msgspec import Struct

from game.rules.vocabulary import GM, PUBLIC, Line, View
from game.table.history import History, read_backwards
from game.table.records import Note


class Moment(Struct, frozen=True):
    """A stretch of the story as one viewer saw it: lines and the view after them, or a note."""

    lines: tuple[Line, ...] = ()
    view: View | None = None
    note: Note | None = None


def _may_read(viewer: str, note: Note) -> bool:
    return viewer == GM or note.audience in (PUBLIC, viewer)


def notes_for(history: History, viewer: str) -> Iterator[tuple[int, Note]]:
    return ((order, note) for order, note in history.notes if _may_read(viewer, note))


def moments(
    history: History, viewer: str, end: int | None, *, with_undos: bool
) -> Iterator[Moment]:
    """`end` is the first step that has not been shown yet."""
    standing = (each for each in history.remarks_for(viewer) if each[0] not in history.redone)
    remarks = ((order, Moment(lines=(line,))) for order, line in standing if with_undos)
    notes = ((order, Moment(note=note)) for order, note in notes_for(history, viewer))
    for _, moment in merge(_steps_seen(history, viewer, end), remarks, notes, key=lambda at: at[0]):
        yield moment


def _steps_seen(history: History, viewer: str, end: int | None) -> Iterator[tuple[int, Moment]]:
    seen = history.system.view(history.steps[0].after, viewer)
    for step, reader in reversed(list(read_backwards(history.steps[1:end], viewer))):
        for note in step.notes:
            if _may_read(viewer, note):
                yield step.first_order, Moment(note=note)
        lines = history.lines(step, reader, for_story=True)
        view = history.system.view(step.after, reader)
        if lines or view != seen:
            seen = view
            yield step.first_order, Moment(tuple(lines), view)
