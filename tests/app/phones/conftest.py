import pytest

from game.phones import addresses
from tests.phones.handsets import LOOPBACK


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    """The adapters that the game finds. Whatever they are called, each is loopback."""
    found = [addresses.Network("Wi-Fi", LOOPBACK)]
    monkeypatch.setattr(addresses, "networks", lambda: found)
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)
    return found
