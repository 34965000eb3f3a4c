"""Wounds and fights."""

from game.rules.dispatch import Dispatch
from game.rules.errors import require
from game.rules.vocabulary import Event
from game.rules.willpower import actions as do
from game.rules.willpower import decide_sheets, turns
from game.rules.willpower import events as ev
from game.rules.willpower.odds import WILL_LOST, harm
from game.rules.willpower.state import Fight, Willpower

decide: Dispatch[list[Event]] = Dispatch(decide_sheets.decide)


@decide.on
def wound(game: Willpower, action: do.Wound) -> list[Event]:
    game.require_combat()
    sheet = game.character(action.who)
    lost, falls = harm(action.severity, sheet.will)
    wounded = ev.Wounded(action.who, action.severity, lost, WILL_LOST[action.severity])
    if falls and action.can_fall and not sheet.out:
        return [wounded, *turns.fall(game, action.who)]
    return [wounded]


@decide.on
def waive(game: Willpower, action: do.Waive) -> list[Event]:
    suggested = any(wound.who == action.who for wound in game.suggested_wounds)
    require(suggested, "No wound is suggested for that character.")
    return [ev.WoundWaived(action.who)]


@decide.on
def move_on(game: Willpower, action: do.MoveOn) -> list[Event]:
    game.require_no_roll()
    return [ev.MovedOn()]


@decide.on
def set_out(game: Willpower, action: do.SetOut) -> list[Event]:
    game.require_combat()
    out = game.character(action.who).out
    require(out != action.out, f"That character is already {'out of' if out else 'in'} the fight.")
    return turns.fall(game, action.who) if action.out else turns.stand_up(game, action.who)


def _fighters(game: Willpower, fighters: tuple[str, ...]) -> tuple[str, ...]:
    sheets = [game.character(who) for who in fighters]
    require(len(set(fighters)) == len(fighters), "Nobody can have two places in the turn order.")
    require(any(not sheet.hidden for sheet in sheets), "A fight needs somebody in view.")
    return fighters


def _fight(game: Willpower) -> Fight:
    require(game.fight, "There is no fight under way.")
    game.require_no_roll()
    assert game.fight
    return game.fight


@decide.on
def start_fight(game: Willpower, action: do.StartFight) -> list[Event]:
    game.require_combat()
    game.require_no_roll()
    require(not game.fight, "A fight is already under way.")
    standing = tuple(who for who, sheet in game.characters.items() if not sheet.out)
    order = _fighters(game, standing if action.fighters is None else action.fighters)
    require(set(order) <= set(standing), "Somebody who is out cannot start a fight.")
    if action.rolled:
        return [ev.FightStarted(order), ev.RollCalled("order", tuple(map(ev.Entry, order)))]
    return [ev.FightStarted(order), turns.turn_in(game, Fight(order))]


@decide.on
def set_order(game: Willpower, action: do.SetOrder) -> list[Event]:
    _fight(game)
    return [ev.OrderSet(_fighters(game, action.order))]


@decide.on
def next_turn(game: Willpower, action: do.NextTurn) -> list[Event]:
    fight = _fight(game)
    if fight.lurking and not action.skip_hidden:
        return turns.end_turn(game, fight.lurking[0])
    return turns.end_open_turn(game, fight)


@decide.on
def end_fight(game: Willpower, action: do.EndFight) -> list[Event]:
    _fight(game)
    return [ev.FightEnded()]
