"""A client written for the release's phone routes still works, and a phone keeps its seat."""

import shutil
from contextlib import closing

import pytest

from tests.released import internals
from tests.released.phone import converse, fetch, structure
from tests.released.specimens import FOLDER, SYSTEMS, copy_of, recorded


def serving(name, folder):
    return closing(internals.PhoneServer(copy_of(f"phones/{name}.wills", folder)))


def assert_goes_as_recorded(server, steps):
    for number, (step, heard) in enumerate(zip(steps, converse(server, steps), strict=True), 1):
        latest = {message["say"]: structure(message) for message in heard}
        for kind, facts in step["hears"].items():
            assert set(facts) - latest.get(kind, set()) == set(), f"{kind}, at step {number}"


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_phone_joins_and_plays_with_the_same_messages(system, tmp_path):
    with serving(system, tmp_path) as server:
        assert_goes_as_recorded(server, recorded(f"phones/{system}")["steps"])
        assert server.table.log("gm") == recorded(f"phones/{system}")["log"]


def test_a_phones_file_gives_back_its_address_seat_and_claims(tmp_path, home):
    then = recorded("phones/returning")
    shutil.copytree(FOLDER / "phones" / "kept", home / "phones")
    assert internals.last_address(copy_of("phones/returning.wills", tmp_path)) == then["address"]
    with serving("returning", tmp_path) as server:
        assert server.claims() == then["claims"]
        assert_goes_as_recorded(server, then["steps"])
        assert server.table.log("gm") == then["log"]


def test_the_routes_answer_as_they_did(tmp_path):
    with serving("john", tmp_path) as server:
        for route in recorded("phones/routes"):
            assert fetch(server, route["path"], route["headers"]) == route["gives"], route
