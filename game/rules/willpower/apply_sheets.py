"""How events change the world, the sheets and the fight."""

from msgspec.structs import replace

from game.rules import common, npcs
from game.rules.dispatch import Dispatch
from game.rules.vocabulary import Removed, Renamed, RuleSet, WillSet
from game.rules.willpower import events as ev
from game.rules.willpower import happenings, identity
from game.rules.willpower.state import Fight, Sheet, Willpower
from game.rules.willpower.view import Happening, World

apply: Dispatch[Willpower] = Dispatch(npcs.apply)


def _trimmed(game: Willpower, who: str) -> Willpower:
    return game.with_character(who, will=min(game.characters[who].will, game.max_will(who)))


def _not_lurking(game: Willpower, who: str) -> Willpower:
    if game.fight is None:
        return game
    return game.with_fight(lurking=tuple(other for other in game.fight.lurking if other != who))


def _joined(game: Willpower, who: str) -> Willpower:
    """Nobody is owed turns for the rounds that they missed."""
    if game.fight is None:
        return game
    return _next_acting(game, who, max(game.fight.round, game.fight.next_round.get(who, 1)))


def _next_acting(game: Willpower, who: str, next_round: int) -> Willpower:
    assert game.fight
    return game.with_fight(
        next_round={**game.fight.next_round, who: next_round},
        stepped={other: steps for other, steps in game.fight.stepped.items() if other != who},
    )


def _moved_on(game: Willpower) -> Willpower:
    return game.but(result_is_news=False, happening=None, suggested_wounds=())


@apply.on
def world_set(game: Willpower, event: ev.WorldSet) -> Willpower:
    return game.but(world=World(event.name, event.text), happening=None)


@apply.on
def character_added(game: Willpower, event: ev.CharacterAdded) -> Willpower:
    sheet = Sheet(
        name=event.name,
        label=event.name,
        seat=0,
        will=event.own_will + game.bonus_will(event.npc, event.combat_will),
        beliefs=event.beliefs,
        npc=event.npc,
        own_will=event.own_will,
        combat_will=event.combat_will,
        speed=event.speed,
        level=event.level,
        shown=not event.npc,
        portrait=event.portrait,
        hidden=event.hidden,
        fogged=event.by_fog,
    )
    game = identity.seated(game.with_newcomer(event.id, sheet), event.id)
    game = happenings.entered(game, event.id)
    if (fight := game.fight) is None or not event.fights:
        return game
    game = game.with_fight(order=(*fight.order, event.id))
    return _next_acting(game, event.id, max(1, fight.round))


@apply.on
def sheet_edited(game: Willpower, event: ev.SheetEdited) -> Willpower:
    game = game.with_character(
        event.who,
        beliefs=event.beliefs,
        own_will=event.own_will,
        speed=event.speed,
        level=event.level,
    )
    return _trimmed(game, event.who)


@apply.on
def renamed(game: Willpower, event: Renamed) -> Willpower:
    if not game.characters[event.who].unseen:  # or its face would tell of its secret name
        game = npcs.with_face_kept(game, event.who)
    game = identity.named(game, event.who, event.name)
    return game.with_sides({event.who: {"label": game.label(event.who)}}) if game.roll else game


@apply.on
def removed(game: Willpower, event: Removed) -> Willpower:
    game = _not_lurking(game.without(event.who).without_suggestion(event.who), event.who)
    game = happenings.without(game, event.who)
    if kept := game.map_put_away:
        game = game.but(map_put_away=kept.without(event.who))
    if game.result and event.who in game.face_down:  # or the id's next holder would read it
        sides = tuple(
            replace(side, belief=None, challenged=None) if side.who == event.who else side
            for side in game.result.sides
        )
        game = game.but(result=replace(game.result, sides=sides))
    if game.fight is None:
        return game
    return game.with_fight(order=tuple(who for who in game.fight.order if who != event.who))


@apply.on
def will_set(game: Willpower, event: WillSet) -> Willpower:
    sheet = game.characters[event.who]
    own_will = max(sheet.own_will, event.will - game.bonus_will(sheet.npc, sheet.combat_will))
    return game.with_character(event.who, will=event.will, own_will=own_will)


@apply.on
def rule_set(game: Willpower, event: RuleSet) -> Willpower:
    changed: Willpower = common.apply(game, event)
    if changed.rules.combat:
        return changed
    if game.rules.combat:
        changed = changed.but(happening=None)
    for who in game.characters:
        changed = _trimmed(changed, who).with_character(who, out=False)
    return changed.but(suggested_wounds=())


@apply.on
def figure_hidden(game: Willpower, event: ev.FigureHidden) -> Willpower:
    was_unseen = game.characters[event.who].unseen
    game = game.with_character(event.who, fogged=event.by_fog)
    if was_unseen and event.hidden:  # only what hides it has changed
        return game
    game = _not_lurking(game.with_character(event.who, hidden=event.hidden), event.who)
    if was_unseen:
        game = identity.seated(game.without_suggestion(event.who), event.who)
        return happenings.entered(game, event.who)
    return happenings.without(game, event.who) if game.characters[event.who].unseen else game


@apply.on
def belief_challenged(game: Willpower, event: ev.BeliefChallenged) -> Willpower:
    if game.characters[event.who].belief(event.belief).standing == "refused":
        return game
    return game.with_belief(event.who, event.belief, standing="challenged")


@apply.on
def belief_offered(game: Willpower, event: ev.BeliefOffered) -> Willpower:
    others = game.characters[event.who].general_offers - {event.text}
    general = others | {event.text} if event.general else others
    game = game.with_character(event.who, general_offers=general)
    return game.with_belief(event.who, event.belief, offer=event.text)


@apply.on
def exchange_refused(game: Willpower, event: ev.ExchangeRefused) -> Willpower:
    return game.with_belief(event.who, event.belief, standing="refused", offer="")


@apply.on
def belief_exchanged(game: Willpower, event: ev.BeliefExchanged) -> Willpower:
    old = game.characters[event.who].belief(event.belief)
    return game.with_belief(
        event.who,
        old.text,
        text=event.text,
        general=event.general,
        standing="held",
        offer="",
        was=(*old.was, old.text),
    )


@apply.on
def levelled_up(game: Willpower, event: ev.LevelledUp) -> Willpower:
    sheet = game.characters[event.who]
    return game.with_character(
        event.who,
        level=sheet.level + 1,
        will=sheet.will + event.will,
        own_will=sheet.own_will + event.will,
        beliefs=(*sheet.beliefs, event.belief) if event.belief else sheet.beliefs,
    )


@apply.on
def session_ended(game: Willpower, event: ev.SessionEnded) -> Willpower:
    for who in game.characters:
        game = game.with_character(who, will=game.max_will(who), out=False, wounds=())
    return _moved_on(game).but(session=game.session + 1, between_sessions=True)


@apply.on
def wounded(game: Willpower, event: ev.Wounded) -> Willpower:
    wounds = (*game.characters[event.who].wounds, event.severity)
    game = game.with_character(event.who, wounds=wounds)
    game = happenings.seen(game, Happening("wound", (event.who,), event.severity, event.full_cost))
    return game.with_will_changed(event.who, -event.lost).without_suggestion(event.who)


@apply.on
def wound_waived(game: Willpower, event: ev.WoundWaived) -> Willpower:
    return game.without_suggestion(event.who)


@apply.on
def moved_on(game: Willpower, event: ev.MovedOn) -> Willpower:
    return _moved_on(game).but(secret_result=None)


@apply.on
def out_set(game: Willpower, event: ev.OutSet) -> Willpower:
    game = _not_lurking(game.with_character(event.who, out=event.out), event.who)
    if event.out:
        return happenings.fell(game, event.who)
    return _joined(happenings.seen(game, Happening("up", (event.who,))), event.who)


@apply.on
def fight_started(game: Willpower, event: ev.FightStarted) -> Willpower:
    return _moved_on(game).but(fight=Fight(event.order), between_sessions=False)


@apply.on
def order_set(game: Willpower, event: ev.OrderSet) -> Willpower:
    fight = game.fight
    assert fight
    for who in event.order:
        if who not in fight.order:
            game = _joined(game, who)
    lurking = tuple(who for who in event.order if who in fight.lurking)
    return game.with_fight(order=event.order, lurking=lurking)


@apply.on
def turn_ended(game: Willpower, event: ev.TurnEnded) -> Willpower:
    return _next_acting(game, event.who, event.next_round)


@apply.on
def turn_given(game: Willpower, event: ev.TurnGiven) -> Willpower:
    fight = game.fight
    assert fight
    if fight.round and (event.turn, event.round) != (fight.turn, fight.round):
        game = happenings.after_a_turn(game, fight.turn).but(result_is_news=False)
    return game.with_fight(turn=event.turn, round=event.round, lurking=event.lurking)


@apply.on
def turn_passed(game: Willpower, event: ev.TurnPassed) -> Willpower:
    fight = game.fight
    assert fight
    reached = fight.order.index(event.turn) if event.turn else len(fight.order)
    next_round = {
        who: event.round + (place < reached) - (who in event.lurking)
        for place, who in enumerate(fight.order)
    }
    goes_on = (event.turn, event.round) == (fight.turn, fight.round)
    stepped = {who: steps for who, steps in fight.stepped.items() if goes_on and who == fight.turn}
    return turn_given(game, event).with_fight(next_round=next_round, stepped=stepped)


@apply.on
def fight_ended(game: Willpower, event: ev.FightEnded) -> Willpower:
    """Player characters pick themselves up. Beaten NPCs stay down, out of the next fight too."""
    fighters = {who: game.characters[who] for who in game.fight.order} if game.fight else {}
    down = tuple(who for who, sheet in fighters.items() if sheet.out and not sheet.hidden)
    for who, sheet in game.characters.items():
        game = game.with_character(who, out=sheet.out and sheet.npc)
    return happenings.seen(_moved_on(game).but(fight=None), Happening("fight_over", down))
