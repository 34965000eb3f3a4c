import pytest

from tests.rules.willpower.playing import BELIEFS, LUCK, RIDER, Game, refused


def test_worked_example_two_for_the_belief_one_will_and_a_four_make_seven():
    game = Game("ann")
    result = game.roll("ann", 4, spend=1, belief=RIDER, modifier=2)
    assert (result.total, result.outcome, game.sheet("ann").will) == (7, "benefit", 4)
    assert game.table.log(last=1)[0].endswith("4 + 2 for the belief + 1 will = 7")


def test_worked_example_two_on_a_general_belief_is_refused_and_so_is_spending_three():
    game = Game("ann")
    with refused(r"\+1 at most"):
        game.check(who="ann", belief=LUCK, modifier=2)
    game.check(who="ann", belief=LUCK, modifier=1)
    with refused("from 0 to 2"):
        game.spend(who="ann", amount=3)


def test_worked_example_a_tied_contest_keeps_its_terms_and_is_paid_once():
    game = Game("a", "b")
    game.contest(sides=[{"who": "a", "modifier": 1}, {"who": "b"}])
    game.spend(who="a", amount=1, by="a")
    assert game.public.throw == ()
    game.spend(who="b", amount=0, by="b")
    game.dice(2, 4)
    assert (game.public.throw, game.public.result) == ((6, 6), None)
    assert [side.total for side in game.public.roll.sides] == [4, 4]
    game.dice(3, 4)
    result = game.public.result
    assert (result.winners, result.outcome) == (("a",), None)
    assert [side.total for side in result.sides] == [5, 4]
    assert (game.sheet("a").will, game.sheet("b").will) == (4, 5)


@pytest.mark.parametrize(
    ("face", "modifier", "spend", "outcome"),
    [
        (1, -2, 0, "epic_fail"),
        (2, 0, 0, "epic_fail"),
        (3, 0, 0, "failure"),
        (6, -2, 0, "mitigated_failure"),
        (1, 2, 2, "complication"),
        (6, 0, 0, "success"),
        (6, 1, 0, "benefit"),
        (6, 2, 0, "critical"),
        (6, 2, 2, "critical"),
    ],
)
def test_only_the_total_decides_even_on_a_one_or_a_six(face, modifier, spend, outcome):
    assert Game("ann").roll("ann", face, spend, modifier=modifier).outcome == outcome


def test_the_gms_points_change_the_roll_and_never_the_pool():
    game = Game("ann")
    assert game.roll("ann", 5, belief=LUCK, modifier=-2).total == 3
    assert game.sheet("ann").will == 5
    for modifier in (-3, 3):
        with refused("from -2 to 2"):
            game.check(who="ann", modifier=modifier)


def test_nobody_spends_will_they_lack_or_answers_twice_or_for_another():
    game = Game("ann", "bo", "cy", starting_will=1)
    game.contest(sides=[{"who": "ann"}, {"who": "bo"}])
    with refused("that much will"):
        game.spend(who="ann", amount=2)
    with refused("only act for itself"):
        game.spend(who="ann", amount=0, by="bo")
    game.spend(who="ann", amount=1)
    for who in ("ann", "cy"):
        with refused("No roll is waiting"):
            game.spend(who=who, amount=0)


def test_contest_faces_follow_the_sides_as_listed():
    game = Game("ann", "bo")
    game.duel("bo", "ann", 6, 1)
    assert game.public.result.winners == ("bo",)


@pytest.mark.parametrize("sides", [["ann"], ["ann", "ann"], ["ann", "bo", "ann"]])
def test_a_contest_is_between_two(sides):
    with refused("two characters"):
        Game("ann", "bo").contest(sides=[{"who": who} for who in sides])


def test_a_pending_roll_holds_back_what_would_spoil_it():
    game = Game("ann", "bo")
    game.check(who="ann")
    for action in (
        {"do": "check", "who": "bo"},
        {"do": "level_up", "who": "bo"},
        {"do": "exchange", "who": "bo", "belief": RIDER, "text": "I walk"},
        {"do": "remove", "who": "ann"},
        {"do": "hide", "who": "ann"},
        {"do": "end_session"},
    ):
        with refused("Finish the roll"):
            game.table.act(action)


def test_corrections_in_mid_roll_leave_its_terms_standing():
    game = Game("ann", "bo")
    game.check(who="ann", belief=RIDER, modifier=2, spend=2)
    game.remove(who="bo")
    game.set_will(who="ann", will=0)
    game.edit(who="ann", name="Anna", beliefs=[{"text": "I walk"}, *BELIEFS[1:]])
    game.dice(1)
    (side,) = game.public.result.sides
    assert (side.label, side.belief, side.total, game.sheet("ann").will) == ("Anna", RIDER, 5, 0)


def test_calling_off_a_roll_gives_the_will_back():
    game = Game("ann")
    game.check(who="ann", spend=2)
    game.call_off()
    assert (game.sheet("ann").will, game.gm.throw, game.gm.roll) == (5, (), None)


def test_a_result_stays_until_the_next_and_outlasts_its_character():
    game = Game("ann", "bo")
    result = game.roll("ann", 3)
    game.remove(who="ann")
    game.check(who="bo")
    assert game.public.result == result
