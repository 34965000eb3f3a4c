from fractions import Fraction

import pytest
from msgspec.structs import replace

from game import IllegalAction
from game.story.pages import PLAYER, Answer
from game.systems.solo import shipped_adventures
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


def next_to_hero(referee):
    taken = [sheet.square for sheet in referee.seen().characters.values()]
    return next(square for square in [(1, 2), (0, 2), (1, 1)] if square not in taken)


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


@pytest.mark.parametrize(
    ("tag", "by", "said", "logged"),
    [
        ("sword", 0, "4 + 2 for the belief = 6", "4 + 2 bonus = 6"),
        ("sword", -1, "4 + 2 belief − 1 situation = 5", "4 + 1 bonus = 5"),
        ("sword", -2, "4 + 2 belief − 2 situation = 4", "a plain 4"),
        ("sneak", 0, "4 − 1 against a belief = 3", "4 − 1 penalty = 3"),
        ("sneak", 2, "4 − 1 against a belief + 2 situation = 5", "4 + 1 bonus = 5"),
    ],
)
def test_a_result_is_added_up_as_its_tags_were(tmp_path, tag, by, said, logged):
    edge = f'tags = ["{tag}"]\nedges = [{{ by = {by}, why = "Wind" }}]\nepic'
    referee = begin(loaded(tmp_path, TOWER.replace('tags = ["sneak"]\nepic', edge)), 1)
    referee.table.set_dice_mode("typed")
    pick(referee, "Creep")
    throw(referee, 4)
    assert said in [beat.text for beat in referee.page.beats]
    story = [line.text for moment in referee.table.story(PLAYER) for line in moment.lines]
    assert any(line.endswith(logged) for line in story)


def test_a_fights_result_says_outnumbered_as_its_tag_did(referee):
    start_the_fight(referee, 1, 2, 6)
    referee.table.act({"do": "place", "who": "foe1", "square": next_to_hero(referee)})
    pick(referee, "Fend off")
    referee.table.act({"do": "faces", "faces": (5, 1)})
    while not (sums := [beat.text for beat in referee.page.beats if beat.kind == "why"]):
        referee.step()
    assert sums[0].startswith("5 + 2 belief − 1 outnumbered = 6")


def test_a_check_warns_of_the_wounds_in_its_finer_outcomes(referee):
    tags = [tag.text for tag in next_question(referee).options[1].tags]
    assert tags[-1] == "Wound: heavy on ≤2"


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


def test_a_belief_from_a_level_up_is_the_one_shown_among_equals():
    (adventure,) = (each for each in shipped_adventures("willpower") if "hut" in each.scenes)
    hut = replace(adventure.scenes["hut"], goto="door")
    call = replace(adventure.hero.beliefs[1], tags=("trust",), against=())
    hero = replace(adventure.hero, beliefs=(call, *adventure.hero.beliefs[::2]))
    scenes = adventure.scenes | {"hut": hut}
    referee = begin(replace(adventure, start="hut", scenes=scenes, hero=hero), 1)
    pick(referee, "route book")
    pick(referee, "Every name")
    assert next_question(referee).options[0].hints[0].text == "Every name on my route matters +2"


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
