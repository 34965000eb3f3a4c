"""The world, the characters, their beliefs and the passing of sessions."""

from msgspec.structs import replace

from game.rules import common, npcs
from game.rules.dispatch import Dispatch
from game.rules.errors import require
from game.rules.limits import (
    MOST_WILL,
    NAME_LETTERS,
    checked_will,
    optional_text,
    required_text,
    within,
)
from game.rules.vocabulary import Event, Remove, SetRule, SetWill
from game.rules.willpower import actions as do
from game.rules.willpower import events as ev
from game.rules.willpower import turns
from game.rules.willpower.beliefs import DISSONANCE, STARTING_BELIEFS, Belief
from game.rules.willpower.grid import SPEEDS
from game.rules.willpower.odds import COMBAT_WILL, NPC_WILL
from game.rules.willpower.state import Sheet, Willpower

MOST_LEVEL = 1_000_000
THREE_BELIEFS = "A player character starts with three beliefs."

decide: Dispatch[list[Event]] = Dispatch(npcs.decide)


def _beliefs(beliefs: tuple[Belief, ...], npc: bool) -> tuple[Belief, ...]:
    require(npc or len(beliefs) >= STARTING_BELIEFS, THREE_BELIEFS)
    cleaned = tuple(
        replace(
            belief,
            text=required_text(belief.text, "A belief"),
            offer=optional_text(belief.offer, "A belief"),
            was=tuple(required_text(text, "A belief") for text in belief.was),
        )
        for belief in beliefs
    )
    texts = {belief.text.strip() for belief in cleaned}
    require(len(texts) == len(cleaned), "A character cannot hold the same belief twice.")
    return cleaned


def _new_belief(sheet: Sheet, text: str) -> str:
    return _beliefs((*sheet.beliefs, Belief(text)), sheet.npc)[-1].text


def _speed(squares: int) -> int:
    return within(squares, SPEEDS[0], SPEEDS[-1], "A move")


def _level(level: int) -> int:
    return within(level, 1, MOST_LEVEL, "A level")


@decide.on
def set_world(game: Willpower, action: do.SetWorld) -> list[Event]:
    name = optional_text(action.name, "A world's name", NAME_LETTERS)
    return [ev.WorldSet(name, optional_text(action.text, "A world's description"))]


@decide.on
def add(game: Willpower, action: do.Add) -> list[Event]:
    name = common.newcomer_name(game, action.id, action.name)
    is_veteran = action.level is not None
    require(action.npc or is_veteran or len(action.beliefs) == STARTING_BELIEFS, THREE_BELIEFS)
    usual_will = NPC_WILL if action.npc else game.rules.starting_will
    by_fog = action.npc and not action.hidden and game.has_fog_at(action.square)
    added = ev.CharacterAdded(
        id=action.id,
        name=name,
        beliefs=_beliefs(action.beliefs, action.npc),
        npc=action.npc,
        own_will=usual_will if action.will is None else checked_will(action.will),
        hidden=action.hidden or by_fog,
        by_fog=by_fog,
        speed=_speed(action.speed),
        level=1 if action.level is None else _level(action.level),
        combat_will=COMBAT_WILL,
        portrait=npcs.checked_portrait(action.portrait),
        fights=action.fights,
    )
    if action.square is None:
        return [added]
    require(game.grid and game.grid.holds(action.square), "That square is off the grid.")
    return [added, ev.FigurePlaced(action.id, action.square)]


@decide.on
def edit(game: Willpower, action: do.Edit) -> list[Event]:
    sheet = game.character(action.who)
    own_will, bonus = sheet.own_will, game.bonus_will(sheet.npc, sheet.combat_will)
    if action.max_will is not None:
        own_will = within(action.max_will, bonus, MOST_WILL, "The maximum will") - bonus
    edited = ev.SheetEdited(
        action.who,
        sheet.beliefs if action.beliefs is None else _beliefs(action.beliefs, sheet.npc),
        own_will,
        sheet.speed if action.speed is None else _speed(action.speed),
        sheet.level if action.level is None else _level(action.level),
    )
    return [edited, *common.name_edit(game, action.who, action.name)]


@decide.on
def set_will(game: Willpower, action: SetWill) -> list[Event]:
    events = common.set_will(game, action)
    if action.will and game.characters[action.who].out:
        events += turns.stand_up(game, action.who)
    return events


@decide.on
def set_rule(game: Willpower, action: SetRule) -> list[Event]:
    events = common.set_rule(game, action)
    if action.key != "combat" or action.value:
        return events
    ending: list[Event] = [ev.FightEnded()] if game.fight else []
    if game.roll and game.roll.kind == "order":
        ending.insert(0, ev.RollCalledOff())
    return ending + events


@decide.on
def remove(game: Willpower, action: Remove) -> list[Event]:
    events = common.remove(game, action)
    game.require_no_roll(action.who)
    if game.fight and game.fight.turn == action.who:
        others = tuple(who for who in game.fight.order if who != action.who)
        return [turns.turn_in(game, replace(game.fight, order=others)), *events]
    return events


@decide.on
def hide(game: Willpower, action: do.Hide) -> list[Event]:
    sheet, is_under_fog = game.character(action.who), game.is_under_fog(action.who)
    if sheet.hidden and (sheet.fogged if action.hidden else is_under_fog):
        require(action.hidden or not sheet.fogged, "Lift the fog from that figure to show it.")
        return [ev.FigureHidden(action.who, True, by_fog=not action.hidden)]
    hidden = sheet.hidden
    require(hidden != action.hidden, f"That figure is already {'hidden' if hidden else 'in view'}.")
    game.require_no_roll(action.who)
    changed = ev.FigureHidden(action.who, action.hidden)
    return [*turns.end_turn(game, action.who), changed] if action.hidden else [changed]


def _challenged_belief(game: Willpower, who: str, text: str) -> Belief:
    belief = game.character(who).belief(text)
    require(belief.standing != "held", "The world has not challenged that belief.")
    return belief


@decide.on
def offer(game: Willpower, action: do.Offer) -> list[Event]:
    belief = _challenged_belief(game, action.who, action.belief)
    text = _new_belief(game.characters[action.who], action.text)
    return [ev.BeliefOffered(action.who, belief.text, text, action.general)]


@decide.on
def accept(game: Willpower, action: do.Accept) -> list[Event]:
    belief = _challenged_belief(game, action.who, action.belief)
    require(belief.offer, "The GM has offered nothing in its place.")
    general = belief.offer in game.characters[action.who].general_offers
    return exchange(game, do.Exchange(action.who, belief.text, belief.offer, general))


@decide.on
def refuse(game: Willpower, action: do.Refuse) -> list[Event]:
    belief = _challenged_belief(game, action.who, action.belief)
    return [ev.ExchangeRefused(action.who, belief.text, DISSONANCE)]


@decide.on
def exchange(game: Willpower, action: do.Exchange) -> list[Event]:
    sheet = game.character(action.who)
    game.require_no_roll()
    old, new = sheet.belief(action.belief).text, _new_belief(sheet, action.text)
    return [ev.BeliefExchanged(action.who, old, new, action.general)]


@decide.on
def level_up(game: Willpower, action: do.LevelUp) -> list[Event]:
    sheet = game.character(action.who)
    game.require_no_roll()
    checked_will(action.will, "The will gained")
    checked_will(sheet.own_will + action.will)
    _level(sheet.level + 1)
    if action.belief is None:
        return [ev.LevelledUp(action.who, action.will, None)]
    belief = Belief(_new_belief(sheet, action.belief), action.general)
    return [ev.LevelledUp(action.who, action.will, belief)]


@decide.on
def end_session(game: Willpower, action: do.EndSession) -> list[Event]:
    game.require_no_roll()
    return [ev.FightEnded(), ev.SessionEnded()] if game.fight else [ev.SessionEnded()]
