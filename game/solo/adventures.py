"""Finds adventures, starts one at a table, and takes one up again from its save."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec

from game.files.errors import BadFile
from game.files.places import asset, packs_folder
from game.files.reading import read_toml
from game.solo.packs.format import Adventure
from game.solo.packs.reading import load_adventure
from game.solo.referee import Referee
from game.table.live import LiveTable

ADVENTURE = "adventure"


@cache
def shipped_adventures(system: str) -> tuple[Adventure, ...]:
    paths = sorted(asset("adventures").glob("*.toml"))
    return tuple(load_adventure(path) for path in paths if read_toml(path)["system"] == system)


def own_adventures(system: str) -> tuple[list[Adventure], list[str]]:
    """Those in the user's packs folder, and what is wrong with any that cannot be played."""
    found, troubles = [], []
    for path in sorted(packs_folder().glob("*.[tT][oO][mM][lL]")):
        try:
            found.append(load_adventure(path))
        except BadFile as error:
            troubles.append(str(error))
    return [adventure for adventure in found if adventure.system == system], troubles


def _referee_type(system: str) -> type[Referee[Any]]:
    kind: type[Referee[Any]] = import_module(f"game.solo.{system}.referee").REFEREE
    return kind


def begin(
    adventure: Adventure,
    seed: int | None = None,
    house_rules: Mapping[str, bool | int] | None = None,
    path: Path | None = None,
    seats: Sequence[str] | None = None,
) -> Referee[Any]:
    """`seats` is for a game with bots at the table: a temper for each, or PLAYER."""
    kind = _referee_type(adventure.system)
    rules = {**(house_rules or {}), **kind.needed_rules(adventure)}
    table = LiveTable.new(adventure.system, seed=seed, house_rules=rules, path=path)
    # A game in memory is never encoded, so simulations are spared the copy.
    table.keep(ADVENTURE, msgspec.to_builtins(adventure) if path else adventure)
    referee = kind(table, adventure)
    referee.take_seats(seats)
    return referee


def is_adventure(table: LiveTable) -> bool:
    return table.kept(ADVENTURE) is not None


def resume(table: LiveTable) -> Referee[Any]:
    try:
        adventure = msgspec.convert(table.kept(ADVENTURE), Adventure)
        referee = _referee_type(table.system.key)(table, adventure)
        referee.check_position()
    except (ValueError, LookupError, msgspec.ValidationError) as error:
        raise BadFile(f"{table.path}: the adventure in this save is damaged ({error}).") from error
    return referee
