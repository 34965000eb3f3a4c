"""Finds what is wrong with a save before any screen depends on it."""

from pathlib import Path
from typing import Any

from game.binder.preparation import PREPARED
from game.binder.store import INDEX, Binder
from game.files.errors import BadFile
from game.story.finds import COUNTS_AS
from game.story.oracle import FREE_PLAY, NPCS_BY_HAND
from game.story.party import PARTY
from game.story.threads import KEPT
from game.systems.registry import manifest_for
from game.systems.solo import ADVENTURE
from game.table.extras import Extra
from game.table.live import LiveTable
from game.table.pictures import UNSEEN_PICTURES
from game.table.save_files import playable


def extras_of(system: str) -> tuple[Extra[Any], ...]:
    return (
        *manifest_for(system).extras(),
        FREE_PLAY,
        KEPT,
        NPCS_BY_HAND,
        ADVENTURE,
        PARTY,
        COUNTS_AS,
        UNSEEN_PICTURES,
        INDEX,
        PREPARED,
    )


def checked(table: LiveTable) -> LiveTable:
    """Replaying leaves extras unread, since only their owners know their shapes."""
    try:
        for extra in extras_of(table.system.key):
            table.extra(extra)
        if table.extra(INDEX):
            Binder(table, manifest_for(table.system.key).binder()).contents()
    except BadFile:
        table.close()
        raise
    return table


def open_to_play(save: Path) -> LiveTable:
    return checked(LiveTable.open(playable(save)))
