"""Real windows, and the displays they stand on."""

import gc
import os
from functools import cache

import pygame

from game.files.places import asset

TITLE = "Battle of Wills"
UNLISTED = -1  # a display that SDL does not know of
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
    title: str,
    display: int = 0,
    size: tuple[int, int] | None = None,
    *,
    fullscreen: bool = False,
    takes_keyboard: bool = True,
) -> pygame.Window:
    place = pygame.WINDOWPOS_CENTERED | display
    window = pygame.Window(
        title,
        size or _fitting(display, 0.85),
        (place, place),
        resizable=True,
        fullscreen_desktop=fullscreen,  # the plain kind is minimised when it loses the focus
        allow_high_dpi=True,
        hidden=True,  # on Wayland, a shown window stops being fullscreen as it gets its surface
    )
    window.minimum_size = _SMALLEST
    window.get_surface()  # convert_alpha needs a surface to exist
    window.set_icon(pygame.image.load_sized_svg(asset("art", "john.svg"), (64, 64)))
    os.environ["SDL_WINDOW_NO_ACTIVATION_WHEN_SHOWN"] = str(int(not takes_keyboard))
    window.show()
    return window


def set_fullscreen(window: pygame.Window, fullscreen: bool) -> None:
    if fullscreen:
        window.set_fullscreen(desktop=True)
    else:
        window.set_windowed()


def desktop_places_windows() -> bool:
    """Wayland puts a window where it likes, and says where only once that can be seen."""
    return pygame.display.get_driver() == "wayland"


def send_to(window: pygame.Window, display: int, *, fullscreen: bool) -> None:
    window.set_windowed()
    window.restore()
    window.position = (pygame.WINDOWPOS_CENTERED | display,) * 2
    if desktop_places_windows():
        window.flip()  # until it has shown something it is nowhere
        window.set_fullscreen(desktop=True)  # the one request that can name a display
    set_fullscreen(window, fullscreen)


def area_of(window: pygame.Window) -> pygame.Rect:
    return pygame.Rect(window.position, window.size)


def display_under(window: pygame.Window, reported: int) -> int:
    """SDL lists a Mac's displays only at launch, but a window can be dragged to a later one."""
    if pygame.display.get_driver() == "cocoa" and pygame.display.get_num_displays() == 1:
        listed = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
        return 0 if listed.collidepoint(area_of(window).center) else UNLISTED
    return reported


def density(window: pygame.Window) -> float:
    """Pixels to a point. We draw in pixels; the mouse and input methods count in points."""
    return window.get_surface().width / window.size[0]
