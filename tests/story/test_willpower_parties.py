"""What a party adds to Willpower: help within the GM's limit, and a grid with several heroes."""

from fractions import Fraction
from functools import partial
from random import Random

import pytest

from game.rules.vocabulary import PUBLIC, SetWill
from game.story.pages import Answer
from game.story.staging import staging
from game.systems.willpower.story.striking import Striking
from tests.story import parties
from tests.story.parties import BARN, agree, company_of, say, wills
from tests.story.playthrough import stand_in
from tests.story.samples import next_question, told

SHOUT, LIFT, DICE, ROOF = range(4)
EXIT = (0, 2)


@pytest.fixture
def set_out(tmp_path):
    return partial(parties.set_out, tmp_path, pack=BARN)


def hints(option):
    return [hint.text for hint in option.hints]


def sheets(referee):
    return referee.seen(PUBLIC).characters


def fighting(referee):
    """At the roll for turn order, with Otto in the spotlight."""
    parties.play_scene(referee, LIFT)
    agree(referee)
    return referee


def play_until(referee, stage, answer):
    while referee.at.stage != stage:
        referee.answer(answer(referee.prompt))
        referee.run()


def test_each_helper_pays_one_will_and_adds_one_to_the_modifier(set_out):
    referee = set_out(4)
    assert hints(referee.prompt.options[SHOUT]) == ["Otto +1", "Pia +1"]
    agree(referee, SHOUT)
    for who in ("p2", "p3"):
        say(referee, who, will=1)
    assert referee.asked == ["p1"]  # a third helper would pass the limit
    assert referee.prompt.options[0].stakes[0].chance == Fraction(2, 3)
    say(referee, will=2)
    (side,) = referee.seen(PUBLIC).result.sides
    assert (side.who, side.modifier, side.spend) == ("p1", 2, 2)
    assert wills(referee) == [8, 9, 9, 10]


def test_somebody_else_is_asked_when_a_helper_stays_out(set_out):
    referee = set_out(4)
    agree(referee, SHOUT)
    say(referee, "p2", will=0)
    assert referee.asked == ["p3", "p4"]


@pytest.mark.parametrize(
    ("choice", "modifier", "why"),
    [(LIFT, 2, "bonus stops at +2"), (ROOF, -2, "shaken")],
)
def test_no_help_is_shown_or_paid_for_where_it_would_add_nothing(set_out, choice, modifier, why):
    referee = set_out(3)
    assert not [text for text in hints(referee.prompt.options[choice]) if "Otto" in text]
    agree(referee, choice)
    assert referee.asked == ["p1"] and why in referee.on_offer("p2")[0].stakes[0].why
    say(referee)
    assert referee.seen(PUBLIC).result.sides[0].modifier == modifier
    assert wills(referee) == [10] * 3


def test_help_that_the_lead_has_no_room_for_comes_off_a_rival_down_to_its_limit(set_out):
    referee = set_out(4)
    assert hints(referee.prompt.options[DICE])[-2:] == ["Otto +1", "Pia +1"]
    agree(referee, DICE)
    assert referee.on_offer("p2")[0].stakes[1].why == "Takes 1 off Rat"
    for who in ("p2", "p3"):
        say(referee, who, will=1)
    assert referee.on_offer("p4")[0].stakes[0].why == "Help can do no more to either side"
    assert referee.prompt.options[0].stakes[0].why == "d6 +1 against d6 −2"
    say(referee)
    assert [side.modifier for side in referee.seen(PUBLIC).result.sides] == [1, -2]
    assert wills(referee) == [10, 9, 9, 10] and "− 2 hindered" in " ".join(told(referee))


@pytest.mark.parametrize(("people", "theirs"), [(1, "d6 +1"), (2, "d6 +1"), (3, "d6 +2")])
def test_an_edge_that_the_lead_has_no_room_for_comes_off_a_rival(set_out, people, theirs):
    pack = BARN.replace('contest = "rat"', 'contest = "rat"\nedges = [{ by = 1, why = "Loaded" }]')
    pack = pack.replace("taunts =", 'beliefs = [{ text = "Mine", tags = ["gamble"] }]\ntaunts =')
    referee = set_out(people, pack=pack)
    assert "Loaded +1" in hints(referee.prompt.options[DICE])
    if people > 1:
        agree(referee, DICE)
        for who in referee.people[1:]:
            say(referee, who, will=0)
    assert referee.prompt.options[DICE * (people == 1)].stakes[0].why == f"d6 +1 against {theirs}"


def test_help_is_credited_apart_from_an_edge(set_out):
    pack = BARN.replace('text = "Shout"', 'text = "Shout"\nedges = [{ by = 1, why = "Echo" }]')
    referee = set_out(2, pack=pack)
    agree(referee, SHOUT)
    say(referee, "p2", will=1)
    say(referee)
    assert "+ 1 situation + 1 help" in " ".join(told(referee))


def test_a_roll_that_is_hopeless_for_free_shows_what_will_would_buy(set_out):
    options = set_out(2).prompt.options
    assert [option.usual_will for option in options] == [0, 0, 0, 2]
    assert options[ROOF].stakes[2].chance == Fraction(1, 3)


def test_a_hero_with_no_will_cannot_help(set_out):
    referee = set_out(2)
    referee.table.act_with_memo(SetWill("p2", 0), referee.table.memo | {"gained": {}}, "gm")
    assert referee.prompt.options[SHOUT].help == 0


@pytest.mark.parametrize("people", [1, 4])
def test_a_rival_has_one_more_will_for_each_further_hero(set_out, people):
    assert sheets(set_out(people))["npc-rat"].will == 2 + people


def test_a_challenge_shakes_only_the_belief_of_whoever_rolled(set_out):
    referee = set_out(2)
    agree(referee, ROOF)
    say(referee)
    assert next_question(referee).options[0].text == "Believe instead: I bounce"
    assert referee.asked == ["p1"]
    say(referee)
    assert sheets(referee)["p1"].beliefs[2].text == "I bounce"
    assert "Ines now believes: I bounce" in told(referee)
    assert sheets(referee)["p2"].beliefs[1].text == "I never fall"


def test_everybody_levels_up_with_a_belief_of_their_own_choosing(set_out):
    referee = fighting(set_out(2))
    play_until(referee, "level_up", partial(stand_in, rng=Random(1)))
    say(referee, "p2", option=1)
    say(referee, "p1", option=0)
    assert [sheets(referee)[who].beliefs[3].text for who in referee.people] == [
        "Hay heals",
        "Rats talk",
    ]
    assert wills(referee) == [11, 11]


@pytest.mark.parametrize("people", [1, 2, 4])
def test_each_hero_has_a_square_and_brings_a_foe(set_out, people):
    referee = fighting(set_out(people))
    squares = {sheet.square for sheet in sheets(referee).values()}
    assert len(referee.at.foes) == people and len(squares - {None, EXIT}) == 2 * people
    assert referee.asked == referee.people


def test_a_fight_shows_what_it_is_worth_to_everybody(set_out):
    referee = set_out(3)
    parties.play_scene(referee, LIFT)
    assert hints(referee.prompt.options[0]) == ["A fight on the grid", "Otto +2"]


def test_the_spotlight_shows_whose_spend_on_turn_order_is_next(set_out):
    referee, lit = fighting(set_out(3)), []
    while referee.at.stage == "order":
        lit.append(referee.at.spotlight)
        say(referee)
    assert lit == referee.people


def test_the_fight_goes_on_until_the_last_hero_has_got_away(set_out):
    referee, tags = fighting(set_out(2)), set()

    def flee(prompt):
        tags.update(member.doing for member in staging(referee).party)
        if prompt.kind == "move":
            return Answer(square=EXIT if EXIT in prompt.squares else prompt.ways[-1].square)
        return Answer(aside=bool(prompt.aside))

    play_until(referee, "read", flee)
    assert referee.at.outcome == "escape" and "Gone." in told(referee)
    assert {"Moves", "Got away"} <= tags and referee.at.spotlight == "p2"


def test_a_friend_beside_the_same_foe_adds_one_unless_the_limit_is_reached(set_out):
    flanked = {}
    for seed in range(4):
        referee, rng = fighting(set_out(3, seed)), Random(seed)

        def note(prompt, referee=referee, rng=rng):
            for option in prompt.options:
                if "Flanking +1" in hints(option) and "Outnumbered −1" not in hints(option):
                    flanked[referee.asked[0]] = option.stakes[0].why
            return stand_in(prompt, rng)

        play_until(referee, "read", note)
    assert set(flanked.values()) == {"d6 +1 against a plain d6"}
    assert "p2" not in flanked  # his belief already gives +2


def test_a_fight_names_whom_it_asks_and_shows_tags_that_cancel_out(set_out, monkeypatch):
    beside = Striking._beside
    monkeypatch.setattr(Striking, "_beside", lambda self, who: beside(self, who) * 2)
    questions, tags = set(), []
    for seed in range(4):
        referee, rng = fighting(set_out(3, seed)), Random(seed)

        def note(prompt, rng=rng):
            questions.add(prompt.question)
            tags.extend(map(hints, prompt.options))
            return stand_in(prompt, rng)

        play_until(referee, "read", note)
    assert {"Otto moves", "Otto attacks", "Otto is attacked"} <= questions
    assert ["Outnumbered −1", "Flanking +1"] in tags


def test_a_latecomer_takes_the_field_and_somebody_who_leaves_is_taken_off(set_out):
    referee = fighting(set_out(2))
    play_until(referee, "move", lambda prompt: Answer())
    (gone,) = referee.asked
    late = company_of(referee).join("Zed")
    referee.run()
    say(referee, late)
    company_of(referee).leave(gone)
    referee.run()
    order = referee.seen(PUBLIC).fight.order
    assert sheets(referee)[late].square and not sheets(referee)[gone].square
    assert order[-1] == late and gone not in order
