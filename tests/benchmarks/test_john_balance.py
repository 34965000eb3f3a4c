"""John with the game as its GM, at normal difficulty and by the default rules."""

from game.systems.solo import part_for, shipped_adventures

GAMES = 1000


def test_no_easy_recipe_no_best_price_and_little_waiting(benchmark, report):
    (day,) = shipped_adventures("john")
    found = benchmark.pedantic(part_for("john").playtest, (day, range(GAMES), "normal"))
    wins, prices = found["strategies"]["threshold"]["win"], found["by_price"]
    gap = max(prices.values()) - min(prices.values())
    decides = min(each["decides"] for each in found["strategies"].values())
    report(f"threshold wins {wins:.1%}", "at most 35%", wins <= 0.35)
    report(f"a gap of {gap:.1%} in {prices}", "at most 10 points", gap <= 0.10)
    report(f"a decision in {decides:.1%} of scenes", "3 in 4", decides >= 0.75)
