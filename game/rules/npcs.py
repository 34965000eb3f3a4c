"""For games with NPCs, whose sheets are the GM's until shown. Player characters' are public.

Everybody in these games has a portrait, which is exactly as secret as their name.
"""

from typing import Any, TypeVar

from game.rules import common
from game.rules.dispatch import Dispatch
from game.rules.errors import require
from game.rules.limits import optional_text
from game.rules.state import Character, State
from game.rules.vocabulary import LIKE, Event, PortraitSet, SetPortrait, SheetShown, Show


class PlayerOrNpc(Character, frozen=True, kw_only=True):
    npc: bool
    shown: bool
    portrait: str = ""


S = TypeVar("S", bound=State[Any, Any])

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


def checked_portrait(portrait: str) -> str:
    """The rules know no parts: whatever draws a portrait leaves out those that it lacks."""
    return optional_text(portrait, "A portrait")


@decide.on
def set_portrait(game: State[PlayerOrNpc, Any], action: SetPortrait) -> list[Event]:
    game.character(action.who)
    return [PortraitSet(action.who, checked_portrait(action.portrait))]


@apply.on
def portrait_set(game: State[PlayerOrNpc, Any], event: PortraitSet) -> State[PlayerOrNpc, Any]:
    return game.with_character(event.who, portrait=event.portrait)


def with_face_kept(game: S, who: str) -> S:
    """Before a new name, which a portrait that nobody chose would otherwise follow."""
    sheet = game.characters[who]
    return game.with_character(who, portrait=sheet.portrait or LIKE + sheet.name)
