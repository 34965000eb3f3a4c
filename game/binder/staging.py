"""Turns a scene's setup into actions, and a table back into a setup."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from secrets import token_hex
from typing import Self

import msgspec

from game.binder.format import Npc, Setup
from game.binder.part import BinderPart, Entrance, Look, sheet_of
from game.rules.errors import IllegalAction, require
from game.rules.vocabulary import GM, PUBLIC, Action, Remove, View
from game.table.live import HOUR, MAP, PLACE, PLACE_PICTURE, LiveTable


def new_id() -> str:
    """Random, since a numbered one would count what the table has not seen."""
    return token_hex(4)


class Stage:
    """A table, real or for rehearsal, as a binder deals with it."""

    def __init__(self, table: LiveTable, part: BinderPart) -> None:
        self.table, self.part = table, part

    def setup(self, before: Setup, without: Collection[str] = ()) -> Setup:
        table, part, view = self.table, self.part, self.table.seen_by(GM, View)
        npcs = tuple(
            Npc(who, sheet_of(table.system.as_newcomer(who, sheet)), part.state_of(sheet))
            for who in part.npcs_in(view)
            if who not in without and (sheet := view.cast[who])
        )
        place, hour, picture = map(table.latest_note, (PLACE, HOUR, PLACE_PICTURE))
        return Setup(
            place, hour, picture, npcs, part.map_in(view, before.map, table.latest_note(MAP))
        )

    def _entrances(self, view: View, npcs: Sequence[Npc]) -> list[Entrance]:
        require(self.part.has_npcs or not npcs, "This game has no NPCs.")
        taken, entrances = {"", GM, PUBLIC, *view.cast}, []
        for npc in npcs:
            taken.add(who := new_id() if npc.id in taken else npc.id)
            add = self.table.system.parse({**npc.sheet, "do": "add", "id": who, "npc": True})
            entrances.append(Entrance(npc, add))
        return entrances

    def entering(self, npcs: Sequence[Npc], look: Look) -> Iterator[Action]:
        yield from _understood(self.part.entering(look, self._entrances(look(), npcs)))

    def leaving(self, ids: Collection[str], look: Look) -> Iterator[Action]:
        return (Remove(who, leaves=True) for who in ids)

    def changing_to(self, setup: Setup, staying: Collection[str], look: Look) -> Iterator[Action]:
        require(self.part.has_maps or setup.map is None, "This game has no maps.")
        yield from self.part.clearing(look())
        yield from self.leaving([w for w in self.part.npcs_in(look()) if w not in staying], look)
        entrances = self._entrances(look(), setup.npcs)
        yield from _understood(self.part.setting_up(look, entrances, setup.map))


def _understood(actions: Iterator[Action]) -> Iterator[Action]:
    try:
        yield from actions
    except msgspec.ValidationError as error:
        raise IllegalAction(f"An NPC or the map is malformed: {error}.") from error


def notes_for(setup: Setup) -> dict[str, str]:
    return {PLACE: setup.place, HOUR: setup.hour, PLACE_PICTURE: setup.picture}


class Rehearsal(LiveTable):
    """A table in memory with one scene on it. Its pictures lie beside the real game's save."""

    _real: LiveTable | None = None
    _first_steps = 0

    @classmethod
    def of(cls, system: str, part: BinderPart, setup: Setup, real: LiveTable | None = None) -> Self:
        table, party = cls.new(system, seed=0), []
        if real:
            view = real.seen_by(GM, View)
            players = view.cast.keys() - set(part.npcs_in(view))
            party = [real.system.as_newcomer(w, s) for w, s in view.cast.items() if w in players]
        table.act_together(part.rehearsing(party))
        stage = Stage(table, part)
        table.act_as_one(lambda look: stage.changing_to(setup, (), look), notes=notes_for(setup))
        table._real, table._first_steps = real, len(table.steps_in_force())
        return table

    @property
    def path(self) -> Path | None:
        return self._real.path if self._real else None

    def undo_for(self, viewer: str) -> str:
        require(len(self.steps_in_force()) > self._first_steps, "There is nothing to undo.")
        return super().undo_for(viewer)
