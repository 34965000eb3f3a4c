"""Turns the state into one viewer's view, naming each thing that viewer may see."""

from game.rules.vocabulary import GM, SECRET_DIE
from game.rules.willpower.decide import yet_to_answer
from game.rules.willpower.fog import as_the_table_sees
from game.rules.willpower.state import Sheet, Willpower
from game.rules.willpower.view import FightView, Result, RollView, SheetView, Side, WillpowerView


def _is_privy(game: Willpower, viewer: str, who: str) -> bool:
    """A hidden NPC's doings are the GM's alone: even its label tells of other hidden NPCs."""
    return viewer == GM or (viewer == who and not game.characters[who].unseen)


def knows_of(game: Willpower, viewer: str, who: str) -> bool:
    """Whether the viewer may know that this character exists."""
    return viewer == GM or not game.characters[who].unseen


def sees_figure(game: Willpower, viewer: str, who: str) -> bool:
    return _is_privy(game, viewer, who) or not game.is_hidden(who)


def sees_sheet(game: Willpower, viewer: str, who: str) -> bool:
    return _is_privy(game, viewer, who) or game.characters[who].is_public


def _sheet(game: Willpower, viewer: str, who: str, sheet: Sheet) -> SheetView:
    face_up = viewer == who or sees_sheet(game, viewer, who)
    in_view = viewer == who or sees_figure(game, viewer, who)
    has_place = knows_of(game, viewer, who)
    return SheetView(
        name=sheet.name,
        label=sheet.label if has_place else sheet.name,
        seat=sheet.seat if has_place else 0,
        portrait=sheet.portrait,
        npc=sheet.npc,
        shown=sheet.shown,
        hidden=sheet.hidden,
        fogged=sheet.fogged and viewer == GM,
        out=sheet.out,
        will=sheet.will if face_up else None,
        max_will=game.max_will(who) if face_up else None,
        own_will=sheet.own_will if face_up else None,
        level=sheet.level if face_up else None,
        beliefs=sheet.beliefs if face_up else None,
        speed=sheet.speed if face_up else None,
        steps_left=game.steps_left(who) if face_up and in_view else None,
        square=sheet.square if in_view and game.rules.combat else None,
        wounds=sheet.wounds if face_up else None,
    )


def _side(side: Side, face_up: bool) -> Side:
    """The modifier and spend are said aloud; the belief behind them belongs to the sheet."""
    return Side(
        who=side.who,
        label=side.label,
        seat=side.seat,
        belief=side.belief if face_up else None,
        challenged=side.challenged if face_up else None,
        modifier=side.modifier,
        spend=side.spend,
        faces=side.faces,
    )


def roll_seen(game: Willpower, viewer: str) -> RollView | None:
    roll = game.roll
    if roll is None:
        return None
    is_order = roll.kind == "order"
    if is_order and viewer != GM and game.fight and game.fight.round:
        return None  # only hidden figures' throws are left
    sees = sees_figure if is_order else knows_of
    sides = tuple(
        _side(side, sees_sheet(game, viewer, side.who))
        for side in roll.sides
        if sees(game, viewer, side.who)
    )
    return RollView(roll.kind, roll.about, sides) if sides else None


def _result(game: Willpower, viewer: str) -> Result | None:
    result = game.result
    if viewer == GM:
        return game.secret_result or result
    if result is None:
        return None
    return Result(
        kind=result.kind,
        number=result.number,
        about=result.about,
        sides=tuple(
            _side(side, side.who == viewer or side.who not in game.face_down)
            for side in result.sides
        ),
        total=result.total,
        outcome=result.outcome,
        winners=result.winners,
    )


def _fight(game: Willpower, viewer: str) -> FightView | None:
    fight = game.fight
    if fight is None:
        return None
    order = tuple(who for who in fight.order if sees_figure(game, viewer, who))
    turn = next((who for who in fight.lurking[:1] if _is_privy(game, viewer, who)), fight.turn)
    return FightView(order, fight.round, turn)


def view(game: Willpower, viewer: str) -> WillpowerView:
    dice = tuple(die for die in game.throw if viewer == GM or die.kind != SECRET_DIE)
    roll = roll_seen(game, viewer)
    rolling = {side.who for side in roll.sides} if roll else set()
    wounds = [wound for wound in game.suggested_wounds if knows_of(game, viewer, wound.who)]
    grid = game.grid if game.rules.combat else None
    return WillpowerView(
        system="willpower",
        throw=tuple(die.size for die in dice),
        dice=dice,
        waiting=tuple(who for who in yet_to_answer(game) if who in rolling),
        house_rules=game.rules,
        world=game.world,
        session=game.session,
        between_sessions=game.between_sessions,
        characters={
            who: _sheet(game, viewer, who, sheet)
            for who, sheet in game.characters.items()
            if viewer == who or knows_of(game, viewer, who)
        },
        roll=roll,
        result=_result(game, viewer),
        result_is_news=game.result_is_news or (viewer == GM and game.secret_result is not None),
        happening=None if viewer == GM and game.rolled_in_secret_since else game.happening,
        suggested_wound=wounds[-1] if wounds else None,
        fight=_fight(game, viewer),
        grid=grid if grid is None or viewer == GM else as_the_table_sees(grid),
        map_put_away=game.map_put_away if viewer == GM else None,
    )
