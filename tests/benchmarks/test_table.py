import time
from statistics import median

import pytest

from game import Table
from game.table.live import LiveTable
from tests.benchmarks.games import long_game, scripts
from tests.conformance.players import new_table
from tests.games import SYSTEM_KEYS
from tests.rules.john.games import do


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_actions_a_second(benchmark, report, system):
    games = scripts(system)

    def replay():
        for seed, actions in games.items():
            table = new_table(system, seed)
            for action in actions:
                table.act(action)

    benchmark.pedantic(replay, rounds=9)
    actions = sum(map(len, games.values()))
    rate = actions / benchmark.stats.stats.median
    report(f"{rate:,.0f} actions a second", "20,000", rate >= 20_000)


@pytest.mark.parametrize("actions", [10_000, 20_000])
def test_opening_a_long_save(benchmark, report, tmp_path, actions):
    with long_game(actions, LiveTable) as table:
        table.save_as(tmp_path / "long.wills")
    benchmark.pedantic(lambda: Table.open(tmp_path / "long.wills").close(), rounds=7)
    seconds = benchmark.stats.stats.median
    report(f"{seconds:.2f} s", "0.3 s for every 10,000", seconds <= 0.3 * actions / 10_000)


def _seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def test_a_long_game_costs_no_more_a_step(benchmark, report, drive):
    ui, tables = drive((1920, 1080)), [long_game(count, LiveTable) for count in (100, 10_000)]
    costs = [{"action": [], "view": [], "undo": [], "frame": []} for _ in tables]

    def measure():
        for table, cost in zip(tables, costs, strict=True):
            ui.shell.game = None  # so that changing tables closes neither
            table.watchers.clear()
            table.paced = False
            for _ in range(20):
                cost["action"].append(_seconds(lambda at=table: do(at, "complete", who="bo")))
                cost["view"].append(_seconds(lambda at=table: at.view("public")))
                cost["undo"].append(_seconds(table.undo))
            ui.open_game(table)
            for _ in range(5):
                do(table, "complete", who="bo").undo()
                cost["frame"].append(_seconds(lambda: ui.wait(0)))

    benchmark.pedantic(measure, rounds=20)
    short, long = costs
    ratios = {what: median(long[what]) / median(short[what]) for what in short}
    figures = ", ".join(f"{what} {ratio:.2f}" for what, ratio in ratios.items())
    report(figures, "1.5 times the cost after 100 actions", max(ratios.values()) <= 1.5)
