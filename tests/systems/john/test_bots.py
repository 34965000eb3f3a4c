from random import Random

import pytest

from game.story.pages import Answer
from game.systems.john.bots import Offer, Outlook, mind_of
from game.systems.john.story.voices import Voices
from game.systems.john.tempers import tempers
from game.systems.solo import shipped_adventures
from game.table.live import LiveTable
from tests.story.playthrough import begin
from tests.story.samples import next_question
from tests.story.trials import wins_against_random

CHANCE, NOTHING = Offer(skilled=True, serves=True), Offer()


def outlook(*offers, will=10, scenes_left=8):
    table = LiveTable.new("john", seed=1)
    sheet = {"name": "Bot", "obsession": "Sing", "value": 2, "skills": ["Humming", "Knots"]}
    table.act({"do": "add", "id": "bot", **sheet})
    table.act({"do": "set_will", "who": "bot", "will": will})
    return Outlook(table.view("bot"), "bot", offers, scenes_left)


def mean_bid(temper, seen):
    return sum(mind_of(temper).bid(seen, Random(seed)) for seed in range(50)) / 50


@pytest.mark.parametrize("temper", tempers())
def test_a_bot_bids_for_a_scene_that_offers_its_obsession(temper):
    assert mean_bid(temper, outlook(NOTHING, CHANCE)) >= mean_bid(temper, outlook(NOTHING)) + 1
    assert mind_of(temper).plan(outlook(NOTHING, CHANCE), Random(1)).option == 1


@pytest.mark.parametrize("temper", tempers())
@pytest.mark.parametrize("will", [0, 1, 2, 10])
def test_a_bot_never_offers_more_than_it_has_or_needs(temper, will):
    seen = outlook(CHANCE, will=will)
    for seed in range(20):
        assert 0 <= mind_of(temper).bid(seen, Random(seed)) <= will
        assert mind_of(temper).plan(seen, Random(seed)).spend <= min(will, 2)


@pytest.mark.parametrize("temper", tempers())
def test_no_bot_risks_johns_life_early_in_the_day(temper):
    deadly = outlook(NOTHING, Offer(skilled=True, serves=True, lethal=True), will=1, scenes_left=14)
    assert {mind_of(temper).plan(deadly, Random(seed)).option for seed in range(20)} == {0}


def test_tempers_differ():
    assert mean_bid("hothead", outlook(CHANCE)) > 2 * mean_bid("miser", outlook(CHANCE))
    deadly = outlook(NOTHING, Offer(skilled=True, serves=True, lethal=True), will=0)
    assert mind_of("hothead").plan(deadly, Random(1)).option == 1
    assert mind_of("worrier").plan(deadly, Random(1)).option == 0
    assert mind_of("worrier").plan(outlook(CHANCE), Random(1)).spend == 2
    assert mind_of("gambler").plan(outlook(CHANCE), Random(1)).spend == 0


@pytest.mark.parametrize("seed", range(12))
def test_a_bots_choice_is_unchanged_when_only_anothers_secret_changes(seed):
    def decisions(changed):
        referee = begin(shipped_adventures("john")[0], seed, bots=4)
        next_question(referee)
        referee.answer(Answer())
        next_question(referee)
        table = referee.table
        if changed:
            secrets = {"obsession": "Nap", "value": 3, "skills": ["A", "B"], "completions": 9}
            table.act({"do": "edit", "who": "bot5", **secrets})
            table.act({"do": "set_will", "who": "bot5", "will": 1})
            sheets = referee.at.sheets
            referee.set(sheets={**sheets, "bot5": sheets["bot2"]})
        referee.answer(Answer())
        while len(table.view().waiting) > 1:
            referee.step()
        bids = [table.view(who).characters[who].bid for who in ("bot2", "bot3", "bot4")]
        mind = mind_of(referee.at.tempers["bot2"])
        return bids, mind.plan(Voices(referee).outlook("bot2"), referee.chance("mind", "bot2"))

    assert decisions(changed=False) == decisions(changed=True)
    assert None not in decisions(changed=True)[0]


@pytest.mark.sweep
def test_a_thinking_bot_beats_three_that_choose_at_random():
    """The benchmarks play all 2,000 games."""
    assert wins_against_random("schemer", 160) >= 0.4
