import pytest

from game.story.strategies import STRATEGIES
from game.systems.playtest import shares
from game.systems.solo import every_shipped_adventure

TRIUMPHS = {"idle": (0, 0.05), "hoarder": (0, 0.15), "careful": (0.55, 0.8)}
WITH_A_HERO = [each for each in every_shipped_adventure() if each.hero]


@pytest.mark.parametrize("strategy", TRIUMPHS)
@pytest.mark.parametrize("adventure", WITH_A_HERO, ids=lambda adventure: adventure.title)
def test_triumphs_in_a_thousand_games(benchmark, report, adventure, strategy):
    played = benchmark.pedantic(shares, (adventure, STRATEGIES[strategy], range(1000, 2000)))
    least, most = TRIUMPHS[strategy]
    assert played["unfinished"] == 0
    triumphs = played["triumph"]
    report(f"{triumphs:.1%}", f"{least:.0%} to {most:.0%}", least <= triumphs <= most)
