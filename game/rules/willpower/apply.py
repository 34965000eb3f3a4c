"""How rolls change the game. Saves replay through here, so nothing in it decides."""

from typing import Any

from msgspec.structs import replace

from game.rules import common
from game.rules.dispatch import Dispatch
from game.rules.vocabulary import SECRET_DIE, DiceLanded, Die
from game.rules.willpower import apply_grid
from game.rules.willpower import events as ev
from game.rules.willpower.state import Roll, Willpower
from game.rules.willpower.view import Result, Side, SuggestedWound

apply: Dispatch[Willpower] = Dispatch(apply_grid.apply)


def _roll(game: Willpower) -> Roll:
    if game.roll is None:
        raise ValueError("no roll is pending")
    return game.roll


@apply.on
def roll_called(game: Willpower, event: ev.RollCalled) -> Willpower:
    sides = tuple(
        Side(
            who=entry.who,
            label=game.label(entry.who),
            seat=game.characters[entry.who].seat,
            belief=entry.belief,
            challenged=entry.challenged,
            modifier=entry.modifier,
        )
        for entry in event.entries
    )
    return game.but(roll=Roll(event.kind, event.about, sides))


@apply.on
def will_spent(game: Willpower, event: ev.WillSpent) -> Willpower:
    game = game.with_will_changed(event.who, -event.amount)
    return game.with_sides({event.who: {"spend": event.amount}})


@apply.on
def dice_called(game: Willpower, event: ev.DiceCalled) -> Willpower:
    kind = SECRET_DIE if event.secret else ""
    return game.but(throw=tuple(Die(event.size, who, kind) for who in event.throwers))


@apply.on
def dice_landed(game: Willpower, event: DiceLanded) -> Willpower:
    landed: Willpower = common.apply(game, event)
    roll = _roll(game)
    so_far, secret = {side.who: side.faces for side in roll.sides}, dict(roll.secret_faces)
    changes = {}
    for die, face in zip(game.throw, event.faces, strict=True):
        assert die.who
        if die.kind == SECRET_DIE and roll.kind == "order" and not game.is_hidden(die.who):
            secret[die.who] = (*secret.get(die.who, ()), face)
        else:
            changes[die.who] = {"faces": (*so_far[die.who], face)}
    return landed.but(roll=replace(roll, secret_faces=secret)).with_sides(changes)


@apply.on
def roll_called_off(game: Willpower, event: ev.RollCalledOff) -> Willpower:
    roll = _roll(game)
    # Once the table has its turn order, only hidden figures' throws are left to call off.
    if not (roll.kind == "order" and game.fight and game.fight.round):
        for side in roll.sides:
            will = game.characters[side.who].will + (side.spend or 0)
            game = game.with_character(side.who, will=min(will, game.max_will(side.who)))
    return game.but(roll=None, throw=())


def _with_result(game: Willpower, wound: SuggestedWound | None, **verdict: Any) -> Willpower:
    roll, wounds = _roll(game), (wound,) if wound else ()
    sheets = {side.who: game.characters[side.who] for side in roll.sides}
    thrown = tuple(side for side in roll.sides if side.faces)  # hidden fighters throw afterwards
    result = Result(kind=roll.kind, number=0, about=roll.about, sides=thrown, **verdict)
    if all(sheet.unseen for sheet in sheets.values()):
        number = game.secret_result.number - 1 if game.secret_result else -1
        known = tuple(w for w in game.suggested_wounds if not game.characters[w.who].unseen)
        return game.but(
            rolled_in_secret_since=True,
            secret_result=replace(result, number=number),
            suggested_wounds=known + wounds,
        )
    return game.but(
        result=replace(result, number=game.result.number + 1 if game.result else 1),
        result_is_news=True,
        happening=None,
        face_down=tuple(who for who, sheet in sheets.items() if not sheet.is_public),
        secret_result=None,
        suggested_wounds=wounds,
        between_sessions=False,
    )


@apply.on
def check_settled(game: Willpower, event: ev.CheckSettled) -> Willpower:
    return _with_result(game, event.wound, total=event.total, outcome=event.outcome).but(roll=None)


@apply.on
def contest_settled(game: Willpower, event: ev.ContestSettled) -> Willpower:
    return _with_result(game, event.wound, winners=(event.winner,)).but(roll=None)


@apply.on
def order_thrown(game: Willpower, event: ev.OrderThrown) -> Willpower:
    if game.fight and not game.fight.round:
        game = _with_result(game, None)
    return game.with_fight(order=event.order).but(roll=None if event.finished else game.roll)
