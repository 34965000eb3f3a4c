"""What is kept for one size of window: dropping it, and making it before it is needed."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.presentation.identity import HOUSE, Identity
from game.ui.toolkit import background, drawings, fonts, lettering, portraits, sprites
from game.ui.toolkit.dice import forget_dice

_COMMON_SIZES = (20, 22, 24, 26, 28, 30, 32, 36, 42, 46)


def forget_pictures() -> None:
    sprites.forget()
    portraits.forget()
    drawings.forget()
    forget_dice()
    fonts.forget_fonts()
    for cached in (lettering.line_picture, lettering.fitted):
        cached.cache_clear()
    _give_memory_back()


def _give_memory_back() -> None:
    """glibc keeps what was freed, and a hundred sizes of window would leave 100 MB of holes."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)


def warm_ups(size: tuple[int, int], scale: float, identity: Identity) -> list[Callable[[], object]]:
    """Small jobs for idle turns of the loop, the most urgent last, so that no key waits on them."""
    faces = [
        fonts.Face(round(points * scale), bold)
        for points in _COMMON_SIZES
        for bold in (False, True)
    ]
    if identity.typeface:
        faces += [face._replace(display=identity.typeface) for face in faces if face.bold][-5:]
    grounds = [
        partial(sprites.cloth, size, identity.table),
        partial(sprites.cloth, size, HOUSE.private),
        partial(sprites.cloth, size, identity.private),
        partial(sprites.velvet, size, identity.curtain),
    ]
    return [
        *(partial(fonts.warm, face) for face in faces),
        *(partial(background.start, each, lambda kept: None, shows=False) for each in grounds),
    ]
