"""Who can see which screen: the TV, a laptop that faces the GM, and presentation mode."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from game.files.errors import BadFile
from game.files.settings import Settings, save_settings
from game.presentation.seating import Seating
from game.ui.scenes.audience import EVERYONE, THE_GM
from game.ui.scenes.public import Board
from game.ui.scenes.scene import Shell
from game.ui.scenes.stack import Stack
from game.ui.scenes.tv import Television
from game.ui.toolkit.keys import TV, key_label
from game.ui.toolkit.windows import set_fullscreen


def console_display(settings: Settings) -> int:
    """The first display, unless that is the TV's."""
    return int(settings.tv_display == 0 and pygame.display.get_num_displays() > 1)


class Displays:
    def __init__(self, shell: Shell, window: pygame.Window, stack: Stack) -> None:
        self._shell, self._window, self._stack = shell, window, stack
        self._new_board: Callable[[], Board] | None = None
        self.tv: Television | None = None
        self.is_presenting = False
        self._faces_gm = False
        self.is_turned = False  # from the GM to the room, for a while
        self._known_displays = 0

    @property
    def seating(self) -> Seating:
        return "tv" if self.tv else "gm" if self._faces_gm else "room"

    def seat(self, seating: Seating) -> None:
        """Whoever asks for the GM's seating is the GM, so no curtain falls for it."""
        if seating == self.seating:
            return
        if seating == "tv":
            self.toggle_tv()
            return
        is_uncovered = not self._stack.is_covered and (seating == "gm" or not self.tv)
        self.close_tv()
        self._faces_gm, self.is_turned, self.is_presenting = seating == "gm", False, False
        if is_uncovered:
            self._stack.uncover()
        self._shell.redraw()

    def remember_seating(self) -> None:
        settings = self._shell.settings
        if settings.seating != self.seating:
            settings.seating = self.seating
            with suppress(BadFile):  # it must not keep anybody from leaving
                save_settings(settings)

    def seat_as_last_time(self) -> None:
        """Who is looking now is not known, so secrets wait until the GM asks for them."""
        last = self._shell.settings.seating
        if self.seating != "room" or self.is_presenting:
            return
        if last == "tv":
            self.toggle_tv()
        elif last == "gm":
            self._faces_gm = self.is_turned = True

    def turn(self, *, to_room: bool) -> None:
        self.is_turned = to_room
        self._stack.uncover()
        self._shell.redraw()

    def follow_the_laptop(self) -> None:
        """Once a player has had it, secrets come back only when the GM asks for them."""
        audience = self._stack.scenes[-1].audience
        if self._stack.faces_room or audience not in (EVERYONE, THE_GM):
            self.is_turned = True
        elif audience == THE_GM and not self._stack.is_covered:
            self.is_turned = False

    def tv_display(self) -> int:
        """The remembered display if it is plugged in, else the one after the console's."""
        count, chosen = pygame.display.get_num_displays(), self._shell.settings.tv_display
        return chosen if chosen is not None and chosen < count else min(1, count - 1)

    def open_tv(self, size: tuple[int, int] | None = None) -> None:
        if self.tv:
            self.tv.close()
        self._known_displays = pygame.display.get_num_displays()
        self.is_presenting = self._faces_gm = False
        self.tv = Television(self.tv_display(), fullscreen=self._known_displays > 1, size=size)
        self.show(self._new_board)
        self._window.focus()

    def close_tv(self) -> None:
        if self.tv:
            if self._stack.audience != EVERYONE:
                self._stack.cover()  # the room will now turn to this screen
            self.tv.close()
            self.tv = None
            pygame.mouse.set_visible(True)
            self._shell.redraw()

    def toggle_tv(self) -> None:
        if self.tv:
            self.close_tv()
        else:
            self.open_tv()
            if self._known_displays == 1:
                self._shell.say("There is only one display, so the TV is a window behind this one.")

    def toggle_blank(self) -> None:
        if self.tv:
            self.tv.toggle_blank()

    def toggle_presenting(self) -> None:
        self.close_tv()
        self.is_presenting, self._faces_gm = not self.is_presenting, False
        if self.is_presenting and self._stack.audience != EVERYONE:
            self._stack.cover()  # its curtain warns that the room can see

    def toggle_fullscreen(self) -> None:
        shell = self._shell
        shell.settings.fullscreen = not shell.settings.fullscreen
        set_fullscreen(self._window, shell.settings.fullscreen)
        save_settings(shell.settings)

    def show(self, new_board: Callable[[], Board] | None) -> None:
        self._new_board = new_board
        if self.tv:
            self.tv.board = new_board() if new_board else None
            self._shell.redraw()

    def check_cables(self) -> None:
        """An unplugged TV's window would otherwise land on top of the console."""
        if self.tv and pygame.display.get_num_displays() < self._known_displays:
            self._lose_tv()

    def _lose_tv(self) -> None:
        self.close_tv()
        self._shell.say(f"The TV was unplugged. The game goes on; {key_label(TV)} opens it again.")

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
            self._shell.redraw()
        elif event.type == pygame.WINDOWFOCUSGAINED and self.tv and self.tv.is_fullscreen:
            self._window.focus()  # so that the GM's next key still reaches the console
