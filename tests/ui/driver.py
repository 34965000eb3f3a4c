"""Drives the real scenes with posted events, the way a person's hands would."""

from pathlib import Path

import pygame

from game.app.global_keys import everywhere
from game.app.launch import play_ready_made
from game.app.loop import App
from game.files.places import asset
from game.ui.scenes.curtain import GUARD_SECONDS, Curtain
from game.ui.toolkit import background, keys
from game.ui.toolkit.geometry import CONTENT, PAGE

_CODES = {name: code for code, name in reversed(keys._NAMED.items()) if not name.isdigit()}
_CODES["-"] = pygame.K_MINUS


class _NotedSound(pygame.Sound):
    heard = None

    def __init__(self, path):
        super().__init__(path)
        self.name = Path(path).relative_to(asset("sounds")).with_suffix("").as_posix()

    def play(self, **options):
        self.heard.append(self.name)
        return super().play(**options)


class Driver:
    def __init__(self, size=(1280, 720), flourishes=False):
        """Without `flourishes`, nothing blinks, falls or slides in, so a frame is one scene's."""
        pygame.init()
        pygame.event.clear()
        pygame.Sound = _NotedSound
        self.heard = _NotedSound.heard = []  # every file that has reached the mixer
        self.app = App(size)
        self.shell = self.app.shell
        if not flourishes:
            self.shell.motion.idle.lively_seconds = self.app.frames.transition.seconds = 0
        self.app.recovers_from_errors = False
        self.inputs = 0  # keys and clicks so far
        self.hand_overs = 0  # curtains lifted so far
        self.wait(0)

    # Getting somewhere

    def play(self, system, seed=1):
        play_ready_made(self.shell, system, seed)
        return self.wait(0)

    def open_game(self, table):
        self.shell.open_game(table)
        return self.wait(0)

    @property
    def table(self):
        return self.shell.game.table

    def view(self, viewer="gm"):
        return self.table.view(viewer)

    # Hands

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **{"window": self.app.window, **fields}))

    def wait(self, seconds):
        """One turn of the loop, and as many more as it takes for pictures to be ready."""
        was_covered = self.shell.stack.is_covered
        self.app.step(seconds)
        self.hand_overs += was_covered and not self.shell.stack.is_covered
        while background.wait() or self.shell.motion.allowance.was_overrun:
            self.app.step(0)
        return self

    def settle(self):
        """Lets dice land and everything come to rest."""
        for _ in range(400):
            self.wait(0.5)
            flying = self.shell.game and self.table.tumble and not self.is_covered
            if not self.shell.motion.is_moving and not flying:
                return self
        raise AssertionError("the screen never came to rest")

    def key_down(self, name, mod=0, **fields):
        code = _CODES.get(name) or ord(name.lower())
        self.post(pygame.KEYDOWN, key=code, mod=mod, unicode="", scancode=0, **fields)
        return code

    def press(self, *names, mod=0):
        for chord in names:
            name = chord.removeprefix("Ctrl+")
            held = mod if name == chord else pygame.KMOD_CTRL
            code = self.key_down(name, held)
            if len(name) == 1 and not held:
                self.post(pygame.TEXTINPUT, text=name.lower())
            self.post(pygame.KEYUP, key=code, mod=held)
            self.inputs += 1
            self.wait(0)
        return self

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        return self.wait(0)

    def submit(self):
        """Sends a form from whichever field has the focus."""
        return self.press("Enter", mod=pygame.KMOD_CTRL)

    def click_at(self, point, to=None, clicks=1):
        """In page units. With `to`, a drag. `clicks` is 2 for the second of a double click."""
        start, end = (tuple(map(round, self.shell.screen.pixel(at))) for at in (point, to or point))
        self.post(pygame.MOUSEMOTION, pos=start, rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1, clicks=clicks)
        self.post(pygame.MOUSEMOTION, pos=end, rel=(0, 0), buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1, clicks=clicks)
        self.inputs += 1
        return self.wait(0)

    def click(self, label):
        return self.click_at(self.place_of(label))

    def double_click(self, label, times=2):
        point = self.place_of(label)
        for clicks in range(1, times + 1):
            self.click_at(point, clicks=clicks)
        return self

    def place_of(self, label):
        """The control with this label, or else the first whose label starts so."""
        shown = [each for each in self.shell.screen.controls if each.box and each.command]
        found = [each for each in shown if each.command.label == label]
        found += [each for each in shown if each.command.label.startswith(label)]
        assert found, f"no {label!r} among {[each.command.label for each in shown]}"
        return found[0].box.centre

    def choose(self, label):
        """Reaches a control by Tab alone, and presses it."""
        for _ in range(len(self.shell.screen.tab_order) + 1):
            focused = self.shell.screen.focused
            if focused and focused.command and focused.command.label.startswith(label):
                return self.press("Space" if focused.is_switch else "Enter")
            self.press("Tab")
        raise AssertionError(f"Tab never reaches {label!r}")

    def lift(self):
        assert self.is_covered, "there is no curtain to lift"
        return self.wait(GUARD_SECONDS + 0.01).press("Space")

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        return self.wait(0)

    def resize(self, size):
        self.app.window.size = size
        self.shell.redraw()
        return self.wait(0)

    # Eyes

    @property
    def is_covered(self):
        return isinstance(self.shell.top, Curtain)

    @property
    def texts(self):
        return [each.text for each in self.shell.screen.written]

    def sees(self, words):
        return any(words in text for text in self.texts)

    def pixels(self, window=None):
        return pygame.image.tobytes((window or self.app.window).get_surface(), "RGB")

    def tv_pixels(self):
        return self.pixels(self.shell.displays.tv.window)

    def shot(self, path, window=None):
        size = (window or self.app.window).get_surface().size
        pygame.image.save(pygame.image.frombytes(self.pixels(window), size, "RGB"), path)

    def under_notices(self):
        """What a notice covers, or would if there were one."""
        screen, notice = self.shell.screen, self.shell.notices.text
        boxes = [(each.command, each.box) for each in screen.controls if each.box]
        boxes += [
            (each.text, each.box)
            for each in screen.written
            if each.text != notice and not each.text.startswith("Not saved.")
        ]
        return [(what, box) for what, box in boxes if box.y < CONTENT.y - 4]  # lines have leading

    def needs_an_f_key(self):
        """What an F-key does here and now, and neither its other key nor a button would."""
        screen, always = self.shell.screen, everywhere(self.shell)
        buttons = [each.command for each in screen.controls if each.box]
        found = (screen.command_for(f"F{number}", always) for number in range(1, 13))
        return [
            each.label
            for each in found
            if each
            and each not in buttons
            and not (
                each.key
                and not keys.is_function_key(each.key)
                and (other := screen.command_for(each.key, always))
                and other.label.split()[0] == each.label.split()[0]
            )
        ]

    def assert_whole(self):
        """Everything written or clickable lies on the page, and every control can be hit."""
        screen = self.shell.screen
        page = PAGE._replace(y=-screen.headroom, h=PAGE.h + screen.headroom).inset(-2)
        boxes = [(each.text, each.box) for each in screen.written]
        boxes += [(each.command, each.box) for each in screen.controls if each.box]
        for what, box in boxes:
            assert page.holds((box.x, box.y)) and page.holds((box.right, box.bottom)), what
        assert not self.under_notices(), self.under_notices()
        assert not self.needs_an_f_key(), self.needs_an_f_key()
        for control in screen.tab_order:
            assert min(control.box.w, control.box.h) >= 24, control.command
