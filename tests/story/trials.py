"""The long trials of adventures and bots, which the suite runs short and the benchmarks in full."""

from game.story.playing import shipped_adventures
from tests.story.playthrough import play_through


def unreached(adventure, runs):
    reached = {name for run in runs for name in (*run.scenes, run.ending)}
    return {*adventure.scenes, *adventure.endings} - reached


def wins_against_random(temper, games):
    """The share that a thinking bot wins, of this many four-Voice games that have a winner."""
    (adventure,) = shipped_adventures("john")
    won = decided = seed = 0
    while decided < games:
        seat = decided % 4
        seats = [temper if at == seat else "random" for at in range(4)]
        winners = play_through(adventure, seed, seats=seats).winners
        decided += bool(winners)
        won += f"bot{seat + 1}" in winners
        seed += 1
    return won / games
