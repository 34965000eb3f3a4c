import pytest

from game.rules.willpower.system import SYSTEM
from tests.rules.willpower.playing import BELIEFS, LUCK, OATH, RIDER, Game, refused


@pytest.mark.parametrize("count", [0, 2, 4])
def test_a_player_character_starts_with_three_beliefs_and_an_npc_with_any_number(count):
    game, beliefs = Game(), [{"text": f"Idea {number}"} for number in range(count)]
    with refused("three beliefs"):
        game.add(id="ann", name="Ann", beliefs=beliefs)
    game.npc("guard", beliefs=beliefs)
    assert (len(game.sheet("guard").beliefs), game.sheet("guard").will) == (count, 3)


@pytest.mark.parametrize(
    ("text", "why"), [(" ", "blank"), ("x" * 501, "500 letters"), (f"{OATH} ", "twice")]
)
def test_every_way_to_write_a_belief_checks_it(text, why):
    game, beliefs = Game("ann"), [{"text": text}, *BELIEFS[1:]]
    for action in (
        {"do": "add", "id": "bo", "name": "Bo", "beliefs": beliefs},
        {"do": "edit", "who": "ann", "beliefs": beliefs},
        {"do": "exchange", "who": "ann", "belief": RIDER, "text": text},
        {"do": "level_up", "who": "ann", "belief": text},
    ):
        with refused(why):
            game.table.act(action)


def test_a_belief_is_found_by_the_text_it_was_typed_with():
    game = Game()
    game.add(id="ann", name="Ann", beliefs=[{"text": "我\x00能飞"}, *BELIEFS[1:]])
    assert game.roll("ann", 3, belief="我\x00能飞").sides[0].belief == "我能飞"


def test_starting_will_is_for_characters_made_afterwards():
    game = Game("ann", starting_will=8)
    game.set_rule(key="starting_will", value=2)
    game.add(id="bo", name="Bo", beliefs=BELIEFS)
    game.end_session()
    assert (game.sheet("ann").will, game.sheet("bo").will) == (8, 2)


def test_ending_the_session_restores_will_to_the_levelled_maximum():
    game = Game("ann")
    game.roll("ann", 3, spend=2)
    game.level_up(who="ann", will=2, belief="I have seen worse")
    assert (game.sheet("ann").will, game.sheet("ann").max_will) == (5, 7)
    game.end_session()
    assert (game.sheet("ann").will, game.sheet("ann").level, game.public.session) == (7, 2, 2)
    assert game.roll("ann", 3, belief="I have seen worse", modifier=2).total == 5


def test_setting_will_raises_a_maximum_that_is_in_the_way_and_never_lowers_one():
    game = Game("ann", combat=True)
    game.set_will(who="ann", will=12)
    game.set_will(who="ann", will=1)
    game.end_session()
    assert game.sheet("ann").will == 12


def test_a_veteran_joins_another_game_as_they_left_this_one():
    game = Game("ann", combat=True, dissonance=True)
    game.roll("ann", 3, belief=RIDER, challenged=True)
    game.refuse(who="ann", belief=RIDER)
    game.level_up(who="ann", will=1, belief="I have seen worse")
    other = Game(combat=True)
    other.table.act(SYSTEM.as_newcomer("ann", game.sheet("ann")))
    assert other.sheet("ann") == game.sheet("ann")


def test_worked_example_a_challenged_belief_with_two_will_totals_six_at_most():
    game = Game("ann", dissonance=True)
    assert game.roll("ann", 6, spend=2, belief=RIDER, modifier=2, challenged=True).total == 6


def test_a_challenge_needs_the_house_rule_and_a_belief():
    with refused("Cognitive dissonance"):
        Game("ann").check(who="ann", belief=RIDER, challenged=True)
    with refused("Name the belief"):
        Game("ann", dissonance=True).check(who="ann", challenged=True)


def test_only_a_challenged_belief_can_be_refused_however_long_ago_that_was():
    game = Game("ann", dissonance=True)
    game.roll("ann", 3, belief=RIDER, challenged=True)
    assert game.roll("ann", 3, belief=RIDER, modifier=2).total == 5
    game.end_session()
    game.check(who="ann")
    with refused("not challenged"):
        game.refuse(who="ann", belief=OATH, by="ann")
    game.refuse(who="ann", belief=RIDER, by="ann")
    assert game.public.characters["ann"].beliefs[0].standing == "refused"


@pytest.mark.parametrize("belief", [RIDER, LUCK])
def test_a_refused_belief_stays_at_minus_two_until_it_is_exchanged(belief):
    game = Game("ann", "bo", dissonance=True)
    game.roll("ann", 3, belief=belief, challenged=True)
    game.offer(who="ann", belief=belief, text="I fall well")
    game.refuse(who="ann", belief=belief)
    game.roll("ann", 3, belief=belief, challenged=True)
    game.end_session()
    assert game.roll("ann", 5, belief=belief, modifier=2).total == 3
    game.contest(sides=[{"who": "ann", "belief": belief, "modifier": 1}, {"who": "bo"}])
    assert game.public.roll.sides[0].modifier == -2
    game.call_off()
    game.exchange(who="ann", belief=belief, text="I fall well")
    assert game.roll("ann", 5, belief="I fall well", modifier=2).total == 7
    assert [each.was for each in game.public.characters["ann"].beliefs if each.was] == [(belief,)]
    with refused("not on this character's sheet"):
        game.check(who="ann", belief=belief)
