"""A party's scene: the vote, the spotlight, helping, and people who come and go."""

from fractions import Fraction
from random import Random

import pytest
from msgspec.structs import replace

from game.rules.errors import IllegalAction
from game.rules.vocabulary import PUBLIC
from game.story.pages import Answer, Stake, lead_stake
from game.story.party import ALONE, USUAL_NAMES, Party
from game.story.position import Position
from game.systems.solo import resume, shipped_adventures
from game.table.live import LiveTable
from tests.story.parties import (
    BARN,
    LOCK,
    agree,
    company_of,
    gathered,
    play_scene,
    say,
    set_out,
    wills,
)
from tests.story.playthrough import begin, stand_in
from tests.story.samples import loaded, next_question, told


def test_the_spotlight_passes_in_turn_and_the_prose_follows_it(tmp_path):
    referee = set_out(tmp_path, 2)
    assert told(referee) == ["Ines finds them jammed."]
    assert referee.prompt.options[1].text == "Send Ines under"
    play_scene(referee)
    assert told(referee) == ["He looks Otto up and down."]
    play_scene(referee)
    assert referee.at.spotlight == "p1"


def test_a_waiting_note_comes_first_when_its_rule_matters_again():
    at = Position().teaching(["edge", "conflict"], is_one_a_page=True)
    at = at.teaching(["refresh"], is_one_a_page=True).teaching(["conflict"], is_one_a_page=True)
    assert at.notes == ("conflict", "refresh", "edge")
    assert replace(at, notes=()).teaching(["conflict"], is_one_a_page=True).notes == ()


@pytest.mark.parametrize(("votes", "chosen"), [((0, 1, 1), 1), ((1, 0, 2), 1), ((1, 0, 0, 1), 1)])
def test_most_votes_win_and_the_spotlight_breaks_a_tie(tmp_path, votes, chosen):
    referee = set_out(tmp_path, len(votes))
    for who, vote in reversed(list(zip(referee.people, votes, strict=True))):
        assert referee.at.stage == "vote"
        say(referee, who, option=vote)
    assert referee.at.choice == chosen and referee.asked == referee.people[1:]
    assert ("The vote is tied, so Ines decides" in told(referee)) == (votes != (0, 1, 1))


@pytest.mark.parametrize(
    ("percents", "sure", "will", "can_end", "offered"),
    [
        ((50, 100, 100), 1, 10, False, 1),
        ((81, 87, 90), 1, 12, False, 1),
        ((100, 100), 1, 12, False, 0),
        ((50, 60, 76, 90), 0, 12, False, 2),
        ((50, 60, 76, 90), 0, 3, False, 1),
        ((70, 80, 85, 91), 0, 3, True, 3),
    ],
)
def test_a_lead_is_offered_sure_successes_and_good_odds(percents, sure, will, can_end, offered):
    stakes = [Stake(Fraction(each, 100), "") for each in percents]
    assert lead_stake(stakes, sure, will, can_end=can_end) == offered


def test_a_lead_whose_ability_fits_starts_with_it_committed():
    adventure = next(each for each in shipped_adventures("ladder") if each.heroes)
    referee = begin(adventure, party=Party(USUAL_NAMES[:3]))
    while next_question(referee).kind == "cast":
        say(referee)
    agree(referee)
    say(referee, will=3)
    say(referee, will=3)
    (option,) = referee.prompt.options
    assert option.stakes[0].chance >= Fraction(1, 2) and option.usual_will == 1


def test_helpers_share_the_obstacle_and_each_pays_and_refreshes_alone(tmp_path):
    referee = set_out(tmp_path, 4)
    agree(referee)
    for who, will in (("p2", 3), ("p3", 1), ("p4", 0)):
        say(referee, who, will=will)
    assert wills(referee) == [12] * 4
    say(referee, will=12)
    result = referee.seen(PUBLIC).result
    assert result.winners == ("p1", "p2", "p3") and result.needed > 3
    assert wills(referee) == [3, 9, 12, 12]  # Ines and Pia had a passion in it


def test_the_odds_shown_count_the_help(tmp_path):
    referee = set_out(tmp_path, 2)
    agree(referee)
    lead_will, helpers_odds = referee.at.pledges["p1"], referee.prompt.options[0].stakes
    assert helpers_odds[0].chance < helpers_odds[3].chance
    say(referee, will=3)
    assert referee.prompt.options[0].stakes[lead_will].chance == helpers_odds[3].chance


def test_one_answer_for_a_keyboard_is_one_step_to_undo_and_nobody_there_is_waited_for(tmp_path):
    referee = set_out(tmp_path)
    referee.is_at_keyboard = lambda who: who != "p3"
    agree(referee)
    assert referee.asked == ["p3"]
    referee.undo()
    assert referee.at.stage == "vote" and referee.asked == referee.people


def test_a_resource_is_the_partys_whoever_came_and_whoever_has_left(tmp_path):
    referee = set_out(tmp_path, 2)
    company_of(referee).leave("p1")
    referee.run()
    say(referee, option=2)
    assert "Lost: Lantern" in told(referee) and "has Lantern" not in referee.facts


def test_a_latecomer_picks_a_free_hero_and_the_rival_grows_to_match(tmp_path):
    referee = set_out(tmp_path, 2)
    play_scene(referee)
    before, prose = referee.seen(PUBLIC).cast["npc-toll"].will, told(referee)[0]
    who = company_of(referee).join("Zed")
    assert [each.text for each in next_question(referee).options] == ["Pia", "Rafe"]
    say(referee, who, option=1)
    assert referee.seen(PUBLIC).cast[who].name == "Rafe" and told(referee)[0] == prose
    assert referee.asked == ["p1", "p2", who]
    assert referee.seen(PUBLIC).cast["npc-toll"].will > before


def test_a_lead_who_leaves_hands_the_roll_on(tmp_path):
    referee = set_out(tmp_path)
    agree(referee)
    company_of(referee).leave("p1")
    referee.run()
    say(referee, "p3", will=1)
    say(referee, "p2", will=1)
    assert [part.who for part in referee.seen(PUBLIC).result.parts] == ["p2", "p3"]


def test_there_is_room_for_four_and_a_pack_for_one_hero_is_not_hosted(tmp_path):
    with pytest.raises(IllegalAction, match="room for 4"):
        company_of(set_out(tmp_path, 4)).join("Eve")
    alone = next(each for each in shipped_adventures("ladder") if each.hero)
    with pytest.raises(IllegalAction, match="for one hero"):
        begin(alone, party=Party(("Ann",)))


def test_what_the_rival_will_commit_shows_nowhere_and_owes_nothing_to_the_help(tmp_path):
    seen, replies = set(), {}
    for seed, will in [(seed, will) for seed in range(6) for will in (0, 3)]:
        referee = set_out(tmp_path, 2, seed)
        agree(referee, 2)
        next_question(referee)
        agree(referee)
        say(referee, will=will)
        seen.add((will, referee.prompt, referee.page, repr(referee.seen("p2"))))
        say(referee)
        replies.setdefault(seed, set()).add(referee.seen(PUBLIC).result.sides[1][0].effort)
    assert len(seen) == 2 and all(len(each) == 1 for each in replies.values())
    assert len(set().union(*replies.values())) > 1


@pytest.mark.parametrize(
    ("pack", "own_stages"),
    [(LOCK, set()), (BARN, {"order", "move", "strike", "level_up"})],
    ids=("ladder", "willpower"),
)
def test_every_stage_reopens_as_it_was_left(tmp_path, pack, own_stages):
    path, rng, stages = tmp_path / "lock.wills", Random(1), set()
    referee = gathered(tmp_path, path=path, pack=pack)
    while referee.prompt.kind != "end":
        again = resume(LiveTable.copy_of(path))
        assert (again.page, again.prompt) == (referee.page, referee.prompt)
        assert (again.asked, set(again.facts)) == (referee.asked, set(referee.facts))
        stages.add(referee.at.stage)
        referee.answer(stand_in(referee.prompt, rng))
        referee.run()
    referee.table.close()
    assert stages == {"cast", "vote", "help", "lead", "read"} | own_stages


@pytest.mark.parametrize("party", [ALONE, *(Party(USUAL_NAMES[:count]) for count in (1, 2, 4))])
@pytest.mark.parametrize("pack", [LOCK, BARN], ids=("ladder", "willpower"))
def test_whoever_comes_goes_or_undoes_the_story_can_be_finished(tmp_path, party, pack):
    adventure = loaded(tmp_path, pack)
    for seed in range(6):
        referee, rng = begin(adventure, seed, party=party), Random(seed)
        company = company_of(referee)
        while next_question(referee).kind != "end":
            luck = rng.random() if party.is_hosted else 1
            if luck < 0.08 and len(referee.people) < 4:
                away = referee.at.away
                company.come_back(away[0]) if away and luck < 0.04 else company.join("Zed")
            elif luck < 0.16 and len(referee.people) > 1:
                company.leave(rng.choice(referee.people))
            elif luck < 0.22 and referee.can_undo:
                referee.undo()
            else:
                who = rng.choice(referee.asked)
                referee.answer(stand_in(referee.prompt_for(who), rng), who)
        assert "{" not in "".join([*told(referee), *referee.table.log(PUBLIC)])


def test_a_helper_may_think_again_until_the_roll(tmp_path):
    referee = set_out(tmp_path, 2)
    agree(referee)
    say(referee, will=0)
    referee.answer_on_the_side("p2", "Change my help", Answer(will=3))
    say(referee, will=0)
    assert wills(referee)[1] == 9
