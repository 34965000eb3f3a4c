"""The second press of a double click was aimed at what the first one saw."""

from collections.abc import Hashable

import pygame

from game.ui.toolkit.controls import Control
from game.ui.toolkit.screen import Screen

_MEANT = 4  # somebody who clicks this often has seen what is there now


def _purpose(control: Control | None) -> Hashable:
    if control and (command := control.command):
        # The label of a command that counts may show the count.
        return command.key if command.key and command.takes_fast_clicks else command.label
    return control and (control.draft or control.box)


class DoubleClicks:
    def __init__(self) -> None:
        self._seen: Screen | None = None
        self._pressed: Control | None = None

    def is_stray(self, screen: Screen, press: pygame.Event) -> bool:
        """Whether the press must do nothing, because it may not hit what it was meant for."""
        if press.button != pygame.BUTTON_LEFT:
            return False
        point, seen = screen.point(press.pos), self._seen
        over = screen.control_at(point)
        if seen and 1 < getattr(press, "clicks", 1) < _MEANT:
            was_over = seen.control_at(seen.point(press.pos))
            if seen.attention is not screen.attention or _purpose(was_over) != _purpose(over):
                return True
            # Pressed once, "Turn away" looks the same and means the next phone.
            command = over and over.command
            if was_over is self._pressed and command and not command.takes_fast_clicks:
                return True
        self._seen, self._pressed = screen, over
        return False
