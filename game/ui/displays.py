"""Opens, closes and looks after the TV, and the one-screen presentation mode."""

from typing import TYPE_CHECKING

import pygame

from game.files.settings import Settings
from game.ui.tv import Television
from game.ui.windows import set_fullscreen

if TYPE_CHECKING:
    from game.ui.app import App


def console_display(settings: Settings) -> int:
    """The first display, unless that is the TV's."""
    return int(settings.tv_display == 0 and pygame.display.get_num_displays() > 1)


class Displays:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.tv: Television | None = None
        self.is_presenting = False  # one mirrored screen, which the whole room can see
        self._known_displays = 0

    def tv_display(self) -> int:
        """The remembered display if it is plugged in, else the one after the console's."""
        count, chosen = pygame.display.get_num_displays(), self._app.settings.tv_display
        return chosen if chosen is not None and chosen < count else min(1, count - 1)

    def open_tv(self, size: tuple[int, int] | None = None) -> None:
        app = self._app
        was_covered = app.stack.is_covered
        self.close_tv()
        self._known_displays, self.is_presenting = pygame.display.get_num_displays(), False
        self.tv = Television(self.tv_display(), fullscreen=self._known_displays > 1, size=size)
        self.show_game()
        app.window.focus()
        # The players may still be looking at the laptop, so the console opens behind a curtain.
        if not was_covered and app.sitting is None:
            app.stack.uncover()

    def close_tv(self) -> None:
        if self.tv:
            self.tv.close()
            self.tv = None
            pygame.mouse.set_visible(True)
            self._app.redraw()

    def toggle_tv(self) -> None:
        if self.tv:
            self.close_tv()
        else:
            self.open_tv()
            if self._known_displays == 1:
                self._app.say("There is only one display, so the TV is a window behind this one.")

    def toggle_blank(self) -> None:
        if self.tv:
            self.tv.is_blank = not self.tv.is_blank

    def toggle_presenting(self) -> None:
        self.close_tv()
        self.is_presenting = not self.is_presenting

    def toggle_fullscreen(self) -> None:
        app = self._app
        app.settings.fullscreen = not app.settings.fullscreen
        set_fullscreen(app.window, app.settings.fullscreen)
        app.save_settings()

    def show_game(self) -> None:
        if self.tv:
            sitting = self._app.sitting
            self.tv.board = sitting.plug.board() if sitting else None
            self._app.redraw()

    def check_cables(self) -> None:
        """An unplugged TV's window would otherwise land on top of the console."""
        if self.tv and pygame.display.get_num_displays() < self._known_displays:
            self._lose_tv()

    def _lose_tv(self) -> None:
        self.close_tv()
        self._app.say("The TV was unplugged. The game goes on; F4 opens the TV again.")

    def handle_tv_event(self, event: pygame.Event) -> None:
        """Nothing done to the TV's window reaches the game."""
        if event.type == pygame.WINDOWCLOSE:
            self.close_tv()
        elif event.type == pygame.WINDOWDISPLAYCHANGED and self.tv and self.tv.is_fullscreen:
            if event.display_index != self.tv.display:  # the desktop has moved it off the TV
                self._lose_tv()
        elif event.type in (pygame.WINDOWENTER, pygame.WINDOWLEAVE):
            pygame.mouse.set_visible(event.type == pygame.WINDOWLEAVE)
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self._app.redraw()
        elif event.type == pygame.WINDOWFOCUSGAINED and self.tv and self.tv.is_fullscreen:
            self._app.window.focus()  # so that the GM's next key still reaches the console
