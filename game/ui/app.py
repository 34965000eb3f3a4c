"""The loop: events in, one frame out, and nothing at all while the table is still."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.files.errors import BadFile
from game.files.places import SAVE_SUFFIX
from game.files.settings import load_settings, save_settings
from game.rules.errors import IllegalAction
from game.ui.caches import forget_pictures, warm_ups
from game.ui.displays import Displays, console_display
from game.ui.flight import Flight
from game.ui.geometry import page_scale
from game.ui.inputs import Inputs
from game.ui.keys import is_function_key, key_name
from game.ui.kit import Kit
from game.ui.motion import Motion
from game.ui.notices import Notices
from game.ui.scene import EVERYONE, THE_GM, Audience, Scene
from game.ui.scenes import navigation
from game.ui.scenes.curtain import Curtain
from game.ui.scenes.mishap import recover
from game.ui.screen import BUTTON_CORNER, Attention, Screen
from game.ui.sitting import Sitting
from game.ui.sound import Speaker
from game.ui.stack import Stack
from game.ui.windows import TITLE, open_window, start_pygame

_MOVING_FPS = 60
_STILL_FPS = 30
_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)


class App:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        start_pygame()
        self.settings, settings_notice = load_settings()
        self.window = open_window(
            TITLE, console_display(self.settings), size, fullscreen=self.settings.fullscreen
        )
        self.motion = Motion(self.settings)
        self.speaker = Speaker(self.settings)
        self.notices = Notices()
        self.displays = Displays(self)
        self.stack = Stack(self._keeper_of)
        self.sitting: Sitting | None = None
        self.seconds = 0.0  # real time, which no setting or skip affects
        self.is_running = True
        self.recovers_from_errors = True
        self.frames_drawn = 0
        self.screen: Screen | None = None  # the last frame, whose controls take the next input
        self._kit = Kit()
        self._inputs = Inputs(self._kit)
        self._curtain: Curtain | None = None
        self._drawn_scene: Scene | None = None
        self._drawn_size = (0, 0)
        self._chores: list[Callable[[], object]] = []
        self._known_scenes: list[Scene] = []
        self._is_stale = True
        pygame.key.stop_text_input()
        pygame.key.set_repeat(400, 40)
        navigation.show_menu(self)
        if settings_notice:
            self.say(settings_notice)

    # For scenes

    def push(self, scene: Scene) -> None:
        self.stack.scenes.append(scene)
        self.redraw()

    def remove(self, scene: Scene) -> None:
        """Closes a scene and everything over it. The bottom scene stays."""
        if scene in self.stack.scenes[1:]:
            del self.stack.scenes[self.stack.scenes.index(scene) :]
            self.redraw()

    def replace(self, scene: Scene, successor: Scene) -> None:
        self.stack.scenes[self.stack.scenes.index(scene) :] = [successor]
        self.redraw()

    def say(self, text: str) -> None:
        """A passing message on this screen only. A curtain wipes it."""
        self._raise_or_drop_curtain()
        self.notices.say(text)
        self.redraw()

    def redraw(self) -> None:
        self._is_stale = True

    def save_settings(self) -> None:
        save_settings(self.settings)

    def quit(self) -> None:
        navigation.quit_game(self)

    @property
    def top(self) -> Scene:
        """The scene that takes input: the curtain, while that is down."""
        self._raise_or_drop_curtain()
        return self._curtain or self.stack.scenes[-1]

    # The loop

    def run(self) -> None:
        pacer, then = pygame.Clock(), time.monotonic()
        try:
            while self.is_running:
                now = time.monotonic()
                self.step(now - then)
                then = now
                pacer.tick(_MOVING_FPS if self._is_stale or self.motion.flight.dice else _STILL_FPS)
        finally:
            self.close()

    def step(self, seconds: float) -> None:
        """One turn of the loop. Tests call this with a clock of their own."""
        self.seconds += seconds
        self.motion.advance(seconds)
        for event in pygame.event.get():
            with self._guarded():
                self._handle(event)
        with self._guarded():
            self._update(seconds)
        with self._guarded():
            if self._is_stale:
                self._draw()
            elif self.motion.flight.dice:
                self._show_frame()
            elif self._chores:
                self._chores.pop()()

    def close(self) -> None:
        navigation.stand_up(self)
        self._kit.stop_typing()
        self.displays.close_tv()
        self.window.destroy()

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (IllegalAction, BadFile) as refusal:
            self.notices.say(str(refusal), is_refusal=True)
            # Out loud, a refusal behind a curtain would tell the room something.
            if self.stack.audience == EVERYONE:
                self.speaker.play("refuse")
            self.redraw()
        except Exception as error:
            if not self.recovers_from_errors:
                raise
            recover(self, error)

    def _keeper_of(self, audience: Audience) -> Audience:
        """With a TV for the room, whatever is not one player's is the GM's."""
        if self.sitting and self.sitting.is_alone:
            return EVERYONE
        return THE_GM if audience == EVERYONE and self.displays.tv else audience

    def _raise_or_drop_curtain(self) -> None:
        if not self.stack.is_covered:
            self._curtain = None
        elif self._curtain is None or self._curtain.waits_for != self.stack.audience:
            self._curtain = Curtain(self, self.stack.audience)
            self.notices.clear()
            self._chores.append(self._rehearse)
            self.redraw()

    def _rehearse(self) -> None:
        """Draws what is behind the curtain where nobody sees it, so that lifting it is instant."""
        if self._curtain and not self.stack.in_view[0].shows_dice:
            hidden = pygame.Surface(self._drawn_size)
            screen = Screen(hidden, self.settings, self.motion, self._kit, Attention())
            with screen.inert():
                self.stack.in_view[0].draw(screen)

    def see_scenes_out(self, staying: Sequence[Scene] = ()) -> None:
        known, self._known_scenes = self._known_scenes, list(staying)
        for scene in known:
            if scene not in self._known_scenes:
                scene.leave()

    def _dice_are_in_view(self) -> bool:
        return not self.stack.is_covered and self.stack.in_view[0].shows_dice

    def _update(self, seconds: float) -> None:
        self.see_scenes_out(self.stack.scenes)
        self.displays.check_cables()
        if self.notices.advance(seconds):
            self.redraw()
        if self.sitting:
            self.sitting.tick(seconds)
        self.stack.scenes[-1].update()
        if self.sitting and (self.displays.tv or self._dice_are_in_view()):
            self.sitting.fly_dice()

    # Events

    def _handle(self, event: pygame.Event) -> None:
        tv, window = self.displays.tv, getattr(event, "window", self.window)
        if tv and window is tv.window:
            self.displays.handle_tv_event(event)
        elif event.type == pygame.DROPFILE:
            self._take_file(Path(event.file))
        elif window is not self.window:
            return  # left over from a window that has closed
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._lose_focus()
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.redraw()
        elif event.type == pygame.KEYUP:
            self._inputs.note_key(event)
        elif event.type == pygame.KEYDOWN:
            self._press(event)
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            self._current_screen()
            self.redraw()
            self._inputs.text(event)
        elif event.type in _MOUSE:
            self._point(event)

    def _current_screen(self) -> Screen:
        """Input must never reach controls that an earlier input has outdated."""
        if self.screen is None or self._is_stale or self.top is not self._drawn_scene:
            self._update(0)
            self._draw()
        assert self.screen
        return self.screen

    def _skips_dice(self) -> bool:
        self.motion.skip()
        if self.sitting and self.sitting.table.tumble and self._dice_are_in_view():
            self.sitting.land_everything()
            return True
        return False

    def _press(self, event: pygame.Event) -> None:
        is_repeat, name = self._inputs.note_key(event), key_name(event)
        if name and not is_repeat and not is_function_key(name) and self._skips_dice():
            return
        screen = self._current_screen()
        self.redraw()
        self._inputs.key(screen, event, is_repeat, navigation.everywhere(self))

    def _point(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN and self._skips_dice():
            return
        is_motion = event.type == pygame.MOUSEMOTION
        screen = self.screen if is_motion and self.screen else self._current_screen()
        if not is_motion:
            self.redraw()
        if self._inputs.mouse(screen, event):
            self.redraw()

    def _lose_focus(self) -> None:
        self._inputs.let_go()
        audience = self.stack.audience
        is_console = self.displays.tv and audience == THE_GM
        if audience != EVERYONE and not is_console:
            self.stack.cover()
            self.redraw()

    def _take_file(self, path: Path) -> None:
        self.redraw()
        if path.suffix.lower() == SAVE_SUFFIX:
            navigation.open_save(self, path)
        elif not any(scene.take_file(path) for scene in reversed(self.stack.scenes)):
            raise BadFile(f"{path.name} is not a save, and nothing here can use it.")

    # Frames

    def _draw(self) -> None:
        surface, top = self.window.get_surface(), self.top
        if surface.size != self._drawn_size:
            self._resize(surface)
        if top is not self._drawn_scene:
            self._inputs.forget_press()
            top.attention.pointer, top.attention.is_pressing = None, False
        self._is_stale = self.motion.is_moving = False
        sitting, tv = self.sitting, self.displays.tv
        # Under an overlay the dice are part of the picture, not a layer on top of it.
        is_layer = sitting and sitting.dice_are_flying and not top.is_overlay
        self.motion.flight = Flight(sitting.throw_progress() if sitting and is_layer else None)
        screen = Screen(surface, self.settings, self.motion, self._kit, top.attention)
        for below in [] if top is self._curtain else self.stack.in_view[:-1]:
            with screen.inert():
                below.draw(screen)
            screen.dim()
        top.draw(screen)
        top.attention.is_new = False
        if not (screen.focused and screen.focused.draft):
            self._kit.stop_typing()
        navigation.draw_warnings(self, screen)
        self.screen, self._drawn_scene = screen, top
        if tv:
            public = sitting.public() if sitting else None
            tv.paint(tv.window.get_surface(), tv.board, public, self.settings, self.motion)
        self.motion.flight.remember_what_is_behind()
        self._show_frame()
        self._is_stale = self._is_stale or self.motion.is_moving

    def _show_frame(self) -> None:
        if self.sitting:
            self.motion.flight.paint(self.sitting.throw_progress())
        self.window.flip()
        if self.displays.tv:
            self.displays.tv.window.flip()
        self.frames_drawn += 1

    def _resize(self, surface: pygame.Surface) -> None:
        self._drawn_size = surface.size
        forget_pictures()
        scale = page_scale(surface.size)
        self._chores = warm_ups(surface.size, scale)
        self._kit.resize(surface.size, max(2, round(BUTTON_CORNER * scale)))
