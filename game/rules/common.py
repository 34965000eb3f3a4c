"""The rules every game shares. A game's own dispatches inherit these and may replace any."""

from typing import Any

from game.rules import house_rules
from game.rules.dispatch import Dispatch
from game.rules.errors import IllegalAction, require
from game.rules.limits import MOST_CHARACTERS, NAME_LETTERS, checked_will, required_text
from game.rules.state import State
from game.rules.vocabulary import (
    GM,
    PUBLIC,
    DiceLanded,
    Die,
    Event,
    Line,
    PortraitSet,
    Remove,
    Removed,
    Rename,
    Renamed,
    RuleSet,
    SetRule,
    SetWill,
    ThrownAfresh,
    WillSet,
)

AnyState = State[Any, Any]

decide: Dispatch[list[Event]] = Dispatch()
apply: Dispatch[Any] = Dispatch()
tell: Dispatch[Line | None] = Dispatch()
tell_in_story: Dispatch[Line | None] = Dispatch()


def newcomer_name(game: AnyState, who: str, name: str) -> str:
    """Checks that there is room for a character with this id, and returns its cleaned name."""
    require(
        len(game.characters) < MOST_CHARACTERS,
        f"A table holds at most {MOST_CHARACTERS} characters.",
    )
    require(required_text(who, "An id") == who, "An id cannot hold control characters.")
    require(who not in (GM, PUBLIC), f"The id {who!r} is reserved; choose another.")
    require(who not in game.characters, f"The id {who!r} is already taken.")
    return required_text(name, "A name", NAME_LETTERS)


def check_faces(dice: tuple[Die, ...], faces: tuple[int, ...]) -> None:
    require(dice, "No dice are waiting to be thrown.")
    if len(faces) != len(dice):
        raise IllegalAction(f"This throw needs one face for each die: {len(dice)} in all.")
    for die, face in zip(dice, faces, strict=True):
        if not 1 <= face <= die.size:
            raise IllegalAction(f"A d{die.size} shows 1 to {die.size}.")


@decide.on
def set_will(game: AnyState, action: SetWill) -> list[Event]:
    game.character(action.who)
    return [WillSet(action.who, checked_will(action.will))]


@decide.on
def set_rule(game: AnyState, action: SetRule) -> list[Event]:
    try:
        house_rules.changed(game.rules, {action.key: action.value})
    except ValueError as error:
        raise IllegalAction(str(error)) from error
    return [RuleSet(action.key, action.value)]


@decide.on
def rename(game: AnyState, action: Rename) -> list[Event]:
    game.character(action.who)
    return [Renamed(action.who, required_text(action.name, "A name", NAME_LETTERS))]


def name_edit(game: AnyState, who: str, name: str | None) -> list[Event]:
    """The part of a sheet's correction that concerns its name."""
    if name is None or name == game.character(who).name:
        return []
    return rename(game, Rename(who, name))


@decide.on
def remove(game: AnyState, action: Remove) -> list[Event]:
    game.character(action.who)
    return [Removed(action.who, action.leaves)]


@apply.on
def dice_landed(game: AnyState, event: DiceLanded) -> AnyState:
    check_faces(game.throw, event.faces)
    return game.but(throw=())


@apply.on
def thrown_afresh(game: AnyState, event: ThrownAfresh) -> AnyState:
    return game


@apply.on
def will_set(game: AnyState, event: WillSet) -> AnyState:
    return game.with_character(event.who, will=event.will)


@apply.on
def rule_set(game: AnyState, event: RuleSet) -> AnyState:
    return game.but(rules=house_rules.changed(game.rules, {event.key: event.value}))


@apply.on
def renamed(game: AnyState, event: Renamed) -> AnyState:
    label = game.free_label(event.name, owner=event.who)
    return game.with_character(event.who, name=event.name, label=label)


@apply.on
def removed(game: AnyState, event: Removed) -> AnyState:
    return game.without(event.who)


@tell.on
def tell_thrown_afresh(game: AnyState, event: ThrownAfresh, viewer: str) -> Line:
    return Line("The GM has the dice thrown afresh")


@tell.on
def tell_rule_set(game: AnyState, event: RuleSet, viewer: str) -> Line:
    kind: type = type(game.rules)
    rule = house_rules.catalogue(kind)[event.key]
    return Line(f"House rule “{rule.title}” is now {house_rules.spoken(event.value)}")


@tell.on
def tell_renamed(game: AnyState, event: Renamed, viewer: str) -> Line:
    return Line(f"{game.label(event.who)} is now called {event.name}", event.who)


@tell.on
def tell_portrait_set(game: AnyState, event: PortraitSet, viewer: str) -> Line:
    return Line(f"{game.label(event.who)} has a new portrait", event.who)


@tell_in_story.on
def pass_over_portrait(game: AnyState, event: PortraitSet, viewer: str) -> None:
    """A recap shows the last one."""


@tell.on
def tell_removed(game: AnyState, event: Removed, viewer: str) -> Line:
    goes = "leaves the scene" if event.leaves else "is removed from the game"
    return Line(f"{game.label(event.who)} {goes}", in_adventure="")
