"""Finds adventures, starts one at a table, and takes one up again from its save."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from game.files.errors import BadFile
from game.files.places import asset, packs_folder
from game.rules.errors import IllegalAction, require
from game.rules.vocabulary import PUBLIC, View
from game.story.adventures.format import Adventure
from game.story.adventures.people import Person
from game.story.casting import within_a_pack
from game.story.company import Hosting
from game.story.part import AdventurePart
from game.story.party import ALONE, PARTY, Party
from game.story.reading import read_adventure
from game.story.referee import Referee
from game.systems.registry import MANIFESTS, manifest_for
from game.table.extras import Extra
from game.table.live import LiveTable

ADVENTURE = Extra("adventure", Adventure)


def part_for(system: str) -> AdventurePart:
    manifest = manifest_for(system)
    if part := manifest.adventures():
        return part
    raise IllegalAction(f"{manifest.cover.title} has no adventures.")


def hosting_for(system: str, people: int = 1) -> Hosting:
    title, hosting = manifest_for(system).cover.title, part_for(system).hosting
    require(hosting, f"The game cannot be the GM of {title}.")
    assert hosting
    most = hosting.most_people
    require(1 <= people <= most, f"The game can host {title} for 1 to {most} people, not {people}.")
    return hosting


def heroes_at(table: LiveTable) -> list[Person]:
    """Its players' characters, in a game that lets people bring their own."""
    as_hero, cast = hosting_for(table.system.key).as_hero, table.seen_by(PUBLIC, View).cast
    players = (sheet for sheet in cast.values() if not getattr(sheet, "npc", False))
    return [within_a_pack(as_hero(sheet)) for sheet in players] if as_hero else []


def load_adventure(path: Path, *, is_known_good: bool = False) -> Adventure:
    games = {key: each.adventures() for key, each in MANIFESTS.items()}
    return read_adventure(path, games, is_known_good=is_known_good)


@cache
def every_shipped_adventure() -> tuple[Adventure, ...]:
    """The tests proofread them, which would be a second's wait here."""
    files = sorted(asset("adventures").glob("*.toml"))
    found = (load_adventure(file, is_known_good=True) for file in files)
    return tuple(sorted(found, key=lambda each: (each.system, bool(each.heroes))))


def shipped_adventures(system: str) -> tuple[Adventure, ...]:
    return tuple(each for each in every_shipped_adventure() if each.system == system)


def can_play(adventure: Adventure, party: Party) -> bool:
    """A pack with one [hero] is for somebody alone."""
    return not (party.is_hosted and adventure.hero)


def own_packs() -> list[Path]:
    return sorted(packs_folder().glob("*.[tT][oO][mM][lL]"))


def adventure_or_mistakes(path: Path) -> Adventure | str:
    try:
        return load_adventure(path)
    except BadFile as error:
        return str(error)


def rules_for(
    adventure: Adventure, wanted: Mapping[str, bool | int], party: Party = ALONE
) -> dict[str, bool | int]:
    require(can_play(adventure, party), f"“{adventure.title}” is for one hero. Choose Play alone.")
    hosted = hosting_for(adventure.system, len(party.names)).rules if party.is_hosted else ()
    return {**wanted, **part_for(adventure.system).needed_rules(adventure), **dict(hosted)}


def begin_at(
    table: LiveTable, adventure: Adventure, bot_count: int | None = None, party: Party = ALONE
) -> None:
    table.set_extra(PARTY, party)
    if bots := part_for(adventure.system).bots:
        usual = bots.usual_beside(len(party.founders))
        bots.seat(table, usual if bot_count is None else bot_count)
    table.set_extra(ADVENTURE, adventure)


def resume(table: LiveTable) -> Referee[Any, Any]:
    adventure, manifest = table.extra(ADVENTURE), manifest_for(table.system.key)
    assert adventure
    try:
        if not (part := manifest.adventures()):
            raise ValueError(f"{manifest.cover.title} has no adventures")
        if adventure.system != manifest.key:
            raise ValueError(f"it is for {adventure.system!r}, not {manifest.key!r}")
        referee = part.referee(table, adventure)
        referee.at.check(referee.stages, adventure.scenes)
    except (ValueError, LookupError, msgspec.ValidationError) as error:
        raise BadFile(f"{table.path}: the adventure in this save is damaged ({error}).") from error
    return referee
