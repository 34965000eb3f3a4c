"""The loop: events in, one frame out, and nothing at all while the table is still."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.app.displays import console_display
from game.app.error_screen import recover
from game.app.frames import Frames
from game.app.global_keys import everywhere
from game.app.navigator import Navigator
from game.files.errors import BadFile
from game.files.settings import load_settings
from game.rules.errors import IllegalAction
from game.ui.scenes.audience import EVERYONE, THE_GM
from game.ui.toolkit import Screen, background
from game.ui.toolkit.artworks import ARTWORKS
from game.ui.toolkit.backdrops import BACKDROPS
from game.ui.toolkit.double_clicks import DoubleClicks
from game.ui.toolkit.gui_bridge import GuiBridge
from game.ui.toolkit.inputs import Inputs
from game.ui.toolkit.keys import is_never_a_slip, key_name
from game.ui.toolkit.pictures import PICTURES
from game.ui.toolkit.windows import TITLE, density, open_window, start_pygame

_MOVING_FPS = 60
_STILL_FPS = 30
_DOZE_AFTER_SECONDS, _DOZING_TICKS = 5, 6
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        start_pygame()
        settings, settings_notice = load_settings()
        self.window = open_window(
            TITLE, console_display(settings), size, fullscreen=settings.fullscreen
        )
        self.shell = Navigator(self.window, settings)
        self.recovers_from_errors = True
        self._gui = GuiBridge(self.window)
        self._inputs = Inputs(self._gui)
        self._double_clicks = DoubleClicks()
        self.frames = Frames(self.window, self.shell, self._gui, self._inputs.forget_press)
        pygame.key.set_repeat(400, 40)
        if settings_notice:
            self.shell.say(settings_notice)

    def run(self) -> None:
        # On Windows, time.monotonic ticks only about once a frame.
        pacer, then = pygame.Clock(), time.perf_counter()
        signal.signal(signal.SIGINT, self._interrupt)
        try:
            while self.shell.is_running:
                now = time.perf_counter()
                self.step(now - then)
                then = now
                self._pause(pacer)
        finally:
            self.close()

    def _pause(self, pacer: pygame.Clock) -> None:
        """A table that has long been still skips turns, but wakes as promptly for any input."""
        shell = self.shell
        if shell.is_stale or self.frames.is_moving or shell.motion.flight.dice:
            pacer.tick(_MOVING_FPS)
            return
        is_listening = shell.game and any(each.listens for each in shell.game.add_ons)
        dozes = shell.seconds > self.frames.shown_at + _DOZE_AFTER_SECONDS and not is_listening
        for _ in range(_DOZING_TICKS if dozes else 1):
            pacer.tick(_STILL_FPS)
            if pygame.event.peek():
                return

    def _interrupt(self, *_: object) -> None:
        """Ctrl+C in the terminal asks to quit, as Close does, if that would lose anything."""
        if not (self.shell.table and self.shell.table.saving_trouble):
            raise KeyboardInterrupt
        pygame.event.post(pygame.Event(pygame.QUIT))

    @background.holding_back()
    def step(self, seconds: float) -> None:
        """One turn of the loop. Tests call this with a clock of their own."""
        self.shell.seconds += seconds
        self.shell.motion.advance(seconds)
        for event in pygame.event.get():
            with self._guarded():
                self._handle(event)
        with self._guarded():
            if background.hand_over() or PICTURES.advance(seconds):
                self.shell.redraw()
        with self._guarded():
            self._update(seconds)
        with self._guarded():
            self.shell.speaker.advance(seconds)
        with self._guarded():
            self.frames.show_what_is_due()

    def close(self) -> None:
        self.shell.close_table()
        background.abandon()
        self.shell.speaker.close()
        PICTURES.forget()
        BACKDROPS.forget()
        ARTWORKS.drop_orders()
        self._gui.stop_typing()
        self.shell.displays.close_tv()
        self.window.destroy()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (IllegalAction, BadFile) as refusal:
            self.shell.notices.say(str(refusal), is_refusal=True)
            # Out loud, a refusal behind a curtain would tell the room something.
            if self.shell.stack.audience == EVERYONE:
                self.shell.speaker.play("refuse")
            self.shell.redraw()
        except Exception as error:
            if not self.recovers_from_errors:
                raise
            recover(self.shell, error)

    def _dice_are_in_view(self) -> bool:
        return not self.shell.stack.is_covered and self.shell.stack.in_view[0].shows_dice

    def _update(self, seconds: float) -> None:
        self.shell.see_scenes_out(self.shell.stack.scenes)
        self.shell.displays.watch()
        if self.shell.notices.advance(seconds):
            self.shell.redraw()
        if self.shell.game:
            self.shell.game.tick(seconds)
        self.shell.stack.scenes[-1].update()
        if self.shell.game and (self.shell.tv or self._dice_are_in_view()):
            self.shell.game.fly_dice()
        elif self.shell.game:
            self.shell.game.hold_dice(behind_curtain=self.shell.stack.in_view[0].shows_dice)

    def _handle(self, event: pygame.Event) -> None:
        tv, window = self.shell.tv, getattr(event, "window", self.window)
        if tv and window is tv.window:
            self.shell.displays.handle_tv_event(event)
        elif event.type == pygame.DROPFILE:
            self._take_file(Path(event.file))
        elif window is not self.window:
            return  # left over from a window that has closed
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.shell.quit()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._lose_focus()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.KEYMAPCHANGED):
            self.shell.redraw()
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            self.shell.displays.note_move(event.display_index)
        elif event.type == pygame.KEYUP:
            self._inputs.note_key(event)
        elif event.type == pygame.KEYDOWN:
            self._press(event)
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            if self._inputs.is_a_shortcuts_letter(event):
                return
            self._current_screen()
            self.shell.redraw()
            self._inputs.text(event)
        elif event.type in _MOUSE:
            self._point(event)

    def _current_screen(self) -> Screen:
        """Input must never reach controls that an earlier input has outdated."""
        if self.frames.is_outdated:
            self._update(0)
            self.frames.catch_up()
        assert self.shell.screen
        return self.shell.screen

    def _skips_dice(self) -> bool:
        self.shell.motion.skip()
        if self.shell.audience == EVERYONE:
            self.shell.motion.idle.stir()
        if self.shell.game and self.shell.game.table.tumble and self._dice_are_in_view():
            self.shell.game.land_everything()
            return True
        return False

    def _press(self, event: pygame.Event) -> None:
        is_repeat, name = self._inputs.note_key(event), key_name(event)
        if name and self.shell.top.takes_unseen(name, is_repeat=is_repeat):
            self._inputs.drop_letter_of(event)
            return
        if name and not is_repeat and not is_never_a_slip(name) and self._skips_dice():
            return
        screen = self._current_screen()
        self.shell.redraw()
        self._inputs.key(screen, event, is_repeat, everywhere(self.shell))

    def _point(self, event: pygame.Event) -> None:
        if hasattr(event, "pos"):
            event.pos = tuple(round(each * density(self.window)) for each in event.pos)
        if event.type == pygame.MOUSEBUTTONDOWN and (
            self._double_clicks.is_stray(self._current_screen(), event) or self._skips_dice()
        ):
            return
        is_motion = event.type == pygame.MOUSEMOTION
        screen = self.shell.screen if is_motion and self.shell.screen else self._current_screen()
        if not is_motion:
            self.shell.redraw()
        if self._inputs.mouse(screen, event):
            self.shell.redraw()

    def _lose_focus(self) -> None:
        self._inputs.let_go()
        audience = self.shell.stack.audience
        is_console = self.shell.gm_holds_screen and audience == THE_GM
        if audience != EVERYONE and not is_console:
            self.shell.stack.cover()
            self.shell.redraw()

    def _take_file(self, path: Path) -> None:
        self.shell.redraw()
        # Fetching a file takes the focus, which drops the curtain. Under it may be a public scene.
        scenes = self.shell.stack.scenes
        is_private = any(each.keeps_files_private for each in scenes)
        self.shell.hand_over(path, to=scenes[-1] if is_private else self.shell.top)
