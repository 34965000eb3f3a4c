"""Routes keys and the mouse to the last frame's controls: Tab order, Enter, Space, held keys."""

from collections.abc import Sequence

import pygame

from game.rules.errors import IllegalAction
from game.ui.toolkit.controls import Command, Control
from game.ui.toolkit.gui_bridge import GuiBridge
from game.ui.toolkit.keys import key_name, works_while_typing
from game.ui.toolkit.screen import Screen

_ARROWS = {"Up": -1, "Left": -1, "Down": 1, "Right": 1}
_OTHER_BUTTONS = (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)


class Inputs:
    def __init__(self, gui: GuiBridge) -> None:
        self._gui = gui
        self._held: set[int] = set()
        self._pressed: Control | None = None
        self._button = pygame.BUTTON_LEFT  # that pressed it
        # A shortcut that opens a field is followed by its own letter, which must not be typed.
        self._shortcut_key: int | None = None

    def note_key(self, event: pygame.Event) -> bool:
        """Whether this is a key that was already down, repeating."""
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
            if event.key == self._shortcut_key:
                self._shortcut_key = None
            return False
        is_repeat = event.key in self._held
        self._held.add(event.key)
        return is_repeat

    def let_go(self) -> None:
        """The window has lost the keyboard and the mouse."""
        self._held.clear()
        self._pressed = self._shortcut_key = None

    def forget_press(self) -> None:
        self._pressed = None

    def key(
        self, screen: Screen, event: pygame.Event, is_repeat: bool, always: Sequence[Command]
    ) -> None:
        name, field, focused = key_name(event), self._gui.text_field, screen.focused
        if is_repeat and event.key == self._shortcut_key and field:
            return
        self._shortcut_key = None
        if field and field.composing:
            return
        if field and not works_while_typing(name, field.draft):
            field.handle(event)
            return
        if name is None:
            return
        self._shortcut_key = event.key
        command = screen.command_for(name, always)
        if name == "Tab":
            self._move_focus(screen, -1 if event.mod & pygame.KMOD_SHIFT else 1, fields_first=True)
        elif command:
            if command.enabled and (command.repeats or not is_repeat):
                if not field and not (focused and command is focused.command):
                    screen.attention.focus = None  # Space goes back to the main action
                _run(screen, command)
        elif name in _ARROWS:
            self._move_focus(screen, _ARROWS[name])
        elif name.isdigit() and screen.on_digit and not is_repeat:
            screen.on_digit(int(name))

    def drop_letter_of(self, event: pygame.Event) -> None:
        self._shortcut_key = event.key

    def is_a_shortcuts_letter(self, event: pygame.Event) -> bool:
        return event.type == pygame.TEXTINPUT and self._shortcut_key is not None

    def text(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTEDITING and event.text.isalpha():  # not just an accent
            self._gui.has_input_method = True
        if self._gui.text_field:
            self._gui.text_field.handle(event)

    def _move_focus(self, screen: Screen, by: int, *, fields_first: bool = False) -> None:
        """Tab takes the fields first, so that a form can be typed straight through."""
        controls = screen.tab_order
        order = sorted(range(len(controls)), key=lambda at: fields_first and not controls[at].draft)
        if order:
            focus = screen.attention.focus
            start = order.index(focus) if focus in order else (-1 if by > 0 else 0)
            screen.attention.focus = order[(start + by) % len(order)]

    def mouse(self, screen: Screen, event: pygame.Event) -> bool:
        """Whether anything may look different."""
        attention, field, pressed = screen.attention, self._gui.text_field, self._pressed
        if event.type == pygame.MOUSEWHEEL:
            for control in screen.controls:
                if control.on_wheel and control.box and screen.is_hovered(control.box):
                    control.on_wheel(event.y)
            return True
        was_over = screen.control_at(attention.pointer)
        point = attention.pointer = screen.point(event.pos)
        over = screen.control_at(point)
        button = getattr(event, "button", None) if event.type != pygame.MOUSEMOTION else None
        if button in _OTHER_BUTTONS and event.type == pygame.MOUSEBUTTONDOWN and not pressed:
            if over and over.on_other_button:
                self._pressed = Control(over.box, on_point=over.on_other_button)
                self._button = button
                over.on_other_button("down", point)
            return self._pressed is not None
        if button not in (None, self._button if pressed else pygame.BUTTON_LEFT):
            return False
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed, self._button, attention.is_pressing = over, pygame.BUTTON_LEFT, True
            if over and over.draft:
                attention.go_to(over.draft)
                if field and field.draft is over.draft:
                    field.handle(event)
            elif not field:
                attention.focus = None
            if over and over.on_point:
                over.on_point("down", point)
            return True
        is_release = event.type == pygame.MOUSEBUTTONUP
        if is_release:
            self._pressed, attention.is_pressing = None, False
        if pressed and pressed.on_point:
            pressed.on_point("up" if is_release else "drag", point)
        elif pressed and pressed.draft and field:
            field.handle(event)
        is_click = is_release and pressed and over and over.box == pressed.box
        if is_click and over and over.command and over.command.enabled:
            _run(screen, over.command)
        return is_release or pressed is not None or over is not was_over


def _run(screen: Screen, command: Command) -> None:
    try:
        command.run()
    except IllegalAction:
        # Whoever types on is supplying what was missing, which must not be added to a public name.
        draft = screen.focused and screen.focused.draft
        if draft and draft.text.strip() and command.key == "Enter":
            later = screen.fields[screen.fields.index(draft) + 1 :]
            if missing := [each for each in later if not each.text.strip()]:
                screen.attention.go_to(missing[0])
        raise
