from fractions import Fraction
from random import Random

import pytest

from game.lab.answers import answer_to
from game.lab.inquiry import Inquiry
from game.lab.margins import Ratios, students_t
from game.lab.studies import Case, Figure, Study, rules_of, sweep
from tests.games import SYSTEM_KEYS, simulator_for

WINS = Figure("wins", "Wins", "they win {}")
STUDY = Study("Better?", WINS, (Case("A", "before"), Case("B", "after")), "Yes", "No")


def ratios_of(games):
    ratios = Ratios(len(games[0]))
    for counts in games:
        ratios.add(counts)
    return ratios


@pytest.mark.parametrize(("freedom", "printed"), [(19, 2.093), (49, 2.010), (999, 1.962)])
def test_the_critical_value_is_the_one_in_the_tables(freedom, printed):
    assert students_t(freedom) == pytest.approx(printed, abs=0.001)


def test_half_of_a_hundred_coins_is_good_to_ten_points():
    ratios = ratios_of([[(toss % 2, 1)] for toss in range(100)])
    assert ratios.margin({0: 1}) == pytest.approx(1.9842 * (0.25 / 99) ** 0.5, abs=1e-5)


def test_four_characters_who_share_one_fate_count_as_one():
    alone, together = (ratios_of([[(n * (toss % 2), n)] for toss in range(50)]) for n in (1, 4))
    assert together.margin({0: 1}) == pytest.approx(alone.margin({0: 1}))


def same_die_with_a_bonus(rng):
    die = rng.randint(1, 6)
    return [(die >= 5, 1), (die >= 3, 1)]


def one_winner_among_two_kinds(rng):
    """Each of four is strong or weak on a coin, and the strong hold two tickets for the prize."""
    kinds = [rng.randrange(2) for _ in range(4)]
    (winner,) = rng.choices(kinds, [kind + 1 for kind in kinds])
    return [(winner == kind, kinds.count(kind)) for kind in (0, 1)]


STRONG_LESS_WEAK = sum(
    Fraction(ways, 8) * (Fraction(2, 5 + strong) - Fraction(1, 4 + strong))
    for strong, ways in enumerate((1, 3, 3, 1))
)


@pytest.mark.parametrize(
    ("play", "truth"),
    [(same_die_with_a_bonus, 1 / 3), (one_winner_among_two_kinds, STRONG_LESS_WEAK)],
)
@pytest.mark.sweep
def test_the_margin_holds_the_true_difference_19_times_in_20(play, truth):
    rng = Random(1)
    answers = [answer_to(STUDY, ratios_of([play(rng) for _ in range(100)])) for _ in range(1000)]
    assert 930 <= sum(abs(each.difference - truth) <= each.margin for each in answers) <= 970


@pytest.mark.parametrize(
    ("pairs", "start", "end"),
    [
        (
            [(0, 1), (0, 0)] * 10,
            "Yes. After, they win 50.0%",
            "50.0 points more, give or take 24.1.",
        ),
        ([(1, 0), (0, 0)] * 10, "No. After, they win 0.0%", "points fewer, give or take 24.1."),
        ([(0, 1), (1, 0)] * 10, "Too close to call.", "which could be chance."),
        ([(0, 1), (1, 0)] * 500, "There is little in it.", "which could be chance."),
        ([(1, 1)] * 990 + [(0, 1)] * 10, "Yes, barely.", "1.0 points more, give or take 0.7."),
        ([(1, 1), (0, 0)] * 10, "After,", "no difference over 20 games."),
        ([(0, 1)] * 19, "After,", "it takes 20 games to say how sure that is."),
    ],
)
def test_the_sentence_claims_only_what_the_games_show(pairs, start, end):
    sentence = answer_to(STUDY, ratios_of([[(a, 1), (b, 1)] for a, b in pairs])).sentence
    assert sentence.startswith(start) and sentence.endswith(end)


def test_what_never_happened_still_has_a_margin():
    answer = answer_to(STUDY, ratios_of([[(0, 1), (1, 1)]] * 100))
    assert [point.margin for point in answer.points] == [0.0295, 0.0295]


def test_a_group_that_has_not_played_gives_no_answer():
    assert answer_to(STUDY, ratios_of([[(1, 4), (0, 0)]])).sentence.startswith("Too few games")


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_a_sweep_has_both_ends_and_the_usual_value(system):
    for key, rule in rules_of(system).items():
        values = [case.rules[key] for case in sweep(system, WINS, key).cases]
        assert (values[0], values[-1]) == (rule.low, rule.high) and rule.default in values


@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.sweep
def test_every_ready_question_is_answered(system):
    simulator = simulator_for(system)
    for study in simulator.questions:
        inquiry = Inquiry(simulator, study, 20, 1, ())
        for _ in range(20):
            inquiry.play_one()
        assert inquiry.answer().margin is not None, study.title


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_the_rules_that_the_lab_leaves_out_change_no_game(system):
    simulator, rules = simulator_for(system), rules_of(system)
    changes = {key: rules[key].is_switch or rules[key].high for key in simulator.ignored}
    assert all(simulator.play(seed, changes) == simulator.play(seed, {}) for seed in range(5))
