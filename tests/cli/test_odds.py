import json
from itertools import product

import icepool
import pytest

from tests.cli.running import wills


def odds(*words):
    code, out, _ = wills("odds", *words, "--json")
    assert not code
    return json.loads(out)


def successes(dice, size, sure=0):
    return dice @ icepool.d(size).map(lambda face: int(face >= 4)) + sure


@pytest.mark.parametrize(("skilled", "spend"), list(product((False, True), range(7))))
def test_john_agrees_with_icepool(skilled, spend):
    expected = (icepool.d6 + spend).probability(">=", 3 if skilled else 6)
    assert odds("john", *["--skilled"] * skilled, "--spend", spend) == {"success": str(expected)}


@pytest.mark.parametrize(("number", "sure", "dice"), list(product((1, 3, 22), (0, 2), (0, 3, 40))))
def test_an_obstacle_agrees_with_icepool(number, sure, dice):
    found = odds("ladder", "--obstacle", number, "--abilities", sure, "--dice", dice)
    assert found == {"success": str(successes(dice, 6, sure).probability(">=", number))}


@pytest.mark.parametrize(
    ("written", "ours"),
    [("3d12+1", (3, 12, 1)), ("d4", (1, 4)), ("0d8+2", (0, 8, 2)), (" 40D10 + 3", (40, 10, 3))],
)
def test_a_conflict_agrees_with_icepool(written, ours):
    lead = successes(*ours) - successes(2, 8)
    signs = {"win": ">", "tie": "==", "lose": "<"}
    expected = {name: str(lead.probability(sign, 0)) for name, sign in signs.items()}
    assert odds("ladder", "--conflict", written, "2d8") == expected


@pytest.mark.parametrize(("modifier", "spend"), list(product(range(-2, 3), range(3))))
def test_willpower_agrees_with_icepool(modifier, spend):
    total = (icepool.d6 + modifier + spend).map(lambda n: max(2, min(8, n)))
    names = ["epic_fail", "failure", "mitigated_failure", "complication", "success"]
    names += ["benefit", "critical"]
    expected = {name: str(total.probability(n)) for n, name in enumerate(names, 2)}
    assert odds("willpower", "--modifier", modifier, "--spend", spend) == expected


def test_plain_output_has_the_percentage_and_the_fraction():
    assert wills("odds", "john", "--skilled", "--spend", 1)[1].split() == ["Success", "83%", "5/6"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("john --spend -1", "spend must be from 0"),
        ("ladder", "either --obstacle"),
        ("ladder --obstacle 2 --conflict d8 d8", "either --obstacle"),
        ("ladder --obstacle 0", "obstacle must be from 1"),
        ("ladder --obstacle 3 --dice 41", "0 to 40"),
        ("ladder --conflict 41d8 2d8", "0 to 40"),
        ("ladder --conflict 3d7 2d8", "no d7"),
        ("ladder --conflict 3d8-1 2d8", "'3d8-1' is not a side"),
        ("ladder --conflict 3d8 2d8 --dice 1", "for an obstacle"),
        ("willpower --modifier 3", "-2 to 2"),
        ("willpower --spend 3", "0 to 2"),
    ],
)
def test_a_mistake_is_named_in_one_line(words, cause):
    code, out, told = wills("odds", *words.split())
    assert code and not out
    assert cause in told and "\n" not in told.strip()
