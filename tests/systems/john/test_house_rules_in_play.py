"""The newer house rules, wherever the game plays or reckons by itself."""

import json
from random import Random

import pytest

from game.rules.john.view import JohnView
from game.story.pages import PLAYER, Answer
from game.systems.john.bots import Offer, Outlook, mind_of
from game.systems.john.content import john_content, seat_ready_made
from game.systems.john.guests import seat_guest
from game.systems.john.presenter.questions import will_question
from game.systems.john.simulation import Evening
from game.systems.john.tempers import tempers
from game.systems.solo import begin_at, resume, shipped_adventures
from game.table.live import LiveTable
from tests.games import write_recap
from tests.released.surface import wills
from tests.rules.john.games import do, playing
from tests.story.playthrough import stand_in
from tests.story.samples import next_question

RULES = {"three_obsessions": True, "guess_points": 2, "starting_will": 6, "unskilled_on": 4}


def test_ready_made_voices_and_bots_have_three_obsessions_of_rising_difficulty():
    table = LiveTable.new("john", seed=1, house_rules=RULES)
    seat_ready_made(table)
    seat_guest(table, "schemer")
    prices = {each.text: each.value for each in john_content().obsessions}
    held = [voice.obsessions for voice in table.view("gm").characters.values()]
    assert [[prices[text] for text in three] for three in held] == [[1, 2, 3]] * 5
    assert len({text for three in held for text in three}) == 15


def test_a_voice_is_told_the_houses_target_and_no_bot_spends_past_it():
    view = do(playing(kind=LiveTable, unskilled_on=3), "call_roll").seen_by("ann", JohnView)
    assert will_question(view, "ann").form.detail == "You need 3 without a Skill."
    outlook = Outlook(view, "ann", (Offer(serves=True, lethal=True),), 12)
    assert {mind_of(each).plan(outlook, Random(1)).spend for each in tempers()} == {2}


def test_the_odds_command_takes_another_target():
    succeeded, out = wills("odds", "john", "--needs", 4, "--spend", 1, "--json")
    assert succeeded and json.loads(out) == {"success": "2/3"}
    assert wills("odds", "john", "--needs", 7) == (False, "")


def test_the_labs_bots_complete_each_of_three_obsessions():
    evenings = [Evening(seed, RULES) for seed in range(6)]
    assert {trial.will[who][0] for e in evenings for trial in [e.run()] for who in e.bots} == {3, 6}
    voices = [voice for each in evenings for voice in each.seen().characters.values()]
    assert {each.which for v in voices for each in v.tallies if each.completions} == {1, 2, 3}


@pytest.mark.parametrize("seed", range(2))
def test_an_adventure_scores_three_obsessions_and_right_guesses(seed):
    table, rng = LiveTable.new("john", seed=seed, house_rules=RULES), Random(seed)
    begin_at(table, shipped_adventures("john")[0])
    referee, unmasked = resume(table), 0
    while (prompt := next_question(referee)).kind != "end":
        if prompt.kind == "guess":
            theirs = table.view("gm").characters[prompt.about].obsessions
            right = [at for at, each in enumerate(prompt.options) if each.text in theirs]
            unmasked += bool(right)  # a Voice that gave nothing away has only decoys
            referee.answer(Answer(next(iter(right), 0)))
        else:
            referee.answer(stand_in(prompt, rng))
    voices = table.view().characters
    assert len({text for voice in voices.values() for text in voice.obsessions}) == 12
    assert any(each.completions for voice in voices.values() for each in voice.tallies[1:])
    assert unmasked
    assert voices[PLAYER].score == sum(each.score for each in voices[PLAYER].tallies) + unmasked * 2


@pytest.mark.parametrize("suffix", ["md", "html"])
def test_a_recap_has_the_guesses_only_once_they_are_revealed(suffix):
    table = do(do(playing(kind=LiveTable), "guess", who="bo", about="ann", text="Poodles"), "end")
    assert "Poodles" not in write_recap(table, suffix, gm=False)
    do(do(table, "reveal"), "judge_guess", who="bo", about="ann")
    assert "Ann: Poodles (right)" in write_recap(table, suffix, gm=False)
