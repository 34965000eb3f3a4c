"""John's referee with several people, and what is new for one."""

from itertools import permutations
from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.rules.errors import IllegalAction
from game.story.company import Company
from game.story.pages import PLAYER, Answer
from game.story.party import USUAL_NAMES, Party
from game.systems.john.bots import Offer, mind_of
from game.systems.john.story.guessing import Guessing
from game.systems.john.story.playtest import AsABot, play_day
from game.systems.john.story.voices import Voices
from game.systems.solo import hosting_for, part_for, resume, shipped_adventures
from game.table.live import LiveTable
from tests.story.playthrough import begin, stand_in
from tests.story.samples import next_question, play_on, told
from tests.systems.john.story.test_referee import kind_wanted_by
from tests.systems.john.test_bots import outlook

DAY = shipped_adventures("john")[0]
LAST_PIECE = "Eat the last piece while Minnesotans watch"


def party_of(people, seed=1, bots=None, path=None):
    referee = begin(DAY, seed, path, bots, Party(USUAL_NAMES[:people]))
    for _ in range(people):
        next_question(referee)
        referee.answer(Answer())
    next_question(referee)
    return referee


def company(referee):
    return Company(referee, hosting_for("john"))


def with_control(referee, winner):
    referee.table.act({"do": "set_will", "who": winner, "will": 30})
    for who in referee.asked:
        referee.answer(Answer(will=20 * (who == winner)), who)
    next_question(referee)
    return referee


def about_to_roll_unskilled(people=3, bots=0):
    referee = with_control(party_of(people, bots=bots), "p1")
    rolled = (at for at, each in enumerate(referee.choices) if each.is_rolled)
    voices = Voices(referee)
    referee.answer(
        Answer(next(at for at in rolled if not voices.fitting_skill("p1", referee.choices[at])))
    )
    next_question(referee)
    return referee


def pleading(people=3, bots=0):
    referee = about_to_roll_unskilled(people, bots)
    referee.answer(Answer(aside=True))
    next_question(referee)
    referee.answer(Answer())
    next_question(referee)
    return referee


@pytest.mark.parametrize(("people", "voices"), [(1, 4), (2, 4), (4, 4), (8, 8)])
def test_bots_fill_the_seats_and_any_party_reaches_an_ending(people, voices):
    referee = party_of(people, seed=people)
    play_on(referee, Random(people))
    sheets = referee.seen("public").characters.values()
    assert referee.ending and len({voice.obsession for voice in sheets}) == len(sheets) == voices


def test_bids_come_in_any_order_and_nobody_answers_for_another():
    referee = party_of(3)
    referee.answer(Answer(will=4), "p3")
    assert referee.asked == ["p1", "p2"]
    with pytest.raises(IllegalAction, match="not waiting"):
        referee.answer(Answer(will=5), "p3")
    referee = with_control(referee, "p2")
    assert referee.asked == ["p2"] and referee.prompt_for("p1") is None
    assert "for 20 will" in repr(referee.page_for("p2"))
    assert "for 20 will" not in repr((referee.page_for("p1"), referee.page_for("public")))


@pytest.mark.parametrize(("votes", "fits"), [((0, 0), True), ((0, 1), True), ((1, 1), False)])
def test_the_others_vote_on_a_skill_and_half_are_enough(votes, fits):
    referee = pleading()
    assert referee.asked == ["p2", "p3"] and referee.seen("p2").characters["p1"].skills
    for vote in votes:
        referee.answer(Answer(vote))
    assert not next_question(referee).aside
    referee.answer(Answer())
    referee.run()
    assert referee.seen("public").result.skilled is fits


def test_a_bot_holds_a_vote_against_it_and_a_lost_bid_against_the_winner():
    referee, rng = party_of(1, bots=4), Random(1)
    assert "p1" in with_control(referee, "p1").at.grudges.values()
    while next_question(referee).kind != "vote":
        referee.answer(stand_in(referee.prompt, rng))
    pleader = referee.at.pleas[-1].who
    referee.set(grudges={})
    referee.answer(Answer(1))
    assert referee.at.grudges == {pleader: "p1"}
    assert referee.page.beats[-1].kind == "speech" and referee.page.beats[-1].who == pleader


def test_bots_vote_by_temper_and_by_grudge():
    def ayes(temper, has_grudge=False):
        return sum(mind_of(temper).allows(Random(n), has_grudge=has_grudge) for n in range(200))

    assert ayes("worrier") > ayes("schemer") > ayes("miser") > ayes("worrier", has_grudge=True)


def test_bots_bid_more_keenly_as_the_difficulty_rises():
    seen = outlook(Offer(skilled=True, serves=True))
    easy, normal, hard = (
        sum(mind_of("schemer", level).bid(seen, Random(n)) for n in range(200))
        for level in ("easy", "normal", "hard")
    )
    assert easy < normal < hard


def test_a_voice_that_has_not_failed_picks_the_next_place():
    referee = about_to_roll_unskilled()
    referee.answer(Answer(will=5))
    prompt = next_question(referee)
    assert referee.asked == ["p1"] and len(prompt.options) == 3
    assert not any(option.is_gold for option in prompt.public.options)
    referee.answer(Answer(2))
    assert referee.page.title == prompt.options[2].text


def test_the_suspects_are_the_same_whoever_holds_what_and_a_right_guess_scores_one():
    referee, rng = party_of(3, bots=0), Random(2)
    guessing = Guessing(referee, Voices(referee))
    truth = kind_wanted_by(referee, "p2")
    while truth not in guessing.suspects("p2"):
        play_on(referee, rng, decisions=1)
    suspects = guessing.suspects("p2")
    sheets = referee.at.sheets
    referee.set(sheets={**sheets, "p2": sheets["p3"], "p3": sheets["p2"]})
    assert guessing.suspects("p2") == suspects
    referee.set(sheets=sheets)
    referee.answer_on_the_side("p1", "Guess Bo", Answer(sorted(suspects).index(truth)))
    while referee.at.stage != "last_call":
        play_on(referee, rng, decisions=1)
    referee.answer(Answer(aside=True), "p1")
    play_on(referee, rng)
    ann = referee.seen("public").characters["p1"]
    assert ann.score == ann.completions * ann.value + 1


def test_a_latecomer_joins_the_bid_and_a_leaver_is_not_waited_for():
    referee = party_of(2)
    assert company(referee).join(" Zed ") == "p3"
    next_question(referee)
    assert referee.asked == ["p1", "p2", "p3"] and referee.seen("public").cast["p3"].name == "Zed"
    referee.answer(Answer(), "p1")
    referee.answer(Answer(will=7), "p3")
    company(referee).leave("p2")
    next_question(referee)
    assert referee.asked == ["p3"] and "Zed wins the bid. Nobody else pays" in told(referee)
    company(referee).leave("p3")
    assert next_question(referee).kind == "bid" and referee.asked == ["p1"]
    with pytest.raises(IllegalAction, match="Somebody has to stay"):
        company(referee).leave("p1")


def test_a_ninth_person_and_a_blank_name_are_refused_and_change_nothing():
    referee = party_of(8)
    before = referee.at
    for name, cause in (("Ida", "room for 8"), ("  ", "cannot be blank")):
        with pytest.raises(IllegalAction, match=cause):
            company(referee).join(name)
    assert referee.at == before


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.sweep) for n in range(1, 12))]
)
def test_coming_going_and_undoing_at_any_moment_leave_a_game_that_ends_and_reopens(seed, tmp_path):
    referee, rng = (
        begin(DAY, seed, tmp_path / "day.wills", seed % 3, Party(("A", "B", "C"))),
        Random(seed),
    )
    while referee.run() or referee.prompt.kind != "end":
        people, away, die = referee.people, referee.at.away, rng.random()
        is_open = referee.seen("public").phase not in ("over", "revealed")
        if die < 0.08 and len(people) > 1 and is_open:
            company(referee).leave(rng.choice(people))
        elif die < 0.16 and away and is_open:
            company(referee).come_back(rng.choice(away))
        elif die < 0.18 and len(referee.names) < 6 and is_open:
            company(referee).join("Late")
        elif die < 0.22 and referee.can_undo:
            referee.undo()
        else:
            who = rng.choice(referee.asked)
            referee.answer(stand_in(referee.prompt_for(who), rng), who)
    reopened = resume(LiveTable.copy_of(referee.table.path)).at
    assert set(reopened.facts) == set(referee.at.facts)
    assert replace(reopened, facts=referee.at.facts) == referee.at


def test_a_small_pack_seats_eight():
    referee = begin(replace(DAY, obsessions=DAY.obsessions[:5]), 1, party=Party(USUAL_NAMES))
    play_on(referee, Random(1))
    assert referee.ending and len(referee.seen("public").cast) == 8


@pytest.mark.sweep
def test_a_cheaper_obsession_is_given_more_chances():
    completions = {price: [] for price in (1, 2, 3)}
    for seed in range(40):
        play_day(referee := begin(DAY, seed), AsABot(mind_of("schemer", "normal")))
        for voice in referee.seen(PLAYER).characters.values():
            completions[voice.value].append(voice.completions)
    assert fmean(completions[1]) > fmean(completions[2]) > fmean(completions[3]) > 0


@pytest.mark.sweep
def test_a_playtest_repeats_itself_and_names_its_strategies_and_prices():
    first, second = (part_for("john").playtest(DAY, range(2), "normal") for _ in range(2))
    assert first == second and set(first["strategies"]) == {"threshold", "careful"}
    assert set(first["by_price"]) == {"1", "2", "3"}


def test_no_suspect_is_a_narrower_form_of_another_and_the_kind_is_enough():
    referee, texts = party_of(3), [each.text for each in DAY.obsessions]
    play_on(referee, Random(1), decisions=30)
    guessing, dealer = Guessing(referee, Voices(referee)), Voices(referee).dealer
    lists = [list(map(texts.index, guessing.suspects(who))) for who in referee.at.sheets]
    assert max(map(len, lists)) == 4
    assert not any(dealer.covers(a, b) for each in lists for a, b in permutations(each, 2))
    eat, last_piece = texts.index("Eat something, anything, right now"), texts.index(LAST_PIECE)
    assert dealer.covers(eat, last_piece) and not dealer.covers(last_piece, eat)


@pytest.mark.sweep
def test_every_bid_has_its_true_reason_and_every_note_is_about_its_own_page():
    reasons, due_at = set(), {"bid": {"bid", "gold"}, "where": {"steer"}, "vote": {"vote"}}
    for seed in range(6):
        referee, rng, before = party_of(3, seed), Random(seed), []
        while referee.run() or (prompt := referee.prompt).kind != "end":
            stage, notes = referee.at.stage, set(referee.page.notes)
            assert notes <= due_at.get(stage, notes - set().union(*due_at.values()))
            if stage == "bid" and before:
                reasons.add(prompt.question)
                said = ("John is hurt", "John's mind wavers")
                assert prompt.question in before if prompt.question in said else True
                assert not set(said) <= set(before)
            before = told(referee) if stage == "read" else before
            referee.answer(stand_in(prompt, rng))
    assert reasons >= {"The roll failed", "John's mind wavers", "Two turns are the limit"}


def test_a_short_day_has_half_the_scenes():
    referee = begin(DAY, 1, party=Party(USUAL_NAMES[:3], has_short_day=True))
    play_on(referee, Random(1))
    assert referee.seen("public").ending == "called"
    assert len(referee.at.visited) - referee.at.detours == 8
