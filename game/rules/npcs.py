"""For games with NPCs, whose sheets are the GM's until shown. Player characters' are public."""

from typing import Any

from game.rules import common
from game.rules.dispatch import Dispatch
from game.rules.errors import require
from game.rules.state import Character, State
from game.rules.vocabulary import Event, SheetShown, Show


class PlayerOrNpc(Character, frozen=True, kw_only=True):
    npc: bool
    shown: bool


decide: Dispatch[list[Event]] = Dispatch(common.decide)
apply: Dispatch[Any] = Dispatch(common.apply)


@decide.on
def show(game: State[PlayerOrNpc, Any], action: Show) -> list[Event]:
    sheet = game.character(action.who)
    require(sheet.npc, "A player character's sheet is always public.")
    require(sheet.shown != action.shown, f"That is already {'shown' if sheet.shown else 'hidden'}.")
    return [SheetShown(action.who, action.shown)]


@apply.on
def sheet_shown(game: State[PlayerOrNpc, Any], event: SheetShown) -> State[PlayerOrNpc, Any]:
    return game.with_character(event.who, shown=event.shown)
