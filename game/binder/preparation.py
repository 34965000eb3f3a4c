"""A save that holds a binder and no game. Playing it starts a game with a copy."""

from contextlib import suppress
from pathlib import Path

from game.binder.part import BinderPart
from game.binder.store import INDEX, Binder, Index
from game.files.errors import BadFile
from game.files.places import unused_path
from game.rules.errors import IllegalAction
from game.rules.registry import system_named
from game.table import save_files
from game.table.extras import Extra
from game.table.journal import begins_with
from game.table.live import LiveTable

PREPARED = Extra("prepared", bool)  # its first record, so that a list can tell without reading on


def is_preparation(table: LiveTable) -> bool:
    """Until somebody is seated at it."""
    return bool(table.extra(PREPARED)) and not table.view().cast


def began_as_preparation(save: Path) -> bool:
    return begins_with(save, PREPARED.key)


def file_name(title: str) -> str:
    """A title is anybody's text, and has to make a file name on every system."""
    return "".join(each for each in title if each.isalnum() or each == " ").strip()[:40].strip()


def _name_of(table: LiveTable) -> str:
    index = table.extra(INDEX) or Index()
    first = (Binder(table, BinderPart()).page(scene).title for scene in index.order[:1])
    return f"{file_name(index.title or next(first, '')) or table.system.title} binder"


def new_preparation(system: str, title: str, house_rules: dict[str, bool | int]) -> LiveTable:
    name = f"{file_name(title) or system_named(system).title} binder"
    table = save_files.new_table(system, None, "auto", house_rules, name, dated=False)
    table.set_extra(PREPARED, True)
    return table


def tidy_on_closing(table: LiveTable, *, is_new: bool) -> None:
    """One that was only looked at is not kept. Any other takes its title, unless it was renamed."""
    length, save, name = table.length, table.path, _name_of(table)

    def tidy() -> None:
        if save is None or table.path != save or not is_preparation(table):
            return
        with suppress(BadFile, IllegalAction):  # it then stays as it is
            if is_new and table.length == length:
                save_files.erase(save)
            elif save.stem.startswith(name) and _name_of(table) != name:
                save_files.rename(save, unused_path(save.parent, _name_of(table)).stem)

    table.after_closing.append(tidy)
