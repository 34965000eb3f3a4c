"""The second window. It is given the public table and nothing else, and plays no part."""

import pygame

from game.files.settings import Settings
from game.table.pictures import pictures_folder
from game.ui.scenes.public import Board, Public
from game.ui.scenes.widgets.room import draw_room
from game.ui.toolkit import Canvas, theme
from game.ui.toolkit.geometry import PAGE
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.windows import TITLE, open_window, set_fullscreen

_WINDOWED = (960, 540)
_CORNER = (8, 40)
HOW_TO_FILL = "Drag it to the TV and double-click it."


def paint_table(canvas: Canvas, board: Board, public: Public) -> None:
    canvas.dress(public.identity)
    canvas.pictures_folder = public.save and pictures_folder(public.save)
    draw_room(canvas, PAGE, board, public)


class Television:
    def __init__(self, display: int, *, fullscreen: bool, size: tuple[int, int] | None) -> None:
        self.display = display
        self.is_fullscreen = fullscreen
        self.window = open_window(
            self._title, display, size or _WINDOWED, fullscreen=fullscreen, takes_keyboard=False
        )
        if not fullscreen:
            self.window.position = _CORNER  # centred, it would hide behind the console
        self.is_blank = False
        self.is_pointed_at = False
        self.board: Board | None = None

    @property
    def _title(self) -> str:
        return f"{TITLE} TV" if self.is_fullscreen else f"{TITLE} TV. {HOW_TO_FILL}"

    def paint(
        self,
        surface: pygame.Surface,
        board: Board | None,
        public: Public | None,
        settings: Settings,
        motion: Motion,
    ) -> None:
        """The console's preview is painted by this too, so it cannot differ from the TV."""
        canvas = Canvas(surface, settings, motion)
        if self.is_blank:
            surface.fill(theme.BLACK)
        elif public and board:
            paint_table(canvas, board, public)
        else:
            canvas.backdrop(theme.FELT)
            emblem, rest = PAGE.middle(h=520).cut_top(340, gap=30)
            canvas.art("john", emblem)
            canvas.text(TITLE, rest, theme.HERO, "centre")
        if (self.is_pointed_at or not board) and not (self.is_fullscreen or self.is_blank):
            band = PAGE.inset(60).cut_bottom(110)[0]
            canvas.panel(band, theme.GOLD)
            words = f"This is the room's window. {HOW_TO_FILL}"
            canvas.text(words, band.inset(24, 0), theme.TITLE.tinted(theme.INK), "centre")

    def toggle_fullscreen(self) -> None:
        """On whichever display it has been dragged to, even one that SDL has not listed."""
        self.is_fullscreen = not self.is_fullscreen
        set_fullscreen(self.window, self.is_fullscreen)
        self.window.title = self._title

    def toggle_blank(self) -> None:
        self.is_blank = not self.is_blank

    def close(self) -> None:
        self.window.destroy()
