"""Real windows, and the displays they stand on."""

import gc
import os
from functools import cache

import pygame

from game.ui.toolkit import sprites

TITLE = "Battle of Wills"
_SMALLEST = (640, 360)


class NoDisplay(ValueError):
    """There is no screen to open a window on."""


@cache
def _spare_the_collector() -> None:
    """Otherwise it walks every imported module now and then, which costs several frames."""
    gc.freeze()


def start_pygame() -> None:
    _spare_the_collector()
    # Otherwise the click that focuses a window is lost, and input methods draw nothing.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "battle-of-wills"  # pygame would use the script's name
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    # Otherwise one click on Close is followed by a QUIT, and counts as asking twice.
    os.environ["SDL_QUIT_ON_LAST_WINDOW_CLOSE"] = "0"
    # Mixing at the files' own rate, whatever the device's, leaves a loop's seam untouched.
    pygame.mixer.pre_init(44100, allowedchanges=0)
    pygame.init()
    # With no display SDL quietly picks a driver that shows nothing.
    is_blind = not pygame.display.get_init() or (
        pygame.display.get_driver() in ("offscreen", "dummy")
        and "SDL_VIDEODRIVER" not in os.environ
    )
    if is_blind:
        raise NoDisplay("There is no display to open a window on; start the game from a desktop.")
    if pygame.display.get_driver() == "x11":
        # Without a GPU, the accelerated path costs 12 ms a frame.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def _fitting(display: int, share: float) -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[display]
    fitted = max(_SMALLEST[0], int(min(width, height * 16 / 9) * share))
    return fitted, fitted * 9 // 16


def open_window(
    title: str, display: int = 0, size: tuple[int, int] | None = None, *, fullscreen: bool = False
) -> pygame.Window:
    place = pygame.WINDOWPOS_CENTERED | display
    # Plain fullscreen would minimise the window whenever the other one took the focus.
    window = pygame.Window(
        title,
        size or _fitting(display, 0.85),
        (place, place),
        resizable=True,
        fullscreen_desktop=fullscreen,
    )
    window.minimum_size = _SMALLEST
    window.get_surface()  # convert_alpha needs a surface to exist
    window.set_icon(sprites.art("john", 64))
    return window


def set_fullscreen(window: pygame.Window, fullscreen: bool) -> None:
    if fullscreen:
        window.set_fullscreen(desktop=True)
    else:
        window.set_windowed()
