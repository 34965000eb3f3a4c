"""The one pygame_gui manager, and the live widgets behind the controls that a frame declares."""

import pygame
from pygame_gui import UIManager
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton

from game.files.places import asset
from game.ui.toolkit.controls import Draft, Look
from game.ui.toolkit.dice.sprites import SpriteCache
from game.ui.toolkit.fonts import Face
from game.ui.toolkit.keys import keys_tell_their_signs
from game.ui.toolkit.sprites import spread
from game.ui.toolkit.text_area import TextArea
from game.ui.toolkit.text_field import TextField
from game.ui.toolkit.windows import density


class GuiBridge:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        # One manager for good: each new one keeps tens of megabytes.
        self._manager = UIManager((1, 1), asset("theme.json"), enable_live_theme_updates=False)
        self._buttons: dict[Look, UIButton] = {}
        self._bodies = SpriteCache(budget=4 * 2**20)
        self._corner = 0
        self._field_shape: tuple[pygame.Rect, Face] | None = None
        self.text_field: TextField | TextArea | None = None
        self.has_input_method = False
        self._hears_text = False
        pygame.key.stop_text_input()

    def resize(self, size: tuple[int, int], corner: int) -> None:
        for button in self._buttons.values():
            button.kill()  # type: ignore[no-untyped-call]
        self._buttons.clear()
        self._bodies.clear()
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
        body = self._bodies.get(self._stretched_button, rect.size, look, state)
        surface.blit(body, rect, special_flags=pygame.BLEND_PREMULTIPLIED)

    def _stretched_button(self, size: tuple[int, int], look: Look, state: str) -> pygame.Surface:
        """A rounded widget is slow to build, so a small one serves every size."""
        if look not in self._buttons:
            small = pygame.Rect(0, 0, 2 * self._corner + 8, 2 * self._corner + 8)
            self._buttons[look] = UIButton(
                small, "", self._manager, object_id=ObjectID(None, f"@{look}")
            )
        shape = self._buttons[look].drawable_shape
        assert shape
        shape.set_active_state(state)
        self._forget_shapes()
        return spread(shape.get_fresh_surface(), size, self._corner + 1)

    def draw_text_field(
        self, surface: pygame.Surface, rect: pygame.Rect, draft: Draft, face: Face
    ) -> TextField:
        text_field = self.text_field
        is_current = text_field and text_field.draft is draft and text_field.text == draft.text
        if not (
            isinstance(text_field, TextField) and is_current and self._field_shape == (rect, face)
        ):
            self.stop_typing()
            text_field = self.text_field = TextField(rect, self._manager, draft, face)
            self._field_shape = rect, face
            self._hear_text(True)
            self.compose_at(rect)
        text_field.update(0)
        self._forget_shapes()
        assert text_field.drawable_shape
        picture = text_field.drawable_shape.get_fresh_surface()
        surface.blit(picture, rect, special_flags=pygame.BLEND_PREMULTIPLIED)
        return text_field

    def compose_at(self, pixels: pygame.Rect) -> None:
        """Where an input method shows its candidates."""
        scale = density(self._window)
        pygame.key.set_text_input_rect(pygame.Rect([round(each / scale) for each in pixels]))

    def type_into(self, area: TextArea) -> None:
        if self.text_field is not area:
            self.stop_typing()
            self.text_field = area
            self._hear_text(True)

    def stop_typing(self) -> None:
        """On most layouts only typed text tells which of a key's signs was meant.

        Elsewhere it is not asked for, since an input method would swallow the shortcut keys.
        """
        if self.text_field:
            self.text_field.kill()
            self.text_field = None
            self._hear_text(False)  # drops a half-composed word
        self._hear_text(not (self.has_input_method or keys_tell_their_signs()))

    def _hear_text(self, wanted: bool) -> None:
        if wanted and not self._hears_text:
            pygame.key.start_text_input()
        elif self._hears_text and not wanted:
            pygame.key.stop_text_input()
        self._hears_text = wanted
