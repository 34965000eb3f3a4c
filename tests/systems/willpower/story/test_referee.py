from fractions import Fraction

import pytest

from game import IllegalAction
from game.story.pages import PLAYER, Answer
from tests.story.playthrough import begin, play_through
from tests.story.samples import TOWER, loaded, next_question, pick, told


@pytest.fixture
def referee(tmp_path):
    referee = begin(loaded(tmp_path, TOWER), 1)
    referee.table.set_dice_mode("typed")
    return referee


def throw(referee, *faces):
    referee.table.act({"do": "faces", "faces": faces})
    referee.run()


def hero(referee):
    return referee.seen().characters[PLAYER]


def reach_the_gate(referee, answer="Hold fast"):
    pick(referee, "Fly over")
    throw(referee, 3)
    pick(referee, answer)


def reach_the_stair(referee, answer):
    reach_the_gate(referee, answer)
    pick(referee, "Dice for it")
    throw(referee, 6, 1)


def start_the_fight(referee, *order_dice):
    reach_the_gate(referee)
    pick(referee, "Draw")
    pick(referee, "turn order")
    throw(referee, *order_dice)


@pytest.mark.parametrize(
    ("face", "will", "prose"),
    [(3, 0, "Two."), (4, 0, "Three."), (5, 0, "Four."), (6, 0, "Five."), (6, 2, "Seven.")],
)
def test_each_total_has_its_own_prose(referee, face, will, prose):
    pick(referee, "Creep", will)  # at −1, against a belief
    throw(referee, face)
    assert prose in told(referee)


def test_a_finer_outcome_keeps_the_plain_ones_effects_and_adds_its_own(referee):
    pick(referee, "Creep")
    throw(referee, 1)
    assert "wet" in referee.facts
    assert hero(referee).will == 7


def test_a_challenged_belief_rolls_at_minus_two(referee):
    assert next_question(referee).options[0].stakes[2].chance == Fraction(1, 3)


@pytest.mark.parametrize(
    ("answer", "belief", "chance"),
    [("Hold fast", "I can fly", 0), ("Believe instead", "I can swim", Fraction(2, 3))],
)
def test_the_answer_to_a_challenge_changes_later_rolls(referee, answer, belief, chance):
    reach_the_stair(referee, answer)
    assert hero(referee).beliefs[0].text == belief
    assert next_question(referee).options[0].stakes[0].chance == chance


def test_a_level_up_restores_and_raises_will_and_adds_a_belief(referee):
    reach_the_stair(referee, "Hold fast")
    referee.table.act({"do": "set_will", "who": PLAYER, "will": 1})
    pick(referee, "Sit and think")
    pick(referee, "Stairs end")
    sheet = hero(referee)
    assert (sheet.level, sheet.will, sheet.beliefs[-1].text) == (2, 12, "Stairs end")


def test_foes_walk_round_walls_and_attack(referee):
    start_the_fight(referee, 1, 2, 6)
    assert referee.prompt.options[0].text == "Fend off Guard 2"
    stands = referee.seen().characters["foe2"].square
    assert stands in [(1, 2), (0, 2), (1, 1)]
    pick(referee, "Fend off")
    throw(referee, 1, 5)  # 1 + 2 for the belief, against 5
    assert hero(referee).will == 8


def test_a_move_must_be_in_reach_and_an_exit_ends_the_fight(referee):
    start_the_fight(referee, 6, 2, 1)
    with pytest.raises(IllegalAction, match="out of reach"):
        referee.answer(Answer(square=(2, 0)))
    referee.answer(Answer(square=(6, 2)))  # six squares, for a belief that fits
    referee.run()
    assert "You run." in told(referee)
    assert list(referee.seen().characters) == [PLAYER]


def test_losing_the_fight_leads_to_its_own_ending(referee):
    start_the_fight(referee, 1, 2, 6)
    referee.table.act({"do": "set_will", "who": PLAYER, "will": 1})
    pick(referee, "Fend off")
    throw(referee, 1, 6)
    assert next_question(referee).kind == "end"
    assert referee.ending.title == "The cell"


def test_every_run_of_the_sample_ends(tmp_path):
    adventure = loaded(tmp_path, TOWER)
    assert {play_through(adventure, seed).ending for seed in range(80)} == {"top", "cell"}
