"""One game open in the window: its table, the dice in the air, and who answers where."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import pygame

from game.files.errors import BadFile
from game.rules.vocabulary import GM, PUBLIC, Action, Line, View
from game.table.live import NARRATION, PICTURE, TITLE, LiveTable, Tumble
from game.table.pictures import picture_path, store_picture
from game.ui.canvas import Canvas
from game.ui.controls import Command
from game.ui.countdown import Countdown
from game.ui.geometry import Box
from game.ui.plug import plug_for
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

V = TypeVar("V", bound=View)

THROW_SECONDS = 0.95
BETWEEN_THROWS_SECONDS = 0.6
_LINES_KEPT = 30


class Attendant(Protocol):
    """Answers for some seats away from this screen: phones, or bots."""

    def covers(self, who: str) -> bool: ...

    def tick(self) -> None: ...

    def close(self) -> None: ...


class Public:
    """Everything the room may know, and all that a board or the TV is given."""

    def __init__(self, sitting: "Sitting") -> None:
        table = sitting.table
        self._view: View = sitting.view_for(PUBLIC, View)
        self.game_title = table.system.title
        self.title = table.latest_note(TITLE)
        self.narration = table.latest_note(NARRATION)
        self.lines = sitting.lines_for(PUBLIC)
        self.tumble: Tumble | None = table.tumble if sitting.dice_are_flying else None
        self.progress = sitting.throw_progress()
        self.clock = sitting.clock
        self.invitation = sitting.invitation
        self.poster = sitting.poster
        self.reveal_step = sitting.reveal_step
        self.focus = sitting.focus
        self.note: Callable[[str], str] = lambda kind: table.latest_note(kind, PUBLIC)
        self._save = table.path
        shown = table.latest_note(PICTURE)
        self.picture = self.picture_path(shown) if shown else None

    def view(self, kind: type[V]) -> V:
        assert isinstance(self._view, kind)
        return self._view

    def picture_path(self, name: str) -> Path:
        return picture_path(self._save or Path("unsaved"), name)


class Sitting:
    def __init__(self, app: "App", table: LiveTable) -> None:
        self.app = app
        self.table = table
        self.plug = plug_for(table.system.key)
        self.clock = Countdown()
        self.attendants: list[Attendant] = []
        # Draws how to join by phone, into a box that the table and the TV set aside.
        self.invitation: Callable[[Canvas, Box], None] | None = None
        # Takes the board's place for a while, as a large QR code does.
        self.poster: Callable[[Canvas, Box], None] | None = None
        self.focus: object = None  # what is being prepared in the open, such as a roll's odds
        self.reveal_step = 0  # how much of a staged finale the room has been shown
        # Each draws at the top of the side column of the GM's screens, and returns the rest.
        self.gm_extras: list[Callable[[Screen, Box], Box]] = []
        self.extra_commands: list[Command] = []  # offered at the table, after the game's own
        self.dice_were_called = False  # the last change left real dice to be typed in
        self.is_alone = False  # one person at the keyboard needs no curtains
        self.was_warned = False  # that leaving now would lose the game
        self._views: dict[str, View] = {}
        self._lines: dict[str, list[Line]] = {}
        self._heard: View = table.view(PUBLIC)
        self._awaited = self.view_for(GM, View).dice
        self._thrown_at: float | None = None
        self._has_rattled = False
        table.paced = True
        table.watchers.append(self._table_changed)

    # Reading

    def view_for(self, viewer: str, kind: type[V]) -> V:
        if viewer not in self._views:
            self._views[viewer] = self.table.view(viewer)
        view = self._views[viewer]
        assert isinstance(view, kind)
        return view

    def lines_for(self, viewer: str) -> list[Line]:
        """The latest lines of a viewer's log, oldest first."""
        if viewer not in self._lines:
            self._lines[viewer] = self.table.lines(viewer, _LINES_KEPT)
        return self._lines[viewer]

    def public(self) -> Public:
        return Public(self)

    def waiting_here(self) -> list[str]:
        """Who owes an answer and has to give it on this screen."""
        if self.table.tumble:
            return []
        waiting = self.view_for(GM, View).waiting
        return [who for who in waiting if not self.answers_elsewhere(who)]

    def answers_elsewhere(self, who: str) -> bool:
        """Whether a phone or a bot holds this seat."""
        return any(each.covers(who) for each in self.attendants)

    # Acting

    def act(self, action: Action | dict[str, Any], by: str = GM) -> None:
        """A refusal rises to the app, which shows it and abandons the rest of the command."""
        self.table.act(action, by)

    def keep_picture(self, source: Path) -> str:
        """Copies a picture beside the save, and returns the name that finds it there."""
        if self.table.path is None:
            raise BadFile("Save the game somewhere first: its pictures are kept beside it.")
        try:
            pygame.image.load(source)
        except (pygame.error, OSError) as error:
            raise BadFile(f"{source.name} is not a picture this can show ({error}).") from error
        return store_picture(self.table.path, source)

    def _table_changed(self) -> None:
        self._views.clear()
        self._lines.clear()
        self._thrown_at, self._has_rattled = None, False
        before, self._heard = self._heard, self.view_for(PUBLIC, View)
        awaited, self._awaited = self._awaited, self.view_for(GM, View).dice
        if self._awaited and (awaited != self._awaited or before != self._heard):
            self.dice_were_called = True
        if before != self._heard and (sound := self.plug.sound_for(before, self._heard)):
            self.app.speaker.play(sound)
        self.app.redraw()

    # Dice

    @property
    def dice_are_flying(self) -> bool:
        return self._thrown_at is not None and self.app.motion.now >= self._thrown_at

    def throw_progress(self) -> float:
        if self._thrown_at is None:
            return 0.0
        return self.app.motion.share(self._thrown_at, THROW_SECONDS)

    def land_everything(self) -> None:
        while self.table.tumble:
            self.table.land()

    def fly_dice(self) -> None:
        """Runs while somebody can see the dice."""
        if self.table.tumble is None:
            return
        if self.table.latest_note(PICTURE):
            self.table.write_note(PICTURE, "")  # it would hide the dice
        now = self.app.motion.now
        if self._thrown_at is None:
            self._thrown_at = now
        if self.dice_are_flying and not self._has_rattled:
            self._has_rattled = True
            self.app.speaker.play("dice")
            self.app.redraw()
        if self.dice_are_flying and self.throw_progress() == 1:
            self.table.land()
            if self.table.tumble:  # a tie lies in view for a moment before it is thrown again
                self._thrown_at = now + BETWEEN_THROWS_SECONDS

    def tick(self, seconds: float) -> None:
        for attendant in list(self.attendants):
            attendant.tick()
        if not self.dice_are_flying and self.clock.advance(seconds):
            self.app.redraw()
            if self.clock.has_run_out:
                self.app.speaker.play("chime")

    def dismiss(self) -> None:
        """Lets go of the table without closing it."""
        for attendant in list(self.attendants):
            attendant.close()
        self.table.watchers.clear()
        self.land_everything()
