"""Finds adventures, starts one at a table, and takes one up again from its save."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from game.files.errors import BadFile
from game.files.places import asset, packs_folder
from game.story.adventures.format import Adventure
from game.story.adventures.reading import load_adventure
from game.story.referee import Referee
from game.systems.registry import manifest_for
from game.table.extras import Extra
from game.table.live import LiveTable

ADVENTURE = Extra("adventure", Adventure)


@cache
def every_shipped_adventure() -> tuple[Adventure, ...]:
    found = map(load_adventure, sorted(asset("adventures").glob("*.toml")))
    return tuple(sorted(found, key=lambda adventure: adventure.system))


def shipped_adventures(system: str) -> tuple[Adventure, ...]:
    return tuple(each for each in every_shipped_adventure() if each.system == system)


def own_adventures() -> tuple[list[Adventure], list[str]]:
    """Those in the user's packs folder, and what is wrong with any that cannot be played."""
    found, troubles = [], []
    for path in sorted(packs_folder().glob("*.[tT][oO][mM][lL]")):
        try:
            found.append(load_adventure(path))
        except BadFile as error:
            troubles.append(str(error))
    return found, troubles


def _referee_type(system: str) -> type[Referee[Any]]:
    kind = manifest_for(system).referee()
    assert kind
    return kind


def begin(
    adventure: Adventure,
    seed: int | None = None,
    house_rules: Mapping[str, bool | int] | None = None,
    path: Path | None = None,
    seats: Sequence[str] | None = None,
) -> Referee[Any]:
    """`seats` is for a game with bots at the table: a temper for each, or PLAYER."""
    rules = rules_for(adventure, house_rules or {})
    table = LiveTable.new(adventure.system, seed=seed, house_rules=rules, path=path)
    return begin_at(table, adventure, seats)


def rules_for(adventure: Adventure, wanted: Mapping[str, bool | int]) -> dict[str, bool | int]:
    return {**wanted, **_referee_type(adventure.system).needed_rules(adventure)}


def begin_at(table: LiveTable, adventure: Adventure, seats: Sequence[str] | None) -> Referee[Any]:
    referee = _referee_type(adventure.system)(table, adventure)
    referee.take_seats(seats)
    table.set_extra(ADVENTURE, adventure)
    return referee


def resume(table: LiveTable) -> Referee[Any]:
    adventure = table.extra(ADVENTURE)
    assert adventure
    try:
        referee = _referee_type(table.system.key)(table, adventure)
        referee.check_position()
    except (ValueError, LookupError, msgspec.ValidationError) as error:
        raise BadFile(f"{table.path}: the adventure in this save is damaged ({error}).") from error
    return referee
