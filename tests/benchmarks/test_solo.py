import pytest

from game.systems.solo import every_shipped_adventure
from tests.story.playthrough import play_through
from tests.story.trials import unreached, wins_against_random


@pytest.mark.parametrize(
    "adventure", every_shipped_adventure(), ids=lambda adventure: adventure.title
)
def test_a_thousand_playthroughs_end_and_reach_everything(benchmark, adventure):
    runs = benchmark.pedantic(lambda: [play_through(adventure, seed) for seed in range(1000)])
    assert unreached(adventure, runs) == set()


def test_a_thinking_bot_wins_two_fifths_of_two_thousand_games(benchmark):
    share = benchmark.pedantic(wins_against_random, ("schemer", 2000))
    benchmark.extra_info["share won"] = share
    assert share >= 0.4
