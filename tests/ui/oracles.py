"""What must be true after every input: no secret is seen by the wrong eyes, and no step is lost."""

import re
from collections import Counter, defaultdict
from contextlib import ExitStack
from unittest import mock

import msgspec

from game.app.unsaved import Unsaved
from game.table import journal
from game.ui.scenes.curtain import Curtain
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.screen import Screen

MARK = re.compile(r"Zq\d+z", re.IGNORECASE)


def marked(number, words):
    """The mark comes first, so that it survives being cut short."""
    return f"Zq{number}z {words}"


def marks_in(text):
    return {mark.lower() for mark in MARK.findall(text)}


class Secrets(ExitStack):
    """A mark may be seen only by somebody whose own view of the game has held it.

    Who is looking is taken from what the last curtain told the room, not from the scenes.
    """

    def __init__(self, ui):
        super().__init__()
        self.ui = ui
        self.phones = {}  # handsets, by seat
        self.sightings = Counter()  # of marks, so that a run can show that it had any to find
        self._known = defaultdict(set)
        self._holder, self._game = "public", None
        self._drawn = []
        self._read = Counter()
        self._hear(ui.shell.displays, "turn", lambda to_room: not to_room)
        self._hear(ui.shell.displays, "seat", {"gm": True, "room": False}.get)
        self._tap(Canvas, "text", lambda text, *_: text)
        self._tap(Screen, "field", lambda box, draft, *_: draft.text)

    def _hear(self, displays, name, is_gms):
        """The screen also changes hands when somebody says who can see it."""
        do = getattr(displays, name)

        def heard(*parts, **options):
            if (answer := is_gms(*parts, **options)) is not None:
                self._holder = "gm" if answer else "public"
            return do(*parts, **options)

        self.enter_context(mock.patch.object(displays, name, heard))

    def _tap(self, kind, name, words_of):
        draw = getattr(kind, name)

        def tapped(canvas, *parts, **options):
            if marks := marks_in(words_of(*parts)):
                self._drawn += [(eyes, marks) for eyes in self._eyes_on(canvas.surface)]
            return draw(canvas, *parts, **options)

        self.enter_context(mock.patch.object(kind, name, tapped))

    def _eyes_on(self, surface):
        self._follow_the_game()
        shell, whole = self.ui.shell, surface.get_abs_parent()
        if shell.game and shell.game.is_alone:
            return []
        if shell.tv and whole is shell.tv.window.get_surface():
            return ["public"]
        if whole is not self.ui.app.window.get_surface():
            return []  # drawn ahead, where nobody sees it
        is_for_the_room = isinstance(shell.top, Curtain) or surface is not whole  # or the preview
        return ["public" if is_for_the_room else self._holder]

    def _follow_the_game(self):
        shell = self.ui.shell
        if shell.game is not self._game:
            self._game, self._holder = (
                shell.game,
                "gm" if shell.game and shell.gm_holds_screen else "public",
            )
            if shell.game:
                shell.table.watchers.insert(0, self._learn)
                self._learn()
        if isinstance(shell.top, Curtain):
            self._holder = shell.top.waits_for.viewer
        elif shell.stack.faces_room and self._holder == "gm":
            self._holder = "public"

    def _learn(self):
        table = self._game.table
        cast = table.view("public").cast
        for viewer in ("public", *cast):
            if not getattr(cast.get(viewer), "npc", False):
                self._known[viewer] |= marks_in(msgspec.json.encode(table.view(viewer)).decode())

    def check(self):
        self._follow_the_game()
        seen, self._drawn = self._drawn, []
        for who, phone in self.phones.items():
            heard = phone.heard[self._read[phone] :]
            self._read[phone] += len(heard)
            seen.append((who, marks_in("".join(heard))))
        for eyes, marks in seen:
            self.sightings["gm" if eyes == "gm" else "others"] += len(marks)
            leaked = marks - self._known[eyes] - self._known["public"]
            assert eyes == "gm" or not leaked, f"{eyes} saw {leaked} on {self.ui.shell.top}"


class Losses:
    """A game that has been left is whole on disk, unless somebody chose to lose it."""

    def __init__(self, ui):
        self.ui = ui
        self.sightings = Counter()
        self._table, self._lose_it = None, None

    def check(self):
        shell, left = self.ui.shell, self._table
        self._table = shell.table if shell.is_running else None
        if left and left is not self._table:
            self.sightings["games left"] += 1
            if not (self._lose_it and self._lose_it.called):
                assert left.path, "a game that had no file was left without a question"
                saved, played = journal.read(left.path).history, left._history
                assert (len(saved.records), saved.state) == (len(played.records), played.state)
            self._lose_it = None
        if isinstance(shell.top, Unsaved) and shell.is_running:
            self.sightings["asked"] += 1
            self._watch_the_answer(shell)

    def _watch_the_answer(self, shell):
        if not isinstance(shell.top.lose_it, mock.Mock):
            self._lose_it = shell.top.lose_it = mock.Mock(wraps=shell.top.lose_it)
            shell.redraw()
