"""Phones from the lobby, and at the next game."""

from game.app.phones.serving import host_of
from game.phones.seating import Seating
from tests.app.lobby.playing import dealt, finish, name_players
from tests.phones.handsets import Room


def room_of(ui):
    return Room(ui.table, phones=host_of(ui.shell.game).phones)


def test_a_phone_chooses_its_voice_and_is_asked_again_with_no_new_pairing(ui):
    name_players(ui.press("1"), ["Ann", "Bo"]).press("Esc", "F")
    first = room_of(ui)
    ann, address = first.seat("voice1"), first.phones.address
    ann.answer(ann.question, card=["1"])
    voice = ui.view().characters["voice1"]
    assert voice.obsessions == voice.hand[1].obsessions and not ann.question
    ui.press("Esc", "Space").lift().press("1").lift()
    finish(ui, "voice1").press("Enter")
    assert ui.wait(0).sees("Pass to Bo") and not ui.shell.game.public().poster

    second = room_of(ui)
    ann = second.arrive(ann.token)
    assert second.phones.address == address and ann.screen["me"]["label"] == "Ann"
    assert ann.question and not second.phones.knocks
    ann.answer(ann.offer("hand"), obsession0="Own a canoe", skills="Knots, Soup")
    ann.answer(ann.screen["offers"][-1], obsession0="", skills="Knots, Soup, Maps")
    voice = ui.view().characters["voice1"]
    assert (voice.obsession, voice.will, voice.is_choosing) == ("Own a canoe", 7, False)
    first.close()
    second.close()


def test_the_gms_phone_stays_paired_and_no_port_opens_if_phones_were_off(ui):
    seating = Seating(dealt(ui, ["Ann"]).table.game_id)
    seating.saved.gm = "a phone"
    seating.save()
    finish(ui).press("Enter")
    assert Seating(ui.table.game_id).saved.gm == "a phone" and not host_of(ui.shell.game)


def test_the_gms_phone_starts_the_next_game(ui):
    dealt(ui, ["Ann", "Bo"]).press("F", "Esc")
    first, finished = room_of(ui), ui.table
    gm = first.pair()
    finish(ui, "voice1")
    first.step = lambda: ui.wait(0)
    gm.send({"say": "answer", "prompt": gm.catch_up().button("Again!")["id"], "values": {}})
    first.until(lambda: ui.table is not finished)
    second = room_of(ui)
    assert (
        second.arrive(gm.token).screen["banner"]["detail"].startswith("Still choosing: Ann and Bo")
    )
    first.close()
    second.close()


def test_waking_john_asks_first_while_a_phone_is_choosing(ui):
    name_players(ui.press("1"), ["Ann"]).press("Esc", "F")
    room = room_of(ui)
    room.seat("voice1")
    assert ui.press("Esc", "Enter").sees("Still choosing: Ann") and ui.view().phase == "setup"
    assert ui.press("W").view().phase == "bidding"
    room.close()
