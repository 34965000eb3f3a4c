"""Long, real games to measure."""

from statistics import quantiles

from game import Table
from game.table.live import LiveTable
from tests.conformance.players import accepted, new_table, proposals
from tests.rules.john.games import do, playing


def p95_ms(seconds):
    return round(quantiles(seconds, n=20)[-1] * 1000, 1)


def scripts(system, games=30):
    """The accepted actions of random whole games with automatic dice, by seed."""
    found = {}
    for seed in (seed for seed in range(games * 3 // 2) if seed % 3):
        table = new_table(system, seed)
        found[seed] = [each for each in proposals(table, system, seed) if accepted(table, each)]
    return found


def play_on(table, actions):
    """Rolls and contested bids that nobody runs out of Willpower for."""
    for number in range(actions):
        view = table.view("gm")
        if view.waiting:
            do(table, "bid", who=view.waiting[0], amount=0)
        elif number % 5:
            do(table, "attempt", skilled=True)
        else:
            do(table, "complete", who="bo")
        while isinstance(table, LiveTable) and table.tumble:
            table.land()
    return table


def long_game(actions, kind=Table):
    """It always stops at the same point of play, so that games of any length compare."""
    table = play_on(playing(dice="auto", kind=kind), actions)
    if table.view().phase == "playing":
        do(table, "call_bid")
    return do(table, "award_control", who="ann", amount=0)
