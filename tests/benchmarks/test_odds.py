"""The odds of the largest conflict that the ladder allows, worked out afresh for each key."""

import pytest

from game.presentation.forms import Answers
from game.rules.ladder.rungs import RUNGS
from game.systems.ladder.presenter import PRESENTER
from game.systems.ladder.scenes.commit import CommitScene
from game.table.live import LiveTable
from tests.rules.ladder.tables import SHEET, do

TARGET = 0.2


@pytest.fixture
def table():
    """Thirty a side on every rung, and all but `p0` have openly committed 40 dice."""
    table, cast = LiveTable.new("ladder", seed=1), [f"p{number}" for number in range(60)]
    for number, who in enumerate(cast):
        do(table, "add", id=who, name=who, will=50, **SHEET)
        if rung := RUNGS[number % len(RUNGS)]:
            do(table, "edit", who=who, rung=rung)
    do(table, "conflict", sides=[cast[:30], cast[30:]], open=True)
    for who in cast[1:]:
        do(table, "commit", who=who, dice=40, approach="violence")
    return table


def judge(benchmark, report):
    slowest = benchmark.stats.stats.max
    report(f"{slowest * 1000:.0f} ms at the slowest", f"{TARGET * 1000:.0f} ms")
    assert slowest < TARGET


def test_a_key_in_a_conflict_of_thirty_a_side(benchmark, report, drive, table):
    ui = drive((1920, 1080)).open_game(table)
    ui.shell.push(CommitScene(ui.shell.game, "p0"))
    ui.wait(0)
    benchmark.pedantic(lambda: ui.press("+"), rounds=40)
    assert ui.sees("Costs 40 will") and ui.sees("to win")
    judge(benchmark, report)


def test_landing_its_dice(benchmark, report, drive, table):
    do(table, "commit", who="p0", dice=40, approach="violence")
    ui = drive((1920, 1080)).open_game(table)

    def throw_again():
        ui.table.act({"do": "rethrow"})
        ui.wait(0)

    benchmark.pedantic(lambda: ui.press("Space"), setup=throw_again, rounds=5)
    assert not ui.table.tumble
    judge(benchmark, report)


def test_a_phones_forecast_in_a_conflict_of_thirty_a_side(benchmark, report, table):
    dice = iter(range(1, 41))

    def forecast():
        question = next(PRESENTER.questions(table.view("p0"), "p0"))
        values = {"dice": next(dice), "approach": ("violence",), "abilities": (), "passions": ()}
        return question.forecast(Answers(question.form, values))

    assert benchmark.pedantic(forecast, rounds=40).chances[0].label == "Win"
    judge(benchmark, report)
