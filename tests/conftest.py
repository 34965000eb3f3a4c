import os
from functools import lru_cache
from random import Random
from unittest import mock

import pytest
from hypothesis import settings

from game.phones import addresses

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees or touches a real user's saves and settings."""
    monkeypatch.setenv("WILLS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def networks(monkeypatch):
    """The adapters that the game finds. No test serves phones on anything but loopback."""
    found = [addresses.Network("Wi-Fi", "127.0.0.1")]
    monkeypatch.setattr(addresses, "networks", lambda: found)
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)
    return found


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    """A game started from the menu picks its own seed, which must not make a test flaky."""
    monkeypatch.setattr("secrets.randbits", Random(0).getrandbits)


@pytest.fixture(scope="session")
def places_are_painted_once():
    """Painting is pure and slow, and every test opens a window of its own."""
    from game.ui.toolkit import backdrops

    paint = backdrops.paint
    drawn = lru_cache(maxsize=32)(paint)
    with mock.patch.object(
        backdrops, "paint", lambda cut: (drawn if isinstance(cut.name, str) else paint)(cut)
    ):
        yield


@pytest.fixture
def drive(places_are_painted_once):
    """Opens a window. Opening another closes the first, as quitting would."""
    from tests.ui.driver import Driver  # loads pygame, which must first be told the drivers

    running = []

    def start(size=(1280, 720), **options):
        if running:
            running.pop().app.close()
        running.append(Driver(size, **options))
        return running[0]

    yield start
    for driver in running:
        driver.app.close()


@pytest.fixture
def ui(drive):
    return drive()
