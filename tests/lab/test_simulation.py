from random import Random

import pytest

from game.lab.figures import Figures, Spread, TemperFigures
from game.lab.habits import HABITS, Habit
from game.lab.simulation import Simulation
from game.lab.studies import rules_of, sweep
from game.lab.trial import Trial
from game.rules.house_rules import catalogue
from game.rules.registry import system_named
from game.systems.john.tempers import tempers
from tests.games import SYSTEM_KEYS, simulator_for


def simulated(system, games, **rules):
    run = Simulation(simulator_for(system), games, 1, rules)
    for _ in range(games):
        run.play_one()
    return run.report()


def test_figures_match_a_count_by_hand():
    figures = Figures(rest_after=3)
    figures.add(Trial({"a": (4, 0, 0, 0, 3), "b": (4, 3, 2, 1, 0)}, ("a", "b"), (2, 1, 1, 0)))
    figures.add(Trial({"a": (4, 4, 2, 0), "c": (4, 1, 0, 2)}, (), (2, 0, 2)))
    report = figures.report("ladder", 1, {}, "challenge")
    assert (report.games, report.no_winner, report.lengths) == (2, 1, {3: 1, 4: 1})
    assert report.length == Spread(3.5, 3, 3, 4)
    assert [turn.mean for turn in report.will] == [4, 2, 1, 0.75, 1.5]
    assert report.overcame == (1, 0.25, 0.75, 0)
    assert (report.ran_dry, report.benched) == (0.75, 0.5)
    assert report.tempers["a"] == TemperFigures(2, 1, 0.5, 1, 0.5)
    assert report.tempers["b"] == TemperFigures(1, 1, 1, 0, 0)  # it ran out only after the rest


@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.parametrize("end", ["low", "high"])
def test_games_end_under_the_most_extreme_rules(system, end):
    rules = {
        key: end == "high" if rule.is_switch else getattr(rule, end)
        for key, rule in catalogue(system_named(system).house_rules).items()
    }
    for seed in range(4):
        trial = simulator_for(system).play(seed, rules)
        assert len(trial.will) == 4 and set(trial.winners) <= set(trial.will)
        assert {len(trail) for trail in trial.will.values()} == {trial.length + 1}
        assert 1 <= trial.length <= 60


@pytest.mark.parametrize(
    ("system", "rule"),
    [
        ("john", {"sleep_on": 1}),
        ("john", {"dull_minutes": 0}),
        ("john", {"free_scoring": True}),
        ("ladder", {"refresh": 5}),
        ("ladder", {"talent_successes": 2}),
        ("ladder", {"recentre_cost": 3}),
        ("ladder", {"one_passion_die": True}),
        ("ladder", {"resources_help": True}),
        ("willpower", {"combat": True}),
        ("willpower", {"dissonance": True}),
    ],
)
def test_a_house_rule_reaches_the_games(system, rule):
    play = simulator_for(system).play
    assert any(play(seed, rule) != play(seed, {}) for seed in range(40))


def test_more_will_wins_the_race_sooner():
    poor, rich = (simulated("ladder", 10, starting_will=will) for will in (6, 24))
    assert rich.length.mean < poor.length.mean and rich.benched < poor.benched


def test_every_temper_has_a_habit():
    assert HABITS.keys() == tempers().keys()


@pytest.mark.parametrize(
    ("purse", "chances", "spend"),
    [(1, [0, 0.5, 0.8, 1], 2), (1 / 3, [0, 0.5, 0.8, 1], 1), (1, [0, 0, 0, 0.1], 0)],
)
def test_a_habit_buys_its_aim_if_it_can_and_wastes_nothing(purse, chances, spend):
    assert Habit(aim=(0.7, 0.7), purse=purse).spend(chances, 3, Random(1)) == spend


def test_a_rival_who_already_has_the_right_will_needs_no_edit():
    """With so little, it starts some conflicts just as it is wanted."""
    for seed in range(8):
        assert simulator_for("ladder").play(seed, {"starting_will": 3}).length


@pytest.mark.sweep
@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_every_step_of_every_sweep_plays(system):
    simulator = simulator_for(system)
    for key in rules_of(system):
        for case in sweep(system, simulator.figures[0], key).cases:
            assert all(simulator.play(seed, case.rules).length for seed in range(3))
