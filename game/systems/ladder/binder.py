"""How the NPCs and obstacles of Fight or Persuade go into a binder, and come out as they were."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from game.binder.format import Fields, Npc, Obstacle, Record
from game.binder.part import BinderPart, Entrance, Look, Scale
from game.rules.errors import require
from game.rules.ladder import actions as do
from game.rules.ladder.odds import HIGHEST_OBSTACLE
from game.rules.ladder.rungs import CENTRE
from game.rules.ladder.view import LadderView, SheetView
from game.rules.vocabulary import Action

if TYPE_CHECKING:
    from game.story.adventures.format import Choice
    from game.story.adventures.people import Person


class _State(Record, frozen=True):
    will: int | None = None  # if it is not the maximum
    rung: int = CENTRE
    shown: bool = False
    lost: tuple[str, ...] = ()
    used: tuple[str, ...] = ()


class LadderBinder(BinderPart):
    has_npcs = has_obstacles = True
    scale = Scale("Successes it takes", 1, HIGHEST_OBSTACLE, 3)

    def npcs_in(self, view: LadderView) -> list[str]:
        return [who for who, sheet in view.characters.items() if sheet.npc]

    def state_of(self, sheet: SheetView) -> Fields:
        lost, used = (
            tuple(each.name for each in sheet.resources or () if each.fate == fate)
            for fate in ("lost", "used")
        )
        will = None if sheet.will == sheet.max_will else sheet.will
        state: Fields = msgspec.to_builtins(_State(will, sheet.rung, sheet.shown, lost, used))
        return state

    def clearing(self, view: LadderView) -> Iterator[Action]:
        require(not view.challenge, "Finish the challenge first, or call it off.")
        return iter(())

    def entering(self, look: Look, entrances: Sequence[Entrance]) -> Iterator[Action]:
        for npc, add in entrances:
            who, state = add.id, msgspec.convert(npc.state, _State)
            yield replace(add, resources=(*state.lost, *state.used, *add.resources))
            yield from (do.Lose(who, name) for name in state.lost)
            yield from (do.UseUp(who, name) for name in state.used)
            if state.will not in (None, look().characters[who].will):
                yield do.Edit(who, will=state.will)
            if state.rung != CENTRE:
                yield do.Edit(who, rung=state.rung)
            if state.shown:
                yield do.Show(who)

    def about(self, npc: Npc) -> str:
        most = npc.sheet.get("will")
        return "" if most is None else f"{npc.state.get('will', most)}/{most} will"

    def npc_from(self, person: Person) -> Action:
        from game.systems.ladder.story.sheets import rival_joining

        return rival_joining("npc", person)

    def obstacle_from(self, choice: Choice) -> Obstacle | None:
        return Obstacle(choice.text, choice.obstacle) if choice.obstacle else None
