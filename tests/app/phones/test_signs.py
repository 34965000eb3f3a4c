import pygame
import pytest
import zxingcpp
from PIL import Image

from game.app.phones.signs import _code
from tests.app.phones.reading import codes_on
from tests.app.phones.test_hosting import phones_of, start
from tests.binder.binders import ready_table
from tests.systems.willpower.maps import GREEN, RED, share_of, vtt_file


@pytest.mark.parametrize("pixels", [70, 74, 105, 111, 150])
def test_a_small_code_fills_its_box_and_can_be_read(pixels):
    code = _code(url := "http://192.168.100.123:8743/", pixels)
    picture = Image.frombytes("RGB", code.size, pygame.image.tobytes(code, "RGB"))
    assert code.width == pixels and [each.text for each in zxingcpp.read_barcodes(picture)] == [url]


def test_the_corner_code_is_read_above_a_map_and_covers_none_of_it(ui, tmp_path):
    ui.shell.displays.open_tv((1280, 720))
    ui.open_game(ready_table("willpower", combat=True))
    wide = vtt_file(tmp_path / "hall.dd2vtt", resolution={"map_size": {"x": 24, "y": 10}})
    (ui.lift() if ui.is_covered else ui).drop(wide).press("R", "C", "Esc").settle()

    def ground():
        seen = Image.frombytes("RGB", (1280, 720), ui.settle().tv_pixels())
        return share_of(seen, GREEN) + share_of(seen, RED)

    before = ground()
    assert codes_on(start(ui).press("Esc"), ui.shell.displays.tv.window) == {phones_of(ui).url}
    assert ground() == before > 0.7
    ui.shell.go("menu")
