import zxingcpp
from PIL import Image


def codes_on(ui, window=None):
    """What a camera pointed at the window would read."""
    picture = Image.frombytes("RGB", (window or ui.app.window).size, ui.pixels(window))
    return {found.text for found in zxingcpp.read_barcodes(picture)}
