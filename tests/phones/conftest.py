import pytest

from tests.phones.handsets import Room
from tests.phones.tables import table_of


@pytest.fixture
def open_room():
    rooms = []

    def open_room(table, port=0):
        rooms.append(Room(table_of(table) if isinstance(table, str) else table, port))
        return rooms[-1]

    yield open_room
    for room in rooms:
        room.close()


@pytest.fixture
def room(open_room):
    return open_room("john")
