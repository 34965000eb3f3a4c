import pygame
import pytest
import zxingcpp
from PIL import Image

from game.app.phones.signs import _code


@pytest.mark.parametrize("pixels", [70, 74, 105, 111, 150])
def test_a_small_code_fills_its_box_and_can_be_read(pixels):
    code = _code(url := "http://192.168.100.123:8743/", pixels)
    picture = Image.frombytes("RGB", code.size, pygame.image.tobytes(code, "RGB"))
    assert code.width == pixels and [each.text for each in zxingcpp.read_barcodes(picture)] == [url]
