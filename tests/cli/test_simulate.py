import json
import os
import subprocess
import sys

import pytest

from tests.cli.running import wills
from tests.games import SYSTEM_KEYS


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_the_same_seed_prints_the_same_json_in_any_process(system):
    words = ["simulate", system, "--games", "4", "--json", "--seed"]
    code, out, progress = wills(*words, 7)
    elsewhere = subprocess.run(
        [sys.executable, "-m", "game", *words, "7"],
        capture_output=True,
        env={**os.environ, "PYTHONHASHSEED": "99"},
        check=True,
    )
    figures = json.loads(out)
    assert not code and figures["games"] == 4 and "100%" in progress
    assert json.loads(elsewhere.stdout) == figures
    assert json.loads(wills(*words, 8)[1])["will"] != figures["will"]


def test_rules_take_numbers_and_on_or_off():
    rules = ["--rule", "starting_will=7", "--rule", "Combat = ON"]
    figures = json.loads(wills("simulate", "willpower", "--games", 1, "--json", *rules)[1])
    assert figures["house_rules"] == {"combat": True, "dissonance": False, "starting_will": 7}
    assert figures["will"][0]["mean"] == 12


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_the_tables_show_the_figures_of_the_json(system):
    text = wills("simulate", system, "--games", 3)[1]
    figures = json.loads(wills("simulate", system, "--games", 3, "--json")[1])
    assert f"Mean length: {figures['length']['mean']:.1f}" in text
    assert f"{figures['benched']:.1%} of characters" in text
    assert all(temper in text for temper in figures["tempers"])


def test_the_sentence_comes_first_and_sets_changed_rules_against_the_usual():
    words = ["simulate", "willpower", "--games", 20, "--rule", "starting_will=15"]
    answer = json.loads(wills(*words, "--json")[1])["answer"]
    assert wills(*words)[1].splitlines()[0] == answer["sentence"]
    assert answer["difference"] > answer["margin"] > 0 and "give or take" in answer["sentence"]


def test_each_point_of_a_sweep_is_that_rule_played_by_itself():
    words = ["simulate", "john", "--games", 3, "--rule", "last_turn=on", "--figure", "length"]
    points = json.loads(wills(*words, "--json", "--sweep", "sleep_on=6,1")[1])["answer"]["points"]
    chart = wills(*words, "--sweep", "sleep_on=6,1")[1]
    assert [point["label"] for point in points] == ["1", "6"] and "#" * 40 in chart
    for point in points:
        alone = json.loads(wills(*words, "--json", "--rule", f"sleep_on={point['label']}")[1])
        assert point["value"] == alone["length"]["mean"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess", "choose from john"),
        ("john --games 0", "from 1 to 1,000,000"),
        ("john --games 1000001", "from 1 to 1,000,000"),
        ("john --rule sleep_on", "KEY=VALUE"),
        ("john --rule sleep_on=often", "KEY=VALUE"),
        ("john --rule sleep_on=7", "from 1 to 6"),
        ("john --rule sleep_on=on", "from 1 to 6"),
        ("john --rule last_turn=1", "on or off"),
        ("john --rule refresh=3", "no house rule 'refresh'"),
        ("john --rule sleep_on=2 --rule sleep_on=3", "twice"),
        ("john --sweep refresh", "no house rule 'refresh'"),
        ("john --sweep sleep_on=1,9", "from 1 to 6"),
        ("john --sweep sleep_on=2,2", "2 to 12 different values"),
        ("john --sweep sleep_on=1..3", "KEY=A,B"),
        ("john --figure ran_dry", "choose from completions"),
        ("john --question 99", "(1) Is the third Skill worth it?"),
        ("john --question 1 --rule sleep_on=2", "leave out --rule"),
    ],
)
def test_a_mistake_is_named_before_any_game_is_played(words, cause):
    code, out, told = wills("simulate", *words.split())
    assert code and not out
    assert cause in told and "\n" not in told.strip()
