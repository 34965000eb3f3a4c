import pytest

from tests.app.binder.tour import PROSE, tour
from tests.games import SYSTEM_KEYS
from tests.ui.legibility import overprinted


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("system", "size"), [*zip(SYSTEM_KEYS, [(1280, 720), (1024, 768), (1920, 1080)], strict=True)]
)
def test_every_screen_is_whole(drive, system, size):
    ui = drive(size)
    for name in tour(ui, system):
        ui.assert_whole()
        if name in ("shelf", "empty", "new", "full", "last"):
            assert not overprinted(ui), name
        if name == "handout":
            (words,) = [each for each in ui.shell.screen.written if each.text == PROSE]
            assert not words.cut and words.size >= 27.5
