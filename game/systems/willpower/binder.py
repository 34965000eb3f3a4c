"""How Willpower's NPCs and maps go into a binder, and come out as they were."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from game.binder.format import Contents, Fields, Npc, Obstacle, Record, Setup
from game.binder.part import BinderPart, Entrance, Look
from game.rules.errors import require
from game.rules.vocabulary import Action, SetRule, SetWill
from game.rules.willpower import actions as do
from game.rules.willpower.battle_map import BattleMap, Grid, Square
from game.rules.willpower.beliefs import STARTING_BELIEFS, Belief
from game.rules.willpower.decide_grid import checked_grid
from game.rules.willpower.grid import map_of
from game.rules.willpower.odds import NPC_WILL, Severity
from game.rules.willpower.view import SheetView, WillpowerView
from game.systems.willpower.presenter.maps import picture_of
from game.systems.willpower.scenes.deploying import free_squares, huddle, with_sight_from

if TYPE_CHECKING:
    from game.story.adventures.format import Choice
    from game.story.adventures.people import Person

_PARTY = "party"  # stands for players who are still to be made


class _State(Record, frozen=True):
    will: int | None = None  # if it is not the maximum
    wounds: tuple[Severity, ...] = ()
    out: bool = False
    shown: bool = False
    fogged: bool = False


def _fields(value: object) -> Fields:
    fields: Fields = msgspec.json.decode(msgspec.json.encode(value))
    return fields


def _unseen(look: Look, entrance: Entrance) -> Iterator[Action]:
    """It comes in hidden, so that the table is not told of its old wounds a second time."""
    who, state = entrance.add.id, msgspec.convert(entrance.npc.state, _State)
    yield replace(entrance.add, hidden=True, square=None)
    has_combat = look().house_rules.combat
    yield from (do.Wound(who, severity) for severity in state.wounds if has_combat)
    sheet = look().characters[who]
    if (will := sheet.max_will if state.will is None else state.will) != sheet.will:
        yield SetWill(who, will)
    if has_combat and state.out != look().characters[who].out:
        yield do.SetOut(who, state.out)
    if state.shown:
        yield do.Show(who)


def _with_party(
    battle_map: BattleMap, entrances: Sequence[Entrance], others: Sequence[str]
) -> BattleMap:
    """Whoever has no square takes one that was kept for somebody absent, or one close by."""
    npcs = {each.npc.id: each.add.id for each in entrances}
    ids = {who: who for who in others} | npcs
    figures = {ids[who]: at for who, at in battle_map.figures.items() if who in ids}
    marks = [at for who, at in battle_map.figures.items() if who not in npcs]
    grid = checked_grid(battle_map.grid)
    require(all(map(grid.holds, marks)), "That square is off the grid.")
    fogged = tuple(npcs[who] for who in battle_map.fogged if who in npcs)
    if marks:
        lurkers = {each.add.id for each in entrances if each.add.hidden} - set(fogged)
        taken = {at for who, at in figures.items() if who not in lurkers}
        arriving = [who for who in others if who not in figures]
        squares = huddle(grid, marks, taken, len(arriving))
        figures |= dict(zip(arriving, squares, strict=True))
        grid = with_sight_from(grid, squares)
    return replace(battle_map, grid=grid, figures=figures, fogged=fogged)


class WillpowerBinder(BinderPart):
    has_npcs = has_maps = has_obstacles = True

    def npcs_in(self, view: WillpowerView) -> list[str]:
        return [who for who, sheet in view.characters.items() if sheet.npc]

    def state_of(self, sheet: SheetView) -> Fields:
        will = None if sheet.will == sheet.max_will else sheet.will
        return _fields(_State(will, sheet.wounds or (), sheet.out, sheet.shown, sheet.fogged))

    def map_in(self, view: WillpowerView, before: Fields | None, noted: str) -> Fields | None:
        if not view.house_rules.combat:
            return before
        if (battle_map := map_of(view)) is None:
            return None
        grid = replace(battle_map.grid, picture=picture_of(battle_map.grid, noted))
        return _fields(replace(battle_map, grid=grid))

    def clearing(self, view: WillpowerView) -> Iterator[Action]:
        require(not view.roll, "Finish the roll first.")
        if view.fight:
            yield do.EndFight()
        if view.result_is_news or view.happening or view.suggested_wound:
            yield do.MoveOn()

    def entering(self, look: Look, entrances: Sequence[Entrance]) -> Iterator[Action]:
        for each in entrances:
            yield from _unseen(look, each)
            who, lurks = each.add.id, each.add.hidden and not each.npc.state.get("fogged")
            if square := free_squares(look(), 1, npc=True, hidden=lurks)[0]:
                yield do.Place(who, square)
            if not lurks:
                yield do.Hide(who, hidden=False)

    def setting_up(
        self, look: Look, entrances: Sequence[Entrance], battle_map: Fields | None
    ) -> Iterator[Action]:
        view: WillpowerView = look()
        if battle_map is None:
            if map_of(view):
                yield do.LayMap(None)
            yield from self.entering(look, entrances)
            return
        if not view.house_rules.combat:
            yield SetRule("combat", True)
        for each in entrances:
            yield from _unseen(look, each)
        prepared = msgspec.convert(battle_map, BattleMap)
        yield do.LayMap(_with_party(prepared, entrances, list(view.cast)))
        yield from (do.Hide(each.add.id, False) for each in entrances if not each.add.hidden)
        for who, sheet in view.characters.items():
            if not look().characters[who].square and (
                square := free_squares(look(), 1, npc=False, hidden=sheet.hidden)[0]
            ):
                yield do.Place(who, square)

    def rehearsing(self, party: Sequence[Action]) -> Iterator[Action]:
        yield SetRule("combat", True)
        beliefs = tuple(Belief(f"Belief {number + 1}") for number in range(STARTING_BELIEFS))
        yield from party or [do.Add(_PARTY, "The party", beliefs)]

    def needed_rules(self, contents: Contents) -> dict[str, bool | int]:
        return {"combat": True} if any(page.setup.map for page in contents.scenes) else {}

    def about(self, npc: Npc) -> str:
        most, state = npc.sheet.get("will"), npc.state
        most = NPC_WILL if most is None else most
        marks = {
            "wounded": state.get("wounds"),
            "out": state.get("out"),
            "under fog" if state.get("fogged") else "hidden": npc.sheet.get("hidden"),
        }
        will = f"{state.get('will', most)}/{most} will"
        return ", ".join([will, *(mark for mark, is_so in marks.items() if is_so)])

    def with_map_picture(self, battle_map: Fields, renamed: Callable[[str], str]) -> Fields:
        if not (picture := battle_map["grid"].get("picture")):
            return battle_map
        picture = {**picture, "name": renamed(picture["name"])}
        return {**battle_map, "grid": {**battle_map["grid"], "picture": picture}}

    def npc_from(self, person: Person) -> Action:
        beliefs = tuple(Belief(each.text, each.general) for each in person.beliefs)
        return do.Add("", person.name, beliefs, will=person.will, portrait=person.portrait)

    def obstacle_from(self, choice: Choice) -> Obstacle | None:
        return Obstacle(choice.text) if choice.is_rolled and not choice.tests else None

    def with_fight(self, setup: Setup, choice: Choice, npc: Callable[[str], Npc]) -> Setup:
        assert choice.fight
        fight, rows = choice.fight, choice.fight.rows
        foes = {(x, y): npc(fight.foes[rows[y][x]]) for x, y in fight.squares(fight.foes)}
        figures: dict[str, Square] = {foe.id: at for at, foe in foes.items()}
        grid = Grid(len(rows[0]), len(rows), tuple(fight.squares("#")))
        battle_map = BattleMap(grid, {_PARTY: fight.squares("@")[0], **figures})
        return replace(setup, npcs=tuple(foes.values()), map=_fields(battle_map))
