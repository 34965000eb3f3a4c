"""Each event in one viewer's words, given the state before it."""

from collections.abc import Callable

from game.rules import common
from game.rules.dispatch import Dispatch
from game.rules.vocabulary import (
    GM,
    SECRET_DIE,
    Line,
    PortraitSet,
    Removed,
    Renamed,
    ThrownAfresh,
    WillSet,
)
from game.rules.willpower import events as ev
from game.rules.willpower.beliefs import Belief
from game.rules.willpower.grid import square_name
from game.rules.willpower.identity import label_for
from game.rules.willpower.secrecy import knows_of, roll_seen, sees_figure, sees_sheet
from game.rules.willpower.state import Willpower
from game.rules.willpower.view import Side
from game.rules.willpower.words import (
    OUTCOME_NAMES,
    belief_line,
    net_sum,
    score,
    signed,
    spelled_sum,
    takes_a_wound,
    terms,
)
from game.rules.wording import listed

tell: Dispatch[Line | None] = Dispatch(common.tell)
tell_in_story: Dispatch[Line | None] = Dispatch(common.tell_in_story)


def _about(game: Willpower, who: str, text: str, heard: bool) -> Line | None:
    """A line that starts with a character's name, for a viewer who may hear it."""
    return Line(f"{game.label(who)}{text}", who) if heard else None


def _beliefs(beliefs: tuple[Belief, ...]) -> str:
    return "; ".join(f"“{belief_line(belief)}”" for belief in beliefs) or "no beliefs"


def _leaning(side: Side) -> str:
    return f"{side.label} (“{side.belief}”)" if side.belief else side.label


def _with_sums(told: Callable[[Callable[[Side], str]], str], who: str | None = None) -> Line:
    """An adventure adds more to a modifier than its belief, and the rules do not know what."""
    return Line(told(spelled_sum), who, in_adventure=told(net_sum))


def _order(game: Willpower, order: tuple[str, ...], viewer: str) -> str:
    return ", ".join(game.label(who) for who in order if sees_figure(game, viewer, who))


@tell.on
def world_set(game: Willpower, event: ev.WorldSet, viewer: str) -> Line:
    described = ": ".join(filter(None, (event.name, event.text)))
    return Line(
        f"The world is {described}" if event.name else described or "The world is unwritten"
    )


@tell.on
def character_added(game: Willpower, event: ev.CharacterAdded, viewer: str) -> Line | None:
    unseen, knows = event.npc and event.hidden, viewer in (GM, event.id)
    if unseen and viewer != GM:
        return None
    arrives = "lies in wait" if unseen else "appears" if event.npc else "joins the party"
    text = f"{label_for(game, event.id, event.name, unseen=unseen)} {arrives}"
    if knows or not event.npc:
        will = event.own_will + game.bonus_will(event.npc, event.combat_will)
        text += f" with {will} will and {_beliefs(event.beliefs)}"
    return Line(text, event.id)


@tell.on
def sheet_edited(game: Willpower, event: ev.SheetEdited, viewer: str) -> Line | None:
    sheet, changes = game.characters[event.who], []
    if event.beliefs != sheet.beliefs:
        changes.append(_beliefs(event.beliefs))
    if event.own_will != sheet.own_will:
        bonus = game.bonus_will(sheet.npc, sheet.combat_will)
        changes.append(f"at most {event.own_will + bonus} will")
    if event.speed != sheet.speed:
        changes.append(f"a move of {event.speed}")
    if event.level != sheet.level:
        changes.append(f"level {event.level}")
    heard = bool(changes) and sees_sheet(game, viewer, event.who)
    return _about(game, event.who, f" now has {listed(changes)}", heard)


@tell.on
def told_to_those_who_know(
    game: Willpower, event: Renamed | PortraitSet | Removed, viewer: str
) -> Line | None:
    return common.tell(game, event, viewer) if knows_of(game, viewer, event.who) else None


@tell.on
def will_set(game: Willpower, event: WillSet, viewer: str) -> Line | None:
    if not sees_sheet(game, viewer, event.who):
        return None
    return Line(f"The GM sets {game.label(event.who)}'s will to {event.will}", event.who)


@tell.on
def sheet_shown(game: Willpower, event: ev.SheetShown, viewer: str) -> Line | None:
    sheet = game.characters[event.who]
    text = f"up: {sheet.will} will and {_beliefs(sheet.beliefs)}" if event.shown else "down"
    line = Line(f"{sheet.label}'s sheet is face {text}", event.who, in_adventure="")
    return line if knows_of(game, viewer, event.who) else None


@tell.on
def figure_hidden(game: Willpower, event: ev.FigureHidden, viewer: str) -> Line | None:
    sheet = game.characters[event.who]
    if event.hidden and sheet.hidden:
        return None
    if event.hidden:
        return Line(f"{sheet.label} slips out of sight", event.who)
    label = label_for(game, event.who, sheet.name, unseen=False) if sheet.unseen else sheet.label
    return Line(f"{label} comes into view", event.who)


@tell.on
def belief_challenged(game: Willpower, event: ev.BeliefChallenged, viewer: str) -> Line | None:
    if not sees_sheet(game, viewer, event.who):
        return None
    return Line(f"The world challenges {game.label(event.who)}'s “{event.belief}”", event.who)


@tell.on
def belief_offered(game: Willpower, event: ev.BeliefOffered, viewer: str) -> Line | None:
    text = f" is offered “{event.text}” in place of “{event.belief}”"
    return _about(game, event.who, text, sees_sheet(game, viewer, event.who))


@tell.on
def exchange_refused(game: Willpower, event: ev.ExchangeRefused, viewer: str) -> Line | None:
    text = f" clings to “{event.belief}”; every roll on it is at {signed(event.modifier)}"
    return _about(game, event.who, text, sees_sheet(game, viewer, event.who))


@tell.on
def belief_exchanged(game: Willpower, event: ev.BeliefExchanged, viewer: str) -> Line | None:
    text = f" gives up “{event.belief}” for “{event.text}”"
    return _about(game, event.who, text, sees_sheet(game, viewer, event.who))


@tell.on
def levelled_up(game: Willpower, event: ev.LevelledUp, viewer: str) -> Line | None:
    gains = [f"{event.will} more will"] if event.will else []
    gains += [_beliefs((event.belief,))] if event.belief else []
    text = f" reaches level {game.characters[event.who].level + 1}"
    text += f", with {listed(gains)}" if gains else ""
    return _about(game, event.who, text, sees_sheet(game, viewer, event.who))


@tell.on
def session_ended(game: Willpower, event: ev.SessionEnded, viewer: str) -> Line:
    return Line(f"Session {game.session} ends, and everybody's will is restored")


@tell.on
def roll_called(game: Willpower, event: ev.RollCalled, viewer: str) -> Line | None:
    who = event.entries[0].who
    if not event.about or not knows_of(game, viewer, who):
        return None
    if event.kind == "check":
        return Line(f"{game.label(who)} tries: {event.about}", who)
    return Line(f"{listed(game.label(entry.who) for entry in event.entries)} vie: {event.about}")


@tell.on
def dice_called(game: Willpower, event: ev.DiceCalled, viewer: str) -> Line | None:
    roll = roll_seen(game, viewer)
    if roll is None or event.secret:
        return None
    tied = [side for side in roll.sides if side.who in event.throwers and side.faces]
    if not tied:
        return None
    if roll.kind == "contest":

        def told(spell: Callable[[Side], str]) -> str:
            sums = " and ".join(f"{side.label} {spell(side)}" for side in tied)
            return f"A tie, {sums}. They throw again"

        return _with_sums(told)
    return Line(f"{listed(side.label for side in tied)} throw again for their places")


@tell.on
def thrown_afresh(game: Willpower, event: ThrownAfresh, viewer: str) -> Line | None:
    seen = viewer == GM or any(die.kind != SECRET_DIE for die in game.throw)
    return common.tell(game, event, viewer) if seen else None


@tell.on
def roll_called_off(game: Willpower, event: ev.RollCalledOff, viewer: str) -> Line | None:
    return Line("The GM calls off the roll") if roll_seen(game, viewer) else None


@tell.on
def check_settled(game: Willpower, event: ev.CheckSettled, viewer: str) -> Line | None:
    roll = roll_seen(game, viewer)
    if roll is None:
        return None
    (side,) = roll.sides
    verdict = OUTCOME_NAMES[event.outcome].lower()
    return _with_sums(lambda spell: f"{_leaning(side)}: {verdict}, {spell(side)}", side.who)


@tell.on
def contest_settled(game: Willpower, event: ev.ContestSettled, viewer: str) -> Line:
    roll = roll_seen(game, viewer)
    assert roll
    loser, winner = sorted(roll.sides, key=lambda side: side.who == event.winner)
    text = f"{_leaning(winner)} beats {_leaning(loser)} {score(winner, loser)}"
    if not (terms(winner) or terms(loser)):
        return Line(text, winner.who)
    return _with_sums(lambda spell: f"{text}: {spell(winner)} against {spell(loser)}", winner.who)


@tell_in_story.on
def will_spent(game: Willpower, event: ev.WillSpent, viewer: str) -> Line | None:
    """Any other roll names its spend in its sum."""
    if not (event.amount and game.roll and game.roll.kind == "order"):
        return None
    text = f" spends {event.amount} will on the turn order"
    return _about(game, event.who, text, sees_figure(game, viewer, event.who))


@tell.on
def order_thrown(game: Willpower, event: ev.OrderThrown, viewer: str) -> Line | None:
    roll = roll_seen(game, viewer)
    if roll is None or (viewer == GM and not event.finished):
        return None
    firsts = {side.who: side.faces[0] + side.bonus for side in roll.sides if side.faces}
    places = (f"{game.label(who)} ({firsts[who]})" for who in event.order if who in firsts)
    return Line(f"Turn order: {', '.join(places)}")


@tell.on
def wounded(game: Willpower, event: ev.Wounded, viewer: str) -> Line | None:
    # The full cost, since a smaller loss would tell how little will was left.
    text = takes_a_wound(event.severity, event.full_cost)
    return _about(game, event.who, text, knows_of(game, viewer, event.who))


@tell.on
def wound_waived(game: Willpower, event: ev.WoundWaived, viewer: str) -> Line | None:
    return _about(game, event.who, " is unhurt", knows_of(game, viewer, event.who))


@tell.on
def moved_on(game: Willpower, event: ev.MovedOn, viewer: str) -> None:
    return None


@tell.on
def out_set(game: Willpower, event: ev.OutSet, viewer: str) -> Line | None:
    text = " is out of the fight" if event.out else " is back on their feet"
    return _about(game, event.who, text, knows_of(game, viewer, event.who))


@tell.on
def fight_started(game: Willpower, event: ev.FightStarted, viewer: str) -> Line:
    return Line(f"A fight breaks out: {_order(game, event.order, viewer)}")


@tell.on
def order_set(game: Willpower, event: ev.OrderSet, viewer: str) -> Line | None:
    assert game.fight
    before, after = (_order(game, order, viewer) for order in (game.fight.order, event.order))
    return Line(f"The turn order is now {after}") if after != before else None


@tell.on
def turn_given(game: Willpower, event: ev.TurnGiven | ev.TurnPassed, viewer: str) -> Line | None:
    assert game.fight
    return Line(f"Round {event.round}") if event.round > game.fight.round else None


@tell.on
def fight_ended(game: Willpower, event: ev.FightEnded, viewer: str) -> Line:
    return Line("The fight is over")


@tell.on
def grid_set(game: Willpower, event: ev.GridSet, viewer: str) -> Line:
    return Line(f"The GM lays out a grid of {event.width} by {event.height}")


@tell.on
def grid_cleared(game: Willpower, event: ev.GridCleared, viewer: str) -> Line:
    return Line("The GM puts the grid away")


@tell.on
def map_laid(game: Willpower, event: ev.MapLaid, viewer: str) -> Line | None:
    if event.map and not event.map.put_away:
        return grid_set(game, ev.GridSet(event.map.grid.width, event.map.grid.height), viewer)
    return grid_cleared(game, ev.GridCleared(), viewer) if game.grid else None


def _bookkeeping(game: Willpower, event: object, viewer: str) -> None:
    """A recap shows the map's picture instead."""


tell_in_story.handlers |= dict.fromkeys((ev.GridSet, ev.GridCleared, ev.MapLaid), _bookkeeping)


@tell.on
def figure_moved(game: Willpower, event: ev.FigureMoved, viewer: str) -> Line | None:
    text = f" moves to {square_name(event.square)}"
    if viewer != GM and game.has_fog_at(event.square):
        text = " moves into the fog"
    return _about(game, event.who, text, sees_figure(game, viewer, event.who))
