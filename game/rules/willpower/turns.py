"""Turn order. The table's turns run as if no hidden figure were in the fight."""

from game.rules.vocabulary import Event
from game.rules.willpower import events as ev
from game.rules.willpower.odds import DIE
from game.rules.willpower.state import Willpower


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
    events: list[Event] = [ev.OrderThrown(order, finished=not in_secret), first_turn(game, order)]
    return [*events, ev.DiceCalled(in_secret, secret=True, size=DIE)] if in_secret else events


def _first_among(game: Willpower, queue: list[tuple[str, int]], round_now: int) -> ev.TurnPassed:
    lurking: list[str] = []
    for who, its_round in queue:
        if game.characters[who].out:
            continue
        if not game.is_hidden(who):
            return ev.TurnPassed(who, its_round, tuple(lurking))
        lurking.append(who)
    return ev.TurnPassed(None, round_now, tuple(lurking))


def first_turn(game: Willpower, order: tuple[str, ...], round_now: int = 1) -> ev.TurnPassed:
    return _first_among(game, [(who, round_now) for who in order], round_now)


def turn_after(game: Willpower, leaving: str | None = None) -> ev.TurnPassed:
    """The turn that follows the one the table sees."""
    fight = game.fight
    assert fight
    cut = fight.order.index(fight.turn) + 1 if fight.turn else len(fight.order)
    queue = [(who, fight.round) for who in fight.order[cut:]]
    queue += [(who, fight.round + bool(fight.turn)) for who in fight.order[:cut]]
    return _first_among(game, [entry for entry in queue if entry[0] != leaving], fight.round)


def turn_on_stepping_out(game: Willpower, who: str) -> list[Event]:
    """A figure that shows itself when its secret turn is due takes that turn in the open."""
    fight = game.fight
    if fight is None or who not in fight.lurking:
        return []
    wrapped = fight.turn is not None and fight.order.index(who) > fight.order.index(fight.turn)
    ahead = fight.lurking[: fight.lurking.index(who)]
    return [ev.TurnPassed(who, max(1, fight.round - wrapped), ahead)]


def overdue_turn(game: Willpower) -> list[Event]:
    """The turn leaves somebody who has fallen or vanished, and finds anybody who can take it."""
    fight = game.fight
    if fight is None or not fight.round:
        return []
    if fight.turn and not (game.is_hidden(fight.turn) or game.characters[fight.turn].out):
        return []
    passed = turn_after(game)
    return [passed] if fight.turn or passed.turn else []
