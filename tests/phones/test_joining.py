import json
import re

import pytest

from game import IllegalAction
from game.phones.addresses import PortBusy
from game.phones.phones import Phones
from game.phones.seating import seating_file
from game.rules.john.actions import Add
from game.rules.vocabulary import Remove
from game.table.live import LiveTable
from tests.games import presenter_for
from tests.phones.tables import OBSESSIONS, table_of

NEW_VOICE = {"name": " Жанна ", "obsession": "Own a canoe", "value": 3, "skills": "a\r\n\n b \nc\n"}


def free_seats(handset):
    return [seat["label"] for seat in handset.catch_up().screen["seats"]]


def test_a_phone_sees_nothing_of_a_seat_until_the_gm_lets_it_in(room):
    handset = room.arrive()
    handset.ask_for("Bo")
    (knock,) = room.phones.knocks
    assert (knock.wish.name, knock.code) == ("Bo", handset.screen["code"])
    assert OBSESSIONS["bo"] not in "".join(handset.heard)
    assert not room.phones.covers("bo")
    room.phones.let_in(knock)
    assert OBSESSIONS["bo"] in json.dumps(handset.catch_up().screen["me"])
    assert room.phones.covers("bo")
    assert not room.phones.covers("ann")


def test_of_two_phones_asking_for_one_seat_the_other_is_sent_back(room):
    first, second = room.arrive(), room.arrive()
    first.ask_for("Bo")
    second.ask_for("Bo")
    assert first.screen["code"] != second.screen["code"]
    early, late = room.phones.knocks
    room.phones.let_in(late)
    assert free_seats(first) == ["Ann", "Cy", "Dee"]
    assert first.screen["note"] == "That seat is no longer free."
    with pytest.raises(IllegalAction, match="no longer asking"):
        room.phones.let_in(early)


def test_a_request_can_be_turned_away_or_withdrawn(room):
    handset = room.arrive()
    handset.ask_for("Bo")
    room.phones.turn_away(room.phones.knocks[0])
    assert handset.catch_up().screen["note"] == "The GM did not let you in."
    handset.ask_for("Cy")
    handset.answer(handset.offer("hand"))
    assert (room.phones.knocks, handset.screen["say"]) == ([], "lobby")


@pytest.mark.parametrize("system", ["ladder", "willpower"])
def test_an_npc_is_never_on_offer(open_room, system):
    room = open_room(system)
    room.table.act({"do": "show", "who": "spy"})
    assert free_seats(room.arrive()) == ["Ann", "Bo", "Cy", "Dee"]


def test_a_seat_is_lost_when_an_npc_is_given_its_id(open_room):
    room = open_room("ladder")
    handset = room.seat("dee")
    room.table.act({"do": "remove", "who": "dee"})
    room.table.act({"do": "add", "id": "dee", "name": "Dee", "npc": True, "passions": ["Arson"]})
    assert free_seats(handset) == ["Ann", "Bo", "Cy"]
    assert "Arson" not in "".join(handset.heard)


@pytest.mark.parametrize(
    ("system", "sheet", "field", "expected"),
    [
        ("john", NEW_VOICE, "skills", ("a", "b", "c")),
        (
            "ladder",
            {
                "name": "Жанна",
                "abilities": "a\nb",
                "passions": "c",
                "resources": "",
                "talents": "d",
            },
            "talents",
            ("d",),
        ),
        ("willpower", {"name": "Жанна", "first": "a", "second": "b", "third": "c"}, "will", 5),
    ],
)
def test_a_character_made_on_a_phone_joins_when_let_in(open_room, system, sheet, field, expected):
    room = open_room(system)
    before, handset = room.table.view("gm"), room.arrive()
    handset.answer(handset.offer("hand"), **sheet)
    assert room.table.view("gm") == before
    room.let_in()
    who, newcomer = list(room.table.view("gm").characters.items())[-1]
    assert (newcomer.name, getattr(newcomer, field)) == ("Жанна", expected)
    assert room.phones.covers(who)
    assert handset.catch_up().screen["me"]["label"] == "Жанна"


def test_a_sheet_that_breaks_the_rules_is_refused_while_it_can_be_mended(room):
    handset = room.arrive()
    blank = handset.offer("hand")
    handset.answer(blank, **{**NEW_VOICE, "skills": "just one"})
    handset.answer(blank, **{**NEW_VOICE, "name": "x" * 61})
    assert handset.refusals == [
        "A Voice has two or three Skills.",
        "Name can have at most 60 letters.",
    ]
    handset.answer(blank, **NEW_VOICE)
    assert handset.screen["say"] == "waiting"


def test_a_freed_seat_tells_its_old_phone_nothing_more(room):
    handset = room.seat("bo")
    room.table.act({"do": "wake"})
    bid = handset.question
    room.phones.free("bo")
    room.table.act({"do": "edit", "who": "bo", "obsession": "Own a canoe"})
    handset.answer(bid, amount=1)
    assert "bo" in room.table.view().waiting
    assert room.arrive(handset.token).screen["say"] == "lobby"
    assert "canoe" not in "".join(handset.heard)


def test_a_phone_that_reconnects_mid_bid_answers_the_same_question(room):
    handset = room.seat("bo")
    room.table.act({"do": "wake"})
    bid = handset.question
    handset.hang_up()
    room.until(lambda: "bo" not in room.phones.connected)
    assert room.phones.covers("bo")
    back = room.arrive(handset.token)
    assert back.question == bid
    back.answer(bid, amount=2)
    assert room.table.view("gm").characters["bo"].bid == 2


def test_seats_and_claims_outlast_a_restart_and_no_file_holds_a_token(open_room, tmp_path):
    path = tmp_path / "night.wills"
    room = open_room(table_of("john", path=path))
    handset = room.seat("bo")
    room.table.act({"do": "rename", "who": "bo", "name": "Bosun"})
    room.table.act({"do": "wake"})
    old_bid = handset.question
    handset.answer(handset.offer("hand"), note="The escalator")
    room.close()
    assert handset.token not in path.read_text() + seating_file(room.table.game_id).read_text()

    room = open_room(LiveTable.open(path))
    back = room.arrive(handset.token)
    assert back.screen["me"]["label"] == "Bosun"
    assert [claim.made.note for claim in room.phones.claims] == ["The escalator"]
    back.answer(old_bid, amount=2)
    assert back.refusals == ["That is no longer being asked."]


def test_a_token_does_not_open_another_character_who_later_got_the_id(open_room):
    room = open_room("john")
    handset, table = room.seat("dee"), room.table
    room.phones.close()
    table.undo()
    sheet = {"name": "Eve", "obsession": "Own a canoe", "value": 1, "skills": ["a", "b"]}
    table.act({"do": "add", "id": "dee", **sheet})
    assert open_room(table).arrive(handset.token).screen["say"] == "lobby"


def test_a_seat_and_its_claim_come_back_when_a_removal_is_undone(room):
    bo = room.seat("bo")
    room.table.act({"do": "wake"})
    bo.answer(bo.catch_up().offer("hand"), note="The escalator")
    room.table.act({"do": "remove", "who": "bo"})
    assert (bo.catch_up().screen["note"], room.phones.claims) == (
        "Your character has left the table.",
        [],
    )
    room.table.undo()
    assert (bo.catch_up().screen["say"], bo.screen["claims"]) == ("hand", 1)


def test_a_newcomer_keeps_its_seat_through_undo_and_redo(room):
    handset = room.arrive()
    handset.answer(handset.offer("hand"), **NEW_VOICE)
    room.let_in()
    room.table.undo()
    assert handset.catch_up().screen["say"] == "lobby"
    room.table.redo()
    assert handset.catch_up().screen["me"]["label"] == "Жанна"


@pytest.mark.parametrize("is_old_file", [False, True])
def test_a_seat_and_its_claim_outlast_a_renaming_while_phones_are_off(
    open_room, tmp_path, is_old_file
):
    path = tmp_path / "night.wills"
    room = open_room(table_of("john", path=path))
    bo = room.seat("bo")
    room.table.act({"do": "wake"})
    bo.answer(bo.catch_up().offer("hand"), note="The escalator")
    room.phones.close()
    room.table.act({"do": "rename", "who": "bo", "name": "Bosun"})
    room.close()
    if is_old_file:
        seats = seating_file(room.table.game_id)
        seats.write_text(re.sub(',"arrival":"[^"]*"', "", seats.read_text()))
    screen = open_room(LiveTable.open(path)).arrive(bo.token).screen
    assert (screen["me"]["label"], screen["claims"]) == ("Bosun", 1)


@pytest.mark.parametrize("phones_are_on", [True, False])
def test_a_namesake_with_the_same_id_gets_neither_seat_nor_claim(open_room, phones_are_on):
    room = open_room("john")
    bo, table = room.seat("bo"), room.table
    table.act({"do": "wake"})
    bo.answer(bo.catch_up().offer("hand"), note="")
    if not phones_are_on:
        room.phones.close()
    table.act_together([Remove("bo"), Add("bo", "Bo", "Own a canoe", 1, ("a", "b"))])
    room = room if phones_are_on else open_room(table)
    assert (room.arrive(bo.token).screen["say"], room.phones.claims) == ("lobby", [])
    assert "canoe" not in "".join(bo.heard)


@pytest.mark.parametrize(
    ("typed", "skills"),
    [
        ("Juggling, tax law,", ("Juggling", "tax law")),
        ("折紙、料理", ("折紙", "料理")),
        ("Fast, quiet\nKnots", ("Fast, quiet", "Knots")),
    ],
)
def test_skills_on_one_line_are_parted_by_commas(room, typed, skills):
    handset = room.arrive()
    handset.answer(handset.offer("hand"), **{**NEW_VOICE, "skills": typed})
    assert room.phones.knocks[0].wish.newcomer.skills == skills


def test_a_token_is_for_one_game(open_room):
    token = open_room("john").seat("bo").token
    assert open_room("john").arrive(token).screen["say"] == "lobby"


def test_a_damaged_list_of_seats_is_reported_and_phones_can_join_again(open_room):
    table = table_of("john")
    seating_file(table.game_id).parent.mkdir(parents=True)
    seating_file(table.game_id).write_bytes(b'{"seats": \xff')
    room = open_room(table)
    assert "must ask to join again" in room.phones.trouble
    assert room.seat("bo").screen["say"] == "hand"


def test_a_data_folder_that_cannot_be_written_does_not_stop_play(open_room, home):
    home.write_text("a file where the folder should be")
    room = open_room("john")
    assert room.seat("bo").screen["say"] == "hand"
    assert "join again after a restart" in room.phones.trouble


def test_a_busy_port_is_named_and_is_free_again_after_closing(room):
    host, port = room.phones.address.split(":")
    room.seat("bo")
    with pytest.raises(PortBusy, match=f"using port {port}"):
        Phones(room.table, presenter_for(room.table.system.key), host, int(port))
    room.phones.close()
    assert room.table.watchers == []
    Phones(room.table, presenter_for(room.table.system.key), host, int(port)).close()
