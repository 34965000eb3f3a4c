"""Which phone becomes the GM's, and for how long."""

import json

import pytest

from game.phones.pairing import DEAD_CODE, PLAYERS_PHONE
from game.phones.questions import TOO_LATE
from game.phones.seating import digest, seating_file
from game.table.live import LiveTable
from tests.phones.tables import OBSESSIONS, PLAYERS, table_of


def offered_code(room):
    room.phones.pairing.offer()
    return room.phones.pairing.code


def knows_anothers_secret(handset):
    return OBSESSIONS["dee"] in "".join(handset.catch_up().heard)


def test_a_code_is_long_and_new_each_time_and_travels_in_the_links_fragment(room):
    assert room.phones.pairing_url is None
    codes = {offered_code(room) for _ in range(20)}
    assert len(codes) == 20 and {len(code) for code in codes} == {64}
    assert room.phones.pairing_url == f"{room.phones.url}#gm={room.phones.pairing.code}"


def test_a_code_pairs_one_phone_once(room):
    code, first, second = offered_code(room), room.arrive(), room.arrive()
    assert first.pair(code).screen["say"] == "gm"
    assert all(OBSESSIONS[who] in first.heard[-1] for who in PLAYERS)
    assert second.pair(code).refusals == [DEAD_CODE] and not knows_anothers_secret(second)
    assert first.pair(code).screen["say"] == "gm" and not first.refusals


@pytest.mark.parametrize("code", ["", "gm", "None", "0" * 64, "é" * 64])
@pytest.mark.parametrize("is_on_show", [True, False])
def test_a_wrong_code_pairs_nothing_and_leaves_the_right_one_good(room, code, is_on_show):
    right = offered_code(room) if is_on_show else None
    stranger = room.arrive().pair(code)
    assert stranger.refusals == [DEAD_CODE] and not knows_anothers_secret(stranger)
    assert room.phones.pairing.code == right and not room.phones.pairing.phone


def test_a_code_that_was_withdrawn_or_replaced_is_dead(room):
    replaced, withdrawn = offered_code(room), offered_code(room)
    late = room.arrive().pair(replaced)
    room.phones.pairing.withdraw()
    assert late.pair(withdrawn).refusals == [DEAD_CODE] * 2


@pytest.mark.parametrize("player", ["seated", "knocking", "removed"])
def test_a_players_phone_is_refused_and_kills_the_code_that_it_has_seen(room, player):
    if player == "knocking":
        (ann := room.arrive()).ask_for("Ann")
    else:
        ann = room.seat("ann")
    if player == "removed":
        room.table.act({"do": "remove", "who": "ann"})
    before, code = ann.catch_up().screen, offered_code(room)
    assert ann.pair(code).refusals == [PLAYERS_PHONE] and ann.screen == before
    assert room.phones.pairing.was_tried_by_a_player and not knows_anothers_secret(ann)
    assert room.arrive().pair(code).refusals == [DEAD_CODE]


def test_no_token_name_or_offer_makes_a_player_the_gm(room):
    gm, ann = room.pair(), room.seat("ann")
    for token in (digest(gm.token), offered_code(room)):
        assert room.arrive(token).screen["say"] == "lobby"
    namesake = room.arrive()
    namesake.answer(namesake.offer("hand"), name="gm", obsession="x", value=1, skills="a, b")
    room.let_in()
    ann.answer(gm.catch_up().button("Wake John"))
    assert ann.refusals == [TOO_LATE] and room.table.view().phase == "setup"
    assert not any(map(knows_anothers_secret, (ann, namesake, room.arrive(ann.token))))


def test_the_gms_phone_holds_no_seat_and_is_offered_none(room):
    phone = room.arrive()
    seat = {"id": phone.screen["seats"][0]["prompt"]}
    phone.pair(offered_code(room)).answer(seat)
    assert phone.refusals == [TOO_LATE] and not room.phones.knocks
    assert not room.phones.connected and not room.phones.has_seated


def test_unpairing_ends_it_at_once_even_with_dice_in_the_air_and_a_tap_on_its_way(room):
    table, gm = room.table, room.pair()
    table.act({"do": "wake"})
    table.act({"do": "award_control", "who": "ann", "amount": 0})
    completion = gm.catch_up().button("Completed", "bo")
    table.paced = True
    table.act({"do": "lull"})
    gm.send({"say": "answer", "prompt": completion["id"], "values": {}})
    room.phones.unpair()
    assert table.tumble and gm.catch_up().screen["note"] == "This is no longer the GM's phone."
    table.land()
    assert gm.catch_up().refusals == [TOO_LATE] and table.view("gm").characters["bo"].score == 0
    assert room.arrive(gm.token).screen["say"] == "lobby"


def test_pairing_another_phone_unpairs_the_first(room):
    first, second = room.pair(), room.pair()
    assert first.catch_up().screen["note"] == "Another phone is now the GM's."
    assert second.screen["say"] == "gm" and room.arrive(first.token).screen["say"] == "lobby"


def test_it_outlasts_the_game_being_closed_and_only_its_digest_is_kept(open_room, tmp_path):
    path = tmp_path / "night.wills"
    room = open_room(table_of("john", path=path))
    code, game = offered_code(room), room.table.game_id
    gm = room.arrive().pair(code).tap("Wake John")
    room.close()
    kept = seating_file(game).read_text()
    assert json.loads(kept)["gm"] == digest(gm.token)
    assert not any(secret in kept for secret in (gm.token, code, digest(code)))
    assert not any(secret in path.read_text() for secret in (gm.token, digest(gm.token), code))

    room = open_room(LiveTable.open(path))
    assert room.arrive(gm.token).screen["say"] == "gm"
    assert open_room("john").arrive(gm.token).screen["say"] == "lobby"
    room.phones.unpair()
    room.close()
    assert open_room(LiveTable.open(path)).arrive(gm.token).screen["say"] == "lobby"
