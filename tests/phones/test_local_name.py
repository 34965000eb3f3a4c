"""The name is only ever a header here: every connection goes to the loopback address."""

import aiohttp
import pytest


@pytest.fixture
def room(open_room, monkeypatch):
    monkeypatch.setattr("game.phones.addresses.local_name", lambda: "attic.local")
    return open_room("john")


def connect(room, host, origin):
    url = f"{room.phones.url}socket"
    return room.run(room.session.ws_connect(url, origin=origin, headers={"Host": host}))


def test_the_page_and_its_socket_are_served_under_the_computers_own_name(room):
    named = room.phones.named_address
    status, headers, _ = room.get("", Host=named.upper())
    assert named == room.phones.address.replace("127.0.0.1", "attic.local")
    assert status == 200 and f"connect-src ws://{named};" in headers["Content-Security-Policy"]
    assert not connect(room, named, f"http://{named}").closed


@pytest.mark.parametrize(
    "host",
    ["cellar.local:{}", "attic:{}", "x.attic.local:{}", "attic.local.invalid:{}", "attic.local:1"],
)
def test_no_other_name_is(room, host):
    port = room.phones.address.rpartition(":")[2]
    assert room.get("", Host=host.format(port))[0] == 421


def test_a_socket_comes_only_from_the_page_at_the_same_address(room):
    named, bare = room.phones.named_address, room.phones.address
    for host, origin in [(named, bare), (bare, named), (named, named.replace("attic", "cellar"))]:
        with pytest.raises(aiohttp.WSServerHandshakeError) as refusal:
            connect(room, host, f"http://{origin}")
        assert refusal.value.status == 403
