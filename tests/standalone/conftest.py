"""The built game, unpacked from the archive that WILLS_ARCHIVE names. See docs/building.md."""

import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.standalone.built import Built


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    archive = os.environ.get("WILLS_ARCHIVE")
    if not archive:
        pytest.skip("WILLS_ARCHIVE names no built game")
    place = tmp_path_factory.mktemp("Jeux de rôle [2]")
    shutil.unpack_archive(archive, place)
    (unpacked,) = Path(place).iterdir()
    yield unpacked
    shutil.rmtree(place, ignore_errors=True)


@pytest.fixture
def built(folder, home):
    with ExitStack() as started:
        game = Built(folder, home, started)
        yield game
    if game.is_under_wine:  # or the next test's game would look for this one's display
        subprocess.run(["wineserver", "--kill"], check=False)
        subprocess.run(["wineserver", "--wait"], check=True)
    assert [log.read_text("utf-8") for log in home.glob("logs/*")] == []
