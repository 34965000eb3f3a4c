import json
import socket
import subprocess
import sys
from contextlib import suppress
from urllib.parse import urlsplit

import aiohttp
import pytest
from aiohttp import WSCloseCode

from game.phones import guards
from tests.phones.handsets import LOOPBACK, Handset, drop_connections

UNREADABLE = "The game cannot read that message."


@pytest.fixture
def bidders(room):
    handsets = room.seat("ann"), room.seat("bo")
    room.table.act({"do": "wake"})
    return [handset.catch_up() for handset in handsets]


def play_goes_on(room, ann):
    ann.answer(ann.question, amount=2)
    return room.table.view("gm").characters["ann"].bid == 2


def test_the_page_comes_with_a_policy_that_allows_only_its_own_files(room):
    status, headers, body = room.get("")
    assert (status, headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert b"<title>Battle of Wills</title>" in body
    policy = headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy


@pytest.mark.parametrize("path", ["missing.js", "..%2Fpacks%2Fjohn.toml", "packs/john.toml"])
def test_nothing_else_is_served(room, path):
    assert room.get(path)[0] == 404


def test_a_request_under_another_name_is_refused(room):
    assert room.get("", Host="elsewhere.invalid")[0] == 421


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.invalid", "http://127.0.0.1:1"])
def test_a_socket_from_another_origin_is_refused(room, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        room.socket(origin)
    assert refusal.value.status == 403


def test_a_phone_cannot_act_for_another_seat_or_as_the_gm(room, bidders):
    _, bo = bidders
    before = room.table.view("gm")
    answer = {"say": "answer", "prompt": bo.question["id"], "values": {"amount": 1}}
    attempts = [
        {**answer, "who": "ann"},
        {**answer, "by": "gm"},
        {**answer, "values": {"amount": 1, "who": "ann"}},
        {**answer, "values": {"amount": 1, "do": "award_control"}},
        {"do": "complete", "who": "bo"},
        {"say": "hello", "token": "gm"},
    ]
    for attempt in attempts:
        bo.send(attempt)
    assert len(bo.catch_up().refusals) == len(attempts)
    assert room.table.view("gm") == before


@pytest.mark.parametrize(
    "message",
    [
        "",
        "{",
        "null",
        "[" * 20_000,
        '{"x":' + "[" * 20_000,
        '{"say": "answer"}',
        '{"say": "answer", "prompt": "a", "values": {"amount": 1.5}}',
        '{"say": "answer", "prompt": "a", "values": {"note": "\\ud800"}}',
        b'{"say": "answer", "prompt": "\xff", "values": {}}',
    ],
    ids=lambda message: repr(message[:30]),
)
def test_a_malformed_message_is_refused_while_play_goes_on(room, bidders, message):
    ann, bo = bidders
    bo.send(message)
    assert bo.catch_up().refusals == [UNREADABLE]
    assert play_goes_on(room, ann)


def test_an_oversized_message_ends_that_connection_only(room, bidders):
    ann, bo = bidders
    note = "x" * guards.MESSAGE_BYTES
    bo.send({"say": "answer", "prompt": bo.offer("hand")["id"], "values": {"note": note}})
    assert room.until(lambda: bo.close_code) == WSCloseCode.MESSAGE_TOO_BIG
    assert play_goes_on(room, ann)
    assert room.arrive(bo.token).screen["me"]["label"] == "Bo"


def test_a_flood_ends_that_connection_only(room, bidders):
    ann, bo = bidders
    weigh = {"say": "weigh", "prompt": bo.question["id"], "values": {"amount": 1}}
    with suppress(ConnectionError):
        for _ in range(2000):
            bo.send(weigh)
    assert room.until(lambda: bo.close_code) == WSCloseCode.POLICY_VIOLATION
    assert play_goes_on(room, ann)
    assert bo.said("weighed") == []


def test_a_flood_of_requests_is_refused_while_play_goes_on(room, bidders):
    statuses = (room.get("icon.svg")[0] for _ in range(10 * guards.REQUEST_BURST))
    assert 429 in statuses
    assert play_goes_on(room, bidders[0])


@pytest.mark.parametrize("greetings", [0, 2])
def test_a_connection_says_hello_first_and_once(room, greetings):
    handset = Handset(room)
    hello = {"say": "hello", "token": handset.token}
    for message in [hello] * greetings or [{"say": "answer", "prompt": "a", "values": {}}]:
        handset.send(message)
    assert room.until(lambda: handset.close_code) == WSCloseCode.POLICY_VIOLATION


def test_one_device_cannot_take_every_connection(room, bidders):
    held = [room.socket() for _ in range(guards.CONNECTIONS_PER_DEVICE - len(bidders))]
    with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
        room.socket()
    assert refusal.value.status == 429
    assert play_goes_on(room, bidders[0])
    assert not any(each.closed for each in held)


def deaf_phone(room, token):
    """Says hello, and then never reads."""
    address, hello = room.phones.address, json.dumps({"say": "hello", "token": token}).encode()
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    deaf.connect((LOOPBACK, int(address.split(":")[1])))
    deaf.sendall(
        f"GET /socket HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    assert b" 101 " in deaf.recv(1024)
    deaf.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
    return deaf


def test_a_phone_that_stops_reading_holds_up_neither_the_table_nor_closing(room, bidders):
    ann, bo = bidders
    bo.hang_up()
    room.until(lambda: "bo" not in room.phones.connected)
    with deaf_phone(room, bo.token):
        room.until(lambda: "bo" in room.phones.connected)
        for step in range(250):  # some 20 MB of screens, far more than a socket will hold
            skills = [f"{step} {'太' * 490}"] * 3
            room.table.act({"do": "edit", "who": "bo", "skills": skills})
        assert play_goes_on(room, ann)
        room.phones.close()


def test_an_allowance_refills_at_its_rate_up_to_its_burst():
    now = [0.0]
    allowance = guards.Allowance(2, 3, lambda: now[0])
    taken = []
    for now[0] in (0, 1, 100):
        taken.append(sum(allowance.take() for _ in range(10)))
    assert taken == [3, 2, 3]


def test_aiohttp_is_not_loaded_until_phones_are_asked_for():
    script = "import sys, game, game.phones.addresses; print('aiohttp' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_phones_can_still_join_after_connections_are_dropped(room):
    drop_connections(urlsplit(room.phones.url).port)
    assert room.seat("ann").screen["say"] == "hand"
