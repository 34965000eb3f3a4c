"""What is kept for one size of window: dropping it, and making it before it is needed."""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.presentation.identity import HOUSE, Identity
from game.ui.toolkit import background, lettering, portraits, sprites
from game.ui.toolkit.artworks import ARTWORKS
from game.ui.toolkit.dice import forget_dice
from game.ui.toolkit.fonts import FONTS_A_CUT, Face, open_spare

Chore = Callable[[], object]


def forget_pictures() -> None:
    sprites.forget()
    portraits.forget()
    ARTWORKS.forget()
    forget_dice()
    for cached in (lettering.line_picture, lettering.fitted):
        cached.cache_clear()
    _give_memory_back()


def _give_memory_back() -> None:
    """glibc keeps what was freed, and a hundred sizes of window would leave 100 MB of holes."""
    if sys.platform == "linux":
        import ctypes

        with suppress(AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)


def warm_ups(size: tuple[int, int], identity: Identity) -> list[Chore]:
    """Small jobs for idle turns of the loop, the most urgent last, so that no key waits on them."""
    grounds = [
        partial(sprites.cloth, size, identity.table),
        partial(sprites.cloth, size, HOUSE.private),
        partial(sprites.cloth, size, identity.private),
        partial(sprites.velvet, size, identity.curtain),
    ]
    faces = Face(0, display=identity.typeface), Face(0, italic=True), Face(0, bold=True), Face(0)
    return [
        *(partial(open_spare, face) for face in faces * FONTS_A_CUT),
        *(partial(background.start, each, lambda kept: None, shows=False) for each in grounds),
    ]
