"""Turn order. The turn is always the first standing fighter's who has yet to act in the round.

The table's turns run as if no hidden figure were in the fight.
"""

from msgspec.structs import replace

from game.rules.vocabulary import Event
from game.rules.willpower import events as ev
from game.rules.willpower.odds import DIE
from game.rules.willpower.state import Fight, Willpower


def _totals(game: Willpower) -> dict[str, tuple[int, ...]]:
    """Each fighter's throws so far. The spend carries into a tie, as in a contest."""
    assert game.roll
    secret = game.roll.secret_faces
    return {
        side.who: tuple(face + side.bonus for face in side.faces + secret.get(side.who, ()))
        for side in game.roll.sides
    }


def _unplaced(totals: dict[str, tuple[int, ...]]) -> tuple[str, ...]:
    """Who has yet to throw, or has thrown just as somebody else did so far."""
    return tuple(
        who
        for who, mine in totals.items()
        if not mine
        or any(other != who and theirs[: len(mine)] == mine for other, theirs in totals.items())
    )


def rank_or_throw(game: Willpower) -> list[Event]:
    """Highest first. Those in view settle their order; then hidden figures throw in secret."""
    assert game.fight
    totals = _totals(game)
    if in_view := _unplaced({who: each for who, each in totals.items() if not game.is_hidden(who)}):
        return [ev.DiceCalled(in_view, size=DIE)]
    ranked, in_secret = sorted(totals, key=totals.__getitem__, reverse=True), _unplaced(totals)
    order = (*ranked, *(who for who in game.fight.order if who not in totals))
    if game.fight.round:  # secret dice never change the order that the table already has
        known = iter(who for who in game.fight.order if not game.is_hidden(who))
        order = tuple(who if game.is_hidden(who) else next(known) for who in order)
    thrown = ev.OrderThrown(order, finished=not in_secret)
    events: list[Event] = [thrown, turn_in(game, replace(game.fight, order=order))]
    return [*events, ev.DiceCalled(in_secret, secret=True, size=DIE)] if in_secret else events


def turn_in(game: Willpower, fight: Fight) -> ev.TurnGiven:
    sheets = game.characters
    queue = sorted((who for who in fight.order if not sheets[who].out), key=fight.place_of)
    for ahead, who in enumerate(queue):
        if not sheets[who].hidden:
            return ev.TurnGiven(who, fight.place_of(who)[0], tuple(queue[:ahead]))
    now = max(1, fight.round)
    return ev.TurnGiven(None, now, tuple(who for who in queue if fight.place_of(who)[0] <= now))


def overdue_turn(game: Willpower) -> list[Event]:
    """Whatever has changed, the turn goes to whoever is due."""
    fight = game.fight
    if fight is None or not fight.round:
        return []
    due = turn_in(game, fight)
    return [] if due == ev.TurnGiven(fight.turn, fight.round, fight.lurking) else [due]


def end_turn(game: Willpower, who: str) -> list[Event]:
    """Nothing, unless it is that figure's turn."""
    fight = game.fight
    if fight is None or not fight.has_turn(who):
        return []
    return [ev.TurnEnded(who, fight.place_of(who)[0] + 1)]


def end_open_turn(game: Willpower, fight: Fight) -> list[Event]:
    """Ends the turn that the table sees, and the secret ones before it."""
    if fight.turn is None:  # the table's count of rounds waits, while hidden figures go round again
        return [ev.TurnEnded(who, fight.round) for who in fight.order if game.is_hidden(who)]
    reached = fight.order.index(fight.turn)
    return [
        ev.TurnEnded(who, fight.round + (fight.order.index(who) <= reached))
        for who in (*fight.lurking, fight.turn)
    ]


def fall(game: Willpower, who: str) -> list[Event]:
    return [*end_turn(game, who), ev.OutSet(who, out=True)]


def stand_up(game: Willpower, who: str) -> list[Event]:
    """They go last, even if they were down when the fight began."""
    stood = ev.OutSet(who, out=False)
    if game.fight is None:
        return [stood]
    return [stood, ev.OrderSet((*(other for other in game.fight.order if other != who), who))]
