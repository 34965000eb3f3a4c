"""Each game run from the GM's phone, over a real socket."""

from random import Random

import pytest

from game.phones.questions import TOO_LATE
from game.presentation.forms import DOES_NOT_FIT
from tests.games import SYSTEM_KEYS
from tests.phones.tables import NPC_SECRETS, table_of

RIDER = "I am the finest rider in the realm"


@pytest.fixture(autouse=True)
def quicker_than_a_thumb(monkeypatch):
    monkeypatch.setattr("game.phones.guards.MESSAGE_BURST", 10**6)


def sheet(room, who):
    return room.table.view("gm").characters[who]


def give_control(gm, who):
    return gm.tap("Wake John").tap("Wins the bid", who, amount=1)


def told(gm):
    return gm.said("told")[-1]["text"]


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_will_is_set_and_undone_and_the_gm_is_told_what_went(open_room, system):
    room = open_room(system)
    gm, had = room.pair(), sheet(room, "bo").will
    gm.tap("Will", "bo", will=2)
    assert sheet(room, "bo").will == 2
    assert told(gm.tap("Undo")).startswith("Undone: ") and sheet(room, "bo").will == had
    assert told(gm.tap("Redo")) == "Redone." and sheet(room, "bo").will == 2


def test_an_undo_never_takes_a_step_that_the_gm_had_not_seen(room):
    gm, ann = room.pair().tap("Wake John"), room.seat("ann")
    undo = gm.catch_up().button("Undo")
    ann.answer(ann.question, amount=3)
    gm.answer(undo)
    assert gm.refusals == [TOO_LATE] and sheet(room, "ann").bid == 3


def test_after_a_dropped_line_the_page_can_tell_that_its_tap_was_taken(room):
    gm = room.pair().tap("Wake John")
    completion = gm.button("Completed", "bo")
    gm.answer(completion)
    gm.hang_up()
    room.until(lambda: not room.phones._phone_on)
    again = room.arrive(gm.token)
    assert again.screen["answered"] == completion["id"]
    again.answer(completion)
    assert again.refusals == [TOO_LATE] and sheet(room, "bo").score == 2


def test_john_is_played_from_waking_to_the_reveal(room):
    gm, table = give_control(room.pair(), "ann"), room.table
    assert table.latest_note("title") and table.view().controller == "ann"
    assert gm.weigh(gm.button("Roll unskilled"), amount=2)["chances"][0]["percent"] == "50%"
    gm.tap("Roll with a Skill", amount=2)
    assert table.view().result.success and sheet(room, "ann").will == 7
    assert told(gm.tap("Completed", "bo")).startswith("Bo scores 2 points")
    gm.tap("Completed", "ann", other=True)
    assert table.view().phase == "playing" and sheet(room, "ann").score == 2
    for cause in (("Completed", "ann"), ("Hurt",), ("Call a bid",)):
        gm.tap(*cause)
        assert table.view().phase == "bidding"
        gm.tap("Wins the bid", "ann")
    table.act({"do": "set_rule", "key": "sleep_on", "value": 1})
    give_control(gm.tap("Sleep?"), "ann").tap("John dies").tap("Reveal the Obsessions")
    assert table.view().winners == ("bo",) and not gm.refusals


def test_a_voice_with_a_phone_is_asked_for_its_own_spend(room):
    ann, gm = room.seat("ann"), give_control(room.pair(), "ann").tap("Roll with a Skill")
    assert room.table.view().roll.skilled and ann.question["form"]["button"] == "Roll"
    gm.tap("Spend for them", amount=2)
    assert room.table.view().result.success


def test_each_of_three_obsessions_has_its_own_button(room):
    room.table.act({"do": "set_rule", "key": "three_obsessions", "value": True})
    three = {"obsessions": ["Hum", "Juggle", "Fly"], "skills": ["a", "b"]}
    room.table.act({"do": "add", "id": "eve", "name": "Eve", **three})
    gm = room.pair().tap("Wake John").tap("Completed", "eve Worth 3")
    assert [each.completions for each in sheet(room, "eve").tallies] == [0, 0, 1]
    assert "Fly" in told(gm)


def test_free_scoring_starts_at_the_price_and_takes_another(open_room):
    room = open_room(table_of("john", house_rules={"free_scoring": True}))
    room.pair().tap("Wake John").tap("Completed", "bo").tap("Completed", "bo", points=7)
    assert sheet(room, "bo").score == 9


def test_claims_are_settled_one_by_one_and_hold_back_the_reveal(room):
    bo, gm = room.seat("bo"), give_control(room.pair(), "ann")
    for _ in range(2):
        bo.answer(bo.catch_up().offer("hand"), note="The trolley")
    assert len(gm.tap("End the game").screen["panels"]) == 2 and not gm.offer("main")
    gm.tap("Agree").tap("Not this time")
    assert sheet(room, "bo").score == 2 and gm.offer("main") and not gm.screen["panels"]
    assert [each["tone"] for each in bo.catch_up().screen["verdicts"]] == ["quiet", "good"]


def test_a_newcomers_sheet_is_read_and_let_in_from_the_gms_phone(room):
    gm, eve = room.pair(), room.arrive()
    eve.answer(eve.offer("hand"), name="Eve", obsession="Own a canoe", value=1, skills="a, b")
    (panel,) = gm.catch_up().screen["panels"]
    assert eve.screen["code"] in panel["kicker"] and "Own a canoe" in str(panel["parts"])
    gm.tap("Let in")
    assert eve.catch_up().screen["me"]["label"] == "Eve"


def test_real_dice_are_typed_or_thrown_and_a_bad_face_is_named(open_room):
    room = open_room(table_of("john", dice="typed"))
    gm = give_control(room.pair(), "ann").tap("Roll unskilled")
    for faces in ("six", "7", "1 2", "6"):
        gm.tap("Enter the dice", faces=faces)
    assert [why.split()[1] for why in gm.refusals] == ["each", "d6", "throw"]
    assert room.table.view().result.faces == (6,)
    gm.tap("Sleep?").tap("Enter the dice", other=True)
    assert room.table.view().result.kind == "lull"


def test_an_npcs_odds_are_blind_to_a_sealed_commitment_and_the_sides_are_remembered(open_room):
    room = open_room("ladder")
    gm = room.pair().tap("Conflict", ours=["ann"], theirs=["spy"])
    assert all(secret in gm.heard[-1] for secret in NPC_SECRETS)
    spys = {"approach": ["violence"], "abilities": [NPC_SECRETS[0]], "passions": [], "dice": 1}
    blind = gm.weigh(gm.button("Commit for Spy"), **spys)
    gm.tap("Commit for them", "ann", approach=["persuasion"], dice=4)
    assert gm.weigh(gm.button("Commit for Spy"), **spys) == blind
    gm.tap("Commit for Spy", **spys).tap("Conflict")
    assert room.table.view().challenge.sides == (("ann",), ("spy",))
    gm.tap("Call it off").tap("Rest")
    assert sheet(room, "ann").will == sheet(room, "ann").max_will and not gm.refusals


def test_npcs_commit_on_one_form_and_a_claim_is_disallowed_before_the_throw(open_room):
    room = open_room("ladder")
    room.table.act({"do": "add", "id": "dog", "name": "Dog", "npc": True, "will": 1})
    gm = room.pair().tap("Conflict", ours=["ann"], theirs=["spy", "dog"], claims=["checked"])
    theirs = {"approach": ["violence"], "abilities": [NPC_SECRETS[0]], "passions": [], "dice": 2}
    blind = gm.weigh(gm.button("Commit for 2 NPCs"), **theirs)
    claim = sheet(room, "ann").abilities[0]
    gm.tap("Commit for them", "ann", approach=["persuasion"], abilities=[claim], dice=1)
    assert gm.weigh(gm.button("Commit for 2 NPCs"), **theirs) == blind
    gm.tap("Commit for 2 NPCs", **theirs).tap(f"Disallow “{claim}”", "ann").tap("They fit: throw")
    efforts = [part.effort for part in room.table.view().result.parts]
    assert [(each.automatic, each.dice) for each in efforts] == [(0, 1), (1, 2), (0, 1)]


def test_a_resource_is_gained_and_handed_on(open_room):
    room = open_room("ladder")
    gm = room.pair().tap("Gain a resource", "spy", resource="A key")
    gm.tap("Lose a resource", "spy", fate=["to bo"])
    assert sheet(room, "bo").held == ("A fast boat", "A key") and not sheet(room, "spy").held


@pytest.mark.parametrize(
    ("belief", "given", "modifier"),
    [("", "earned", 0), (RIDER, "earned", 2), ("Luck favours me", "earned", 1), (RIDER, "-1", -1)],
)
def test_a_check_takes_what_its_belief_earns_unless_the_gm_says(open_room, belief, given, modifier):
    room = open_room("willpower")
    room.pair().tap("Check", "ann", **{"own belief ann": [belief], "own modifier": [given]})
    (side,) = room.table.view().result.sides
    assert (side.belief, side.modifier) == (belief or None, modifier)


def test_a_challenged_belief_is_offered_a_successor(open_room):
    room = open_room(table_of("willpower", house_rules={"dissonance": True}))
    gm = room.pair().tap("Check", "ann", **{"own modifier": ["challenged"]})
    assert gm.refusals == ["Pick the belief that the world challenges."]
    gm.tap("Check", "ann", **{"own belief ann": [RIDER], "own modifier": ["challenged"]})
    gm.tap(f"Replace “{RIDER}”", text="I fall off")
    assert sheet(room, "ann").beliefs[0].offer == "I fall off"


@pytest.mark.sweep
@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.parametrize("dice", ["auto", "typed"])
def test_whatever_is_offered_takes_any_answer_that_fits(open_room, system, dice):
    room, rng = open_room(table_of(system, dice=dice)), Random(3)
    room.seat("ann")
    gm = room.pair()
    for _ in range(120):
        offers = gm.screen["offers"]
        assert len({offer["draft"] for offer in offers}) == len(offers)
        offer, values = gm.any_answer(rng)
        gm.weigh(offer, **values)
        gm.answer(offer, **values)
    assert not {TOO_LATE, DOES_NOT_FIT} & set(gm.refusals) and len(gm.refusals) < 60


@pytest.mark.parametrize("system", ["willpower", "ladder"])
def test_the_gm_ends_a_session_and_goes_on_from_its_ending(open_room, system):
    room = open_room(system)
    gm = room.pair().tap("End the session")
    room.table.stage("ending")  # as the window does
    assert gm.catch_up().screen["banner"]["headline"] == "Session 1 is over"
    gm.tap("Go on")
    assert room.table.interlude is None and room.table.view().session == 2


def test_a_hidden_npc_is_offered_for_a_fight_but_not_chosen(open_room):
    room = open_room("willpower")
    room.table.act({"do": "set_rule", "key": "combat", "value": True})
    room.table.act({"do": "add", "id": "boss", "name": "Boss", "npc": True, "hidden": True})
    (who,) = room.pair().button("Fight")["form"]["fields"]
    assert "boss" in [each["value"] for each in who["options"]]
    assert "ann" in who["start"] and "boss" not in who["start"]


def test_an_undo_says_what_would_go_and_only_the_player_asked_again_is_told(room):
    gm, ann, bo = room.pair().tap("Wake John"), room.seat("ann"), room.seat("bo")
    ann.answer(ann.question, amount=3)
    assert gm.catch_up().button("Undo")["form"]["detail"] == "Ann bids 3"
    gm.tap("Undo")
    assert "asked again" in ann.catch_up().screen["standing"][0]["text"]
    assert not bo.catch_up().screen["standing"] and not room.seat("cy").screen["standing"]
    ann.answer(ann.question, amount=2)
    assert not ann.screen["standing"]


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_an_ending_asks_first(open_room, system):
    gm = open_room(system).pair()
    ending = (
        gm.tap("Wake John").button("End the game")
        if system == "john"
        else gm.button("End the session")
    )
    assert ending["form"]["button"] == "End it"
