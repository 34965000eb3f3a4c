"""Draws the window and the TV: whole frames when something changes, and only layers in between."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from mmap import mmap

import pygame

from game.app.navigator import Navigator
from game.presentation.identity import HOUSE, Identity
from game.table.pictures import pictures_folder
from game.ui.scenes.audience import EVERYONE, Audience
from game.ui.scenes.curtain import Curtain
from game.ui.scenes.scene import Scene
from game.ui.toolkit import CONTENT, Screen, theme
from game.ui.toolkit.allowance import Allowance
from game.ui.toolkit.artworks import ARTWORKS
from game.ui.toolkit.backdrops import BACKDROPS
from game.ui.toolkit.caches import Chore, forget_pictures, warm_ups
from game.ui.toolkit.flight import Flight
from game.ui.toolkit.geometry import PAGE, page_scale
from game.ui.toolkit.gui_bridge import GuiBridge
from game.ui.toolkit.pictures import PICTURES
from game.ui.toolkit.screen import BUTTON_CORNER, Attention
from game.ui.toolkit.spare_memory import SpareMemory
from game.ui.toolkit.transition import Transition

_LARGE_HEIGHT = 1600  # pixels
_CHORE_SECONDS = 0.004


class Frames:
    def __init__(
        self,
        window: pygame.Window,
        shell: Navigator,
        gui: GuiBridge,
        on_new_scene: Callable[[], None],
    ) -> None:
        self._window, self._shell, self._gui = window, shell, gui
        self._on_new_scene = on_new_scene
        self.shown = 0
        self.shown_at = 0.0  # by the shell's seconds
        self.is_moving = False  # the last frame needs another after it, though its controls stand
        self.transition = Transition()
        self._top: Scene | None = None  # as last drawn, like the rest of these
        self._base: Scene | None = None  # under any dialogs
        self._audience: Audience | None = None
        self._size = (0, 0)
        self._warmed_for: Identity | None = None
        self._chores: list[Chore] = []
        self._spare_memory = SpareMemory()

    @property
    def is_outdated(self) -> bool:
        return self._shell.is_stale or self._shell.top is not self._top

    def show_what_is_due(self) -> None:
        motion = self._shell.motion
        is_blinking = motion.idle.needs_a_frame and not motion.flight.dice
        if motion.allowance.owed and not self._shell.is_stale:
            motion.allowance.pay()
        elif self._shell.is_stale or self.is_moving or is_blinking:
            self.draw()
        elif motion.flight.dice:
            self._show()
        else:
            if motion.idle.has_weather_moved:
                motion.idle.paint_weather()
                self._show()
            self._do_chores()

    def _do_chores(self) -> None:
        until = time.perf_counter() + _CHORE_SECONDS
        while time.perf_counter() < until:
            if self._is_large and not self._spare_memory.is_full:
                self._spare_memory.gather()
            elif self._chores:
                self._chores.pop()()
            else:
                return

    def draw(self) -> None:
        shell, surface = self._shell, self._window.get_surface()
        top, game, motion = shell.top, shell.game, shell.motion
        self._spare_memory.release()
        self._fit(surface)
        self._follow_the_scenes(surface, top)
        shell.is_stale = motion.is_moving = False
        # Under an overlay the dice are part of the picture, not a layer on top of it.
        is_layer = game and game.dice_are_flying and not top.is_overlay
        motion.flight = Flight(game.throw_progress() if game and is_layer else None)
        motion.allowance = motion.allowance.for_next_frame(is_tight=self._is_large)
        motion.idle.begin_frame()
        with self.transition.uncovering(surface, motion):
            shell.screen = self._draw_scenes(surface, top)
        if tv := shell.tv:
            public = game.public() if game else None
            tv.paint(tv.window.get_surface(), tv.board, public, shell.settings, motion)
        motion.idle.paint_weather()
        motion.flight.remember_what_is_behind()
        self._show()
        self._settle_pictures()
        self._settle_ambience()
        self.is_moving = motion.is_moving or motion.allowance.was_overrun

    def catch_up(self) -> None:
        """Renews the controls for an input. Where no new scene has come, that needs no paint."""
        shell = self._shell
        is_same = shell.top is self._top and shell.audience == self._audience
        if is_same and self._size == self._window.get_surface().size:
            with self._unpainted() as surface:
                shell.screen = self._draw_scenes(surface, shell.top)
        else:
            self.draw()

    @contextmanager
    def _unpainted(self) -> Iterator[pygame.Surface]:
        # Unlike a new Surface's, these pixels cost nothing until they are touched.
        pixels = mmap(-1, self._size[0] * self._size[1] * 4)
        surface = pygame.image.frombuffer(pixels, self._size, "BGRA")
        surface.set_clip((0, 0, 0, 0))
        self._spare_memory.release()
        self._shell.motion.allowance = Allowance(paints=False, is_tight=True)
        yield surface
        self._shell.motion.allowance = Allowance()
        PICTURES.drop_frame()
        BACKDROPS.drop_frame()

    @property
    def _is_large(self) -> bool:
        return self._size[1] > _LARGE_HEIGHT

    @property
    def _identity(self) -> Identity:
        return self._shell.game.cover.identity if self._shell.game else HOUSE

    def _screen(self, surface: pygame.Surface, attention: Attention, headroom: float = 0) -> Screen:
        shell = self._shell
        screen = Screen(surface, shell.settings, shell.motion, self._gui, attention, headroom)
        screen.dress(self._identity)
        if shell.table and shell.table.path:
            screen.pictures_folder = pictures_folder(shell.table.path)
        return screen

    def _draw_scenes(self, surface: pygame.Surface, top: Scene) -> Screen:
        shell = self._shell
        trouble = shell.table.saving_trouble if shell.table else None
        screen = self._screen(surface, top.attention, shell.notices.headroom(trouble))
        for below in [] if isinstance(top, Curtain) else shell.stack.in_view[:-1]:
            with screen.inert():
                below.draw(screen)
            screen.dim()
        top.draw(screen)
        screen.finish()
        top.attention.is_new = False
        if not (screen.focused and screen.focused.draft):
            self._gui.stop_typing()
        if shell.is_presenting and shell.audience != EVERYONE and not shell.stack.is_covered:
            corner = PAGE.inset(CONTENT.y).cut_top(60)[0].cut_right(480)[0]
            screen.panel(corner, theme.RED_DARK, radius=30)
            screen.text("The room can see this screen", corner, theme.BUTTON, "centre")
        shell.notices.draw(screen, trouble)
        return screen

    def _follow_the_scenes(self, surface: pygame.Surface, top: Scene) -> None:
        """The last frame slides off only where whoever is looking now was meant to see it."""
        shell, is_curtain = self._shell, isinstance(top, Curtain)
        base = top if is_curtain else shell.stack.in_view[0]
        is_seamless = base.is_seamless or bool(self._base and self._base.is_seamless)
        if is_curtain or shell.audience != self._audience:
            self.transition.cut()
        elif base is not self._base and not is_seamless:
            self.transition.begin(surface, shell.motion, rises=isinstance(self._base, Curtain))
        if top is not self._top:
            if is_curtain:
                self._chores.append(self._rehearse)
            self._on_new_scene()
            top.attention.pointer, top.attention.is_pressing = None, False
        self._top, self._base, self._audience = top, base, shell.audience

    def _rehearse(self) -> None:
        """Draws what is behind the curtain where nobody sees it, so that lifting it is instant."""
        stack = self._shell.stack
        if stack.is_covered and not stack.in_view[0].shows_dice:
            with self._unpainted() as surface:
                screen = self._screen(surface, Attention())
                with screen.inert():
                    stack.in_view[0].draw(screen)
                self._chores += self._shell.motion.allowance.owed
            ARTWORKS.send_orders()

    def _settle_pictures(self) -> None:
        tv = self._shell.tv
        sizes = [self._size, *([tv.window.get_surface().size] if tv else [])]
        ARTWORKS.end_frame(max(map(page_scale, sizes)))
        PICTURES.end_frame()
        BACKDROPS.end_frame()
        if self._shell.game and self._room_is_looking:
            self._shell.game.room_has_seen(PICTURES.on_screen)

    def _settle_ambience(self) -> None:
        """A place that the GM has only made ready is not heard until the room sees it."""
        shell = self._shell
        if shell.game is None:
            shell.speaker.ambience = None
        elif self._room_is_looking:
            shell.speaker.ambience = (shell.game.story_place or shell.game.public().place).ambience

    @property
    def _room_is_looking(self) -> bool:
        tv = self._shell.tv
        return self._shell.audience == EVERYONE or bool(tv and not tv.is_blank)

    def _show(self) -> None:
        shell = self._shell
        if shell.game:
            shell.motion.flight.paint(shell.game.throw_progress())
        self._window.flip()
        if shell.tv:
            shell.tv.window.flip()
        self.shown, self.shown_at = self.shown + 1, shell.seconds

    def _fit(self, surface: pygame.Surface) -> None:
        scale = page_scale(surface.size)
        if surface.size != self._size:
            if self.shown:
                forget_pictures()
            self._size, self._audience, self._warmed_for = surface.size, None, None
            self._gui.resize(surface.size, max(2, round(BUTTON_CORNER * scale)))
        if self._identity != self._warmed_for:
            self._warmed_for = self._identity
            self._chores = warm_ups(surface.size, self._identity)
