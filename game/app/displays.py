"""Who can see which screen: the TV, a laptop that faces the GM, and presentation mode."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import pygame

from game.files.errors import BadFile
from game.files.settings import Settings, save_settings
from game.presentation.seating import Seating
from game.ui.scenes.audience import EVERYONE, THE_GM
from game.ui.scenes.curtain import Doubt
from game.ui.scenes.public import Board
from game.ui.scenes.scene import Shell
from game.ui.scenes.stack import Stack
from game.ui.scenes.tv import HOW_TO_FILL, Television
from game.ui.toolkit import Command
from game.ui.toolkit.keys import TV, key_label
from game.ui.toolkit.windows import (
    area_of,
    desktop_places_windows,
    display_under,
    send_to,
    set_fullscreen,
)

_OPENING_SECONDS = 2  # a focus that comes this soon is the desktop's doing, not the GM's
_OVERHANG = 16  # of a window's edge, onto the next display


def console_display(settings: Settings) -> int:
    """The first display, unless that is the TV's."""
    return 0 if settings.tv_display is None else _other_than(settings.tv_display)


def _other_than(display: int) -> int:
    return int(display == 0 and pygame.display.get_num_displays() > 1)


class Displays:
    def __init__(self, shell: Shell, window: pygame.Window, stack: Stack) -> None:
        self._shell, self._window, self._stack = shell, window, stack
        self._new_board: Callable[[], Board] | None = None
        self.tv: Television | None = None
        self.is_presenting = False
        self._faces_gm = False
        self.is_turned = False  # from the GM to the room, for a while
        self._known_displays = 0
        self._reported = self._display = console_display(shell.settings)  # this window's
        self._tv_was_on = 0
        self._tv_stands_apart = False  # on a display of its own, not beside the console
        self._was_on_the_tv = False
        self._opened_at = 0.0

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
        """The remembered display if it is plugged in, else one that the console is not on."""
        count, chosen = pygame.display.get_num_displays(), self._shell.settings.tv_display
        return chosen if chosen is not None and chosen < count else _other_than(self._display)

    def open_tv(self, size: tuple[int, int] | None = None) -> None:
        if self.tv:
            self.tv.close()
        self._known_displays = pygame.display.get_num_displays()
        self.is_presenting = self._faces_gm = False
        display, is_apart = self.tv_display(), self._known_displays > 1
        could_be_anywhere = desktop_places_windows() and not self._shell.seconds
        if is_apart and (display == self._display or could_be_anywhere):
            self._leave(display)
        self.tv = Television(display, fullscreen=is_apart, size=size)
        self._tv_was_on, self._tv_stands_apart = display, is_apart
        self._opened_at = self._shell.seconds
        self._stack.is_in_doubt = is_apart  # nothing tells which display is the laptop's
        self.show(self._new_board)
        self._window.focus()

    def _leave(self, display: int) -> None:
        other = _other_than(display)
        send_to(self._window, other, fullscreen=self._shell.settings.fullscreen)
        if not desktop_places_windows():
            self._reported = self._display = other

    def move_tv(self, display: int) -> None:
        """The console makes way, if it is there."""
        self._shell.settings.tv_display = display
        if self.tv:
            self.open_tv()
        save_settings(self._shell.settings)

    def close_tv(self) -> None:
        if self.tv:
            self._stack.is_in_doubt = False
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
                self._shell.say(
                    f"Only one display was found, so the TV is a second window. {HOW_TO_FILL}"
                )

    def toggle_tv_fullscreen(self) -> None:
        if self.tv:
            self.tv.toggle_fullscreen()
            self._shell.redraw()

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

    @property
    def _is_opening(self) -> bool:
        return self._shell.seconds - self._opened_at < _OPENING_SECONDS

    def note_move(self, display: int) -> None:
        """The console is on another display."""
        self._reported = display
        self.watch()

    def watch(self) -> None:
        """Follows the cables and both windows, so that no secret stays up where the room looks."""
        count = pygame.display.get_num_displays()
        if self.tv and count < self._known_displays:
            self._lose_tv()  # or its window would land on top of the console
        self._known_displays = count
        if (display := display_under(self._window, self._reported)) != self._display:
            self._display = display
            self._stack.is_in_doubt = self.tv is not None
            if self._stack.audience != EVERYONE:
                self._stack.cover()
            self._shell.redraw()
        if self.tv and (there := display_under(self.tv.window, self.tv.display)) != self._tv_was_on:
            self._tv_was_on, self._tv_stands_apart = there, there != display
        is_on_the_tv = self._is_on_the_tv()
        self._stack.is_in_doubt |= is_on_the_tv
        if is_on_the_tv != self._was_on_the_tv:
            self._was_on_the_tv = is_on_the_tv
            self._shell.redraw()

    def _is_on_the_tv(self) -> bool:
        if self.tv is None:
            return False
        console = area_of(self._window).inflate(-2 * _OVERHANG, -2 * _OVERHANG)
        overlaps = self.tv.is_fullscreen and console.colliderect(area_of(self.tv.window))
        return overlaps or (self._tv_stands_apart and self._tv_was_on == self._display)

    def doubt(self) -> Doubt | None:
        """What the curtain says while this window is, or may be, the one that the room sees."""
        if not (self.tv and self._stack.is_in_doubt):
            return None
        has_choice = self._known_displays > 1
        if self._is_on_the_tv():
            move = partial(self.move_tv, _other_than(self.tv.display))
            remedies = [Command("The TV is the other display", move, "S")] if has_choice else []
            remedies.append(Command("Close the TV", self.close_tv, TV, f_key="F4"))
            return Doubt("Secrets stay hidden until it is back on your own screen.", remedies, True)
        swap = Command("Swap the screens", partial(self.move_tv, self._display), "S")
        if has_choice:
            return Doubt("If you are reading this on the TV, swap the screens first.", [swap])
        return Doubt("If you are reading this on the TV, drag it to your own screen first.", [])

    def _lose_tv(self) -> None:
        self.close_tv()
        self._shell.say(f"The TV was unplugged. The game goes on; {key_label(TV)} opens it again.")

    def handle_tv_event(self, event: pygame.Event) -> None:
        """Nothing done to the TV's window reaches the game."""
        tv = self.tv
        assert tv
        match event.type:
            case pygame.WINDOWCLOSE:
                self.close_tv()
            case pygame.WINDOWDISPLAYCHANGED if not tv.is_fullscreen:
                tv.display = event.display_index
            case pygame.WINDOWDISPLAYCHANGED if event.display_index != tv.display:
                self._lose_tv()  # the desktop has moved it off the TV
            case pygame.MOUSEBUTTONDOWN if getattr(event, "clicks", 1) == 2:
                self.toggle_tv_fullscreen()
                self._window.focus()
            case pygame.MOUSEMOTION | pygame.WINDOWLEAVE:
                if tv.is_pointed_at != (event.type == pygame.MOUSEMOTION):
                    tv.is_pointed_at = not tv.is_pointed_at
                    self._shell.redraw()
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self._shell.redraw()
            # The GM's next key must reach the console, but a drag must not be cut short.
            case pygame.WINDOWFOCUSGAINED if tv.is_fullscreen or self._is_opening:
                self._window.focus()
            case pygame.KEYDOWN:
                self._window.focus()
        pygame.mouse.set_visible(not (self.tv and tv.is_fullscreen and tv.is_pointed_at))
