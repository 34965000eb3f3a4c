"""The second window. It is given the public table and nothing else, and takes no input."""

import pygame

from game.files.settings import Settings
from game.table.pictures import pictures_folder
from game.ui.scenes.public import Board, Public
from game.ui.scenes.widgets.room import draw_room
from game.ui.toolkit import Canvas, theme
from game.ui.toolkit.geometry import PAGE
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.windows import TITLE, open_window

_WINDOWED = (960, 540)
_CORNER = (8, 40)


def paint_table(canvas: Canvas, board: Board, public: Public) -> None:
    canvas.dress(public.identity)
    canvas.pictures_folder = public.save and pictures_folder(public.save)
    draw_room(canvas, PAGE, board, public)


class Television:
    def __init__(self, display: int, *, fullscreen: bool, size: tuple[int, int] | None) -> None:
        self.display = display
        self.is_fullscreen = fullscreen
        self.window = open_window(f"{TITLE} TV", display, size or _WINDOWED, fullscreen=fullscreen)
        if not fullscreen:
            self.window.position = _CORNER  # centred, it would hide behind the console
        self.is_blank = False
        self.board: Board | None = None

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

    def toggle_blank(self) -> None:
        self.is_blank = not self.is_blank

    def close(self) -> None:
        self.window.destroy()
