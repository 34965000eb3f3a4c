"""Choosing, changing and pricing Voices from phones."""

import pytest

from game.systems.john.dealing import deal, deal_again
from game.table.live import LiveTable
from tests.rules.john.games import do


@pytest.fixture(autouse=True)
def quicker_than_a_thumb(monkeypatch):
    monkeypatch.setattr("game.phones.guards.MESSAGE_BURST", 10**6)


def dealt_table(*names, seed=3):
    table = LiveTable.new("john", seed=seed)
    deal(table, names)
    return table


def voice(room, who):
    return room.table.view("gm").characters[who]


def dealt_texts(table):
    voices = table.view("gm").characters.values()
    return [text for each in voices for card in each.hand for text in card.obsessions]


def test_the_gm_is_told_who_is_choosing_and_asked_before_waking_john(open_room):
    room = open_room(dealt_table("Ann", "Bo"))
    gm, ann, bo = room.pair(), room.seat("voice1"), room.seat("voice2")
    ann.answer(ann.question, card=["0"])
    chosen, choosing = (each["card"] for each in gm.catch_up().screen["sheets"])
    assert chosen["parts"] and (choosing["badge"], choosing["parts"]) == ("still choosing", [])
    assert gm.screen["banner"]["detail"] == "Still choosing: Bo."
    assert "Still choosing: Bo." in gm.button("Wake John")["form"]["detail"]
    bo.answer(bo.question, card=["0"])
    assert gm.catch_up().button("Wake John")["form"]["button"] == ""


def test_a_voice_that_was_not_dealt_changes_its_sheet_unheard_until_john_wakes(room):
    ann, bo = room.seat("ann"), room.seat("bo")
    heard = len(bo.catch_up().heard)
    ann.answer(ann.catch_up().offer("beside hand"), obsession0="Own a canoe", skills="a, b")
    assert voice(room, "ann").obsession == "Own a canoe" and len(bo.catch_up().heard) == heard
    do(room.table, "wake")
    assert not ann.catch_up().offer("beside hand")


def test_newcomers_are_dealt_hands_that_nobody_holds_or_one_voice_once_john_is_awake(open_room):
    room = open_room(dealt_table("Ann", "Bo"))
    phones = [room.arrive() for _ in range(3)]
    phones[0].answer(phones[0].offer("beside hand"), name=" ")
    assert phones[0].refusals and not room.phones.knocks
    for phone, name in zip(phones, ("ann", "Cy", "Dee"), strict=True):
        phone.answer(phone.offer("beside hand"), name=name)
    room.let_in()
    room.let_in()
    assert len(set(dealt_texts(room.table))) == 12
    assert phones[0].question and phones[0].screen["me"]["label"] == "ann 2"
    do(room.table, "wake")
    room.let_in()
    assert phones[2].question["form"]["button"] == "Seal my bid"


def test_a_written_obsession_is_marked_until_it_is_priced_even_at_the_same_price(open_room):
    room = open_room(dealt_table("Ann", "Bo"))
    gm, ann, bo = room.pair(), room.seat("voice1"), room.seat("voice2")
    ann.answer(ann.catch_up().offer("hand"), obsession0="Own a canoe", skills="a, b")
    bo.answer(bo.question, card=["1"])
    gm.tap("Wake John")
    marked = ["needs a price" in each["card"]["badge"] for each in gm.screen["sheets"]]
    assert marked == [True, False] and room.table.view("public").cast["voice1"].is_unpriced is None
    heard = len(bo.catch_up().heard)
    assert "needs a price" not in gm.tap("Price it").screen["sheets"][0]["card"]["badge"]
    assert voice(room, "voice1").value == 2 and len(bo.catch_up().heard) == heard


def test_the_gms_phone_renames_a_voice(room):
    room.pair().tap("Price or correct", "bo", name="Boris")
    assert voice(room, "bo").label == "Boris"


@pytest.mark.parametrize("seed", range(5))
def test_the_next_game_deals_no_obsession_that_was_just_revealed(seed):
    names = ("Ann", "Bo", "Cy", "Dee", "Eli")
    finished = do(do(do(dealt_table(*names, seed=seed), "wake"), "end"), "reveal")
    deal_again(finished, table := LiveTable.new("john", seed=seed))
    revealed = {each.obsession for each in finished.view().characters.values()}
    assert not revealed & set(dealt_texts(table))
