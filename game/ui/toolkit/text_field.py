"""pygame_gui's one-line field, made safe for any text in any script."""

from functools import lru_cache
from typing import Any

import pygame
from pygame_gui import UIManager
from pygame_gui.core.interfaces.gui_font_interface import IGUIFontInterface
from pygame_gui.elements import UITextEntryLine

from game.rules.errors import IllegalAction
from game.rules.limits import without_controls
from game.ui.toolkit.controls import Draft
from game.ui.toolkit.fonts import Face, heights, render_line, width_of
from game.ui.toolkit.theme import Colour


@lru_cache(maxsize=2)
def _line(text: str, face: Face, colour: Colour) -> pygame.Surface:
    """pygame_gui asks for the same line five times as it builds a field."""
    return render_line(text, face, colour).premul_alpha()


class _AnyScriptFont(IGUIFontInterface):
    """Gives pygame_gui our font fallback, which also never fails on text of no width."""

    underline = False
    underline_adjustment = 0.0

    def __init__(self, face: Face) -> None:
        self._face = face

    def get_rect(self, text: str) -> pygame.Rect:
        main = heights(self._face)
        return pygame.Rect(0, main.ascent, width_of(text, self._face), main.line)

    def size(self, text: str) -> tuple[int, int]:
        return self.get_rect(text).size

    def get_metrics(self, text: str) -> list[tuple[int, int, int, int, int]]:
        widths = (width_of(letter, self._face) for letter in text)
        return [(0, width, 0, self._face.pixels, width) for width in widths]

    def render_premul(self, text: str, text_color: pygame.Color) -> pygame.Surface:
        return self._line(text, text_color).copy()  # pygame_gui may paint on it

    def _line(self, text: str, colour: pygame.Color) -> pygame.Surface:
        return _line(text, self._face, (colour.r, colour.g, colour.b))

    def render_premul_to(
        self,
        text: str,
        text_colour: pygame.Color,
        surf_size: tuple[int, int],
        surf_position: tuple[int, int],
    ) -> pygame.Surface:
        surface = pygame.Surface(surf_size, pygame.SRCALPHA)
        corner = surf_position[0], surf_position[1] - heights(self._face).ascent
        line = self._line(text, text_colour)
        surface.blit(line, corner, special_flags=pygame.BLEND_PREMULTIPLIED)
        return surface

    def get_point_size(self) -> int:
        return self._face.pixels

    def get_padding_height(self) -> int:
        return 1 - heights(self._face).descent

    def get_direction(self) -> int:
        return pygame.DIRECTION_LTR


class TextField(UITextEntryLine):
    """The field being typed into. It keeps its draft up to date."""

    def __init__(self, rect: pygame.Rect, manager: UIManager, draft: Draft, face: Face) -> None:
        self._own_font = _AnyScriptFont(face)
        super().__init__(rect, manager)
        self._manager = manager
        self.draft = draft
        self.composing = ""  # what an input method has not yet committed
        self.cursor_blink_delay_after_moving = float("inf")  # a blink would keep us drawing
        if draft.text:
            self.set_text(draft.text)  # unlike initial_text, this is not translated
        self.is_focused = True
        self.select_range = [0, len(self.text)]
        if draft.caret and draft.caret[0] == draft.text:
            _, self.select_range, self.edit_position = draft.caret
        self.cursor_has_moved_recently = True

    def rebuild(self) -> None:
        self.font = self._own_font  # the theme has just put its own there
        super().rebuild()  # type: ignore[no-untyped-call]

    def insert(self, typed: str) -> None:
        typed = without_controls(" ".join(typed.replace("\t", " ").splitlines()))
        start, end = sorted(self.select_range)
        if start == end:
            start = end = self.edit_position
        text = self.text[:start] + typed + self.text[end:]
        if len(text) > self.draft.letters:
            raise IllegalAction(f"This field holds at most {self.draft.letters:,} letters.")
        self.select_range = [0, 0]
        self.set_text(text)
        self.edit_position = start + len(typed)
        self.cursor_has_moved_recently = True

    def _do_paste(self) -> None:
        self.insert(pygame.scrap.get_text())

    def _post_text_event(self, arg0: Any) -> None:
        """Scenes read the draft, so nobody listens for these."""

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            self.insert(event.text)
        elif event.type == pygame.MOUSEMOTION:
            if self.selection_in_progress:
                self._manager.mouse_position = event.pos
                self.update(0)
        else:
            if hasattr(event, "pos"):
                self._manager.mouse_position = event.pos
            self.process_event(event)
        self.draft.text = self.text
        self.draft.caret = self.text, list(self.select_range), self.edit_position
