"""Undo and redo by whole decisions, each of which is several of the table's steps."""

from contextlib import suppress

from game.rules.errors import IllegalAction, require
from game.table.live import LiveTable


def _decisions(table: LiveTable) -> int:
    """Without reading back the whole position, which these only pass through."""
    return int((table.memo or {}).get("decisions", 0))


def undo(table: LiveTable) -> None:
    table.land()
    decisions = _decisions(table)
    require(decisions, "There is nothing to undo.")
    while _decisions(table) == decisions:
        table.undo()


def redo(table: LiveTable) -> None:
    """Forward through one decision, as far as the next or as play had gone."""
    table.redo()
    decisions = _decisions(table)
    with suppress(IllegalAction):  # nothing more was undone
        while _decisions(table) == decisions:
            table.redo()
        table.undo()
