"""The one pygame_gui manager, and the live widgets behind the controls that a frame declares."""

import pygame
from pygame_gui import UIManager
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton

from game.files.places import asset
from game.ui.controls import Draft, Look
from game.ui.entry import Entry
from game.ui.fonts import Face


class Kit:
    def __init__(self) -> None:
        # One manager for good: each new one keeps tens of megabytes.
        self._manager = UIManager((1, 1), asset("theme.json"), enable_live_theme_updates=False)
        self._buttons: dict[tuple[int, Look], UIButton] = {}
        self._corner = 0
        self._entry_shape: tuple[pygame.Rect, Face] | None = None
        self.entry: Entry | None = None

    def resize(self, size: tuple[int, int], corner: int) -> None:
        for button in self._buttons.values():
            button.kill()  # type: ignore[no-untyped-call]
        self._buttons.clear()
        self._corner = corner
        self._manager.set_window_resolution(size)
        misc = {"shape_corner_radius": str(corner)}
        self._manager.get_theme().load_theme({"button": {"misc": misc}})

    def _forget_shapes(self) -> None:
        """pygame_gui keeps every shape it has drawn, though our widgets keep their own."""
        self._manager.get_theme().shape_cache.cache_short_term_lookup.clear()

    def draw_button(
        self, surface: pygame.Surface, rect: pygame.Rect, look: Look, state: str
    ) -> None:
        """A rounded widget is slow to build, so one serves every width, stretched in the middle."""
        end, key = min(self._corner + 1, rect.w // 2), (rect.h, look)
        if key not in self._buttons:
            narrow = pygame.Rect(0, 0, 2 * self._corner + 8, rect.h)
            self._buttons[key] = UIButton(
                narrow, "", self._manager, object_id=ObjectID(None, f"@{look}")
            )
        shape = self._buttons[key].drawable_shape
        assert shape
        shape.set_active_state(state)
        self._forget_shapes()
        body = shape.get_fresh_surface()
        column = body.subsurface(body.width // 2, 0, 1, rect.h)
        for part, x in (
            (body.subsurface(0, 0, end, rect.h), rect.left),
            (pygame.transform.scale(column, (rect.w - 2 * end, rect.h)), rect.left + end),
            (body.subsurface(body.width - end, 0, end, rect.h), rect.right - end),
        ):
            surface.blit(part, (x, rect.top), special_flags=pygame.BLEND_PREMULTIPLIED)

    def draw_entry(
        self, surface: pygame.Surface, rect: pygame.Rect, draft: Draft, face: Face
    ) -> Entry:
        entry = self.entry
        is_current = entry and entry.draft is draft and entry.text == draft.text
        if not (entry and is_current and self._entry_shape == (rect, face)):
            self.stop_typing()
            moved = entry if is_current else None  # a resize keeps the cursor where it was
            entry = self.entry = Entry(rect, self._manager, draft, face)
            if moved:
                entry.select_range, entry.edit_position = moved.select_range, moved.edit_position
            self._entry_shape = rect, face
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect(rect)
        entry.update(0)
        self._forget_shapes()
        assert entry.drawable_shape
        picture = entry.drawable_shape.get_fresh_surface()
        surface.blit(picture, rect, special_flags=pygame.BLEND_PREMULTIPLIED)
        return entry

    def stop_typing(self) -> None:
        """Left on, an input method would swallow the shortcut keys."""
        if self.entry:
            self.entry.kill()  # type: ignore[no-untyped-call]
            self.entry = None
            pygame.key.stop_text_input()
