"""Dare, a tiny game. The GM dares somebody, who spends secret will and throws a die."""

from typing import Annotated

from msgspec import Meta

from game.rules import common
from game.rules.dispatch import Dispatch
from game.rules.errors import require
from game.rules.house_rules import HouseRules
from game.rules.state import Character, State
from game.rules.system import System
from game.rules.vocabulary import (
    GM,
    Action,
    CharacterView,
    Die,
    Event,
    Line,
    Spend,
    View,
    WillSpent,
)

WILL = 5
DIE = 6


class DareRules(HouseRules, frozen=True):
    target: Annotated[int, Meta(ge=2, le=9, title="Target", description="The total to reach.")] = 5


class Add(Action, frozen=True, tag="add"):
    id: str
    name: str


class CallDare(Action, frozen=True, tag="dare"):
    who: str


class Joined(Event, frozen=True, tag="joined"):
    id: str
    name: str
    will: int


class Dared(Event, frozen=True, tag="dared"):
    who: str
    size: int


class Settled(Event, frozen=True, tag="settled"):
    who: str
    success: bool


class Dare(State[Character, DareRules], frozen=True, kw_only=True):
    dared: Dared | None = None
    spend: int = 0
    result: Settled | None = None


class DareView(View, frozen=True, kw_only=True):
    house_rules: DareRules
    characters: dict[str, CharacterView]
    result: Settled | None


decide, apply, tell = Dispatch(common.decide), Dispatch(common.apply), Dispatch(common.tell)


@decide.on
def add(game: Dare, action: Add):
    return [Joined(action.id, common.newcomer_name(game, action.id, action.name), WILL)]


@decide.on
def dare(game: Dare, action: CallDare):
    require(game.character(action.who) and not game.dared, "One dare at a time.")
    return [Dared(action.who, DIE)]


@decide.on
def spend(game: Dare, action: Spend):
    require(action.who in waiting(game), "Nobody has dared you.")
    require(0 <= action.amount <= game.characters[action.who].will, "You lack the will.")
    return [WillSpent(action.who, action.amount)]


def read_dice(game, faces):
    return [Settled(game.dared.who, faces[0] + game.spend >= game.rules.target)]


@apply.on
def joined(game: Dare, event: Joined):
    label, seat = game.free_label(event.name), game.free_seat()
    newcomer = Character(name=event.name, label=label, seat=seat, will=event.will)
    return game.with_newcomer(event.id, newcomer)


@apply.on
def dared(game: Dare, event: Dared):
    return game.but(dared=event, result=None)


@apply.on
def will_spent(game: Dare, event: WillSpent):
    throw = (Die(game.dared.size, event.who),)
    return game.with_will_changed(event.who, -event.amount).but(spend=event.amount, throw=throw)


@apply.on
def settled(game: Dare, event: Settled):
    return game.but(dared=None, result=event)


@tell.on
def tell_settled(game: Dare, event: Settled, viewer: str):
    return Line(f"{game.label(event.who)} {'does it' if event.success else 'balks'}", event.who)


def waiting(game):
    return (game.dared.who,) if game.dared and not game.throw else ()


def view(game, viewer):
    return DareView(
        system="dare",
        throw=tuple(die.size for die in game.throw),
        dice=game.throw,
        waiting=waiting(game),
        house_rules=game.rules,
        characters={
            who: CharacterView(
                name=each.name,
                label=each.label,
                seat=each.seat,
                will=each.will if viewer in (GM, who) else None,
            )
            for who, each in game.characters.items()
        },
        result=game.result,
    )


SYSTEM = System[Dare](
    key="dare",
    title="Dare",
    credit="Made for the tests.",
    house_rules=DareRules,
    start=lambda rules: Dare(rules=rules),
    decide=decide,
    read_dice=read_dice,
    follow_up=lambda game: [],
    apply=apply,
    view=view,
    tell=tell,
    as_newcomer=lambda who, character: Add(who, character.name),
)
