import pytest

from game.story.strategies import STRATEGIES
from game.systems.playtest import shares
from game.systems.solo import every_shipped_adventure

TRIUMPHS = {"idle": (0, 0.05), "hoarder": (0, 0.15), "careful": (0.55, 0.8)}
PARTIES = [
    pytest.param(each, players, id=f"{each.title}, {players}" if each.heroes else each.title)
    for each in every_shipped_adventure()
    for players in ((1, 4) if each.heroes else (1,) if each.hero else ())
]


@pytest.mark.parametrize("strategy", TRIUMPHS)
@pytest.mark.parametrize(("adventure", "players"), PARTIES)
def test_triumphs_in_a_thousand_games(benchmark, report, adventure, players, strategy):
    games = adventure, STRATEGIES[strategy], range(1000, 2000), "normal", players
    played = benchmark.pedantic(shares, games)
    least, most = TRIUMPHS[strategy]
    assert played["unfinished"] == 0
    triumphs = played["triumph"]
    report(f"{triumphs:.1%}", f"{least:.0%} to {most:.0%}", least <= triumphs <= most)
