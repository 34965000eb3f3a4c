import os
from random import Random

import pytest
from hypothesis import settings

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
def repeatable_seeds(monkeypatch):
    """A game started from the menu picks its own seed, which must not make a test flaky."""
    monkeypatch.setattr("secrets.randbits", Random(0).getrandbits)
