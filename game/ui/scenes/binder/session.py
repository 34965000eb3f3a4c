"""The binder while one of its screens is open: what is being edited, and what can be shown."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from game.binder.format import TITLE_LETTERS, WORDS_LETTERS, Handout, Obstacle, Page
from game.binder.part import BinderPart
from game.binder.preparation import is_preparation
from game.binder.staging import Stage
from game.binder.store import Binder, wings_of
from game.rules.errors import require
from game.rules.vocabulary import GM, PUBLIC
from game.table.live import HANDOUT, PICTURE, TITLE
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.binder.tools import BinderTools
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Draft
from game.ui.toolkit.text_area import TextArea

# A save only grows, so the more there is to write, the longer a pause it waits for.
_PAUSE_SECONDS = 1.0
_BYTES_A_SECOND = 5_000
_LONGEST_WAIT_SECONDS = 30.0


class Drafts:
    def __init__(self, scene: str, page: Page) -> None:
        self.scene = scene
        self.title = Draft(page.title, TITLE_LETTERS)
        self.words, self.notes = TextArea(page.words, WORDS_LETTERS), TextArea(page.notes)
        for area in (self.words, self.notes):
            area.has_moved = False
        self.saved = self.texts

    @property
    def texts(self) -> dict[str, str]:
        return {"title": self.title.text, "words": self.words.text, "notes": self.notes.text}


class Session(AddOn):
    def __init__(self, game: OpenGame, part: BinderPart, tools: BinderTools) -> None:
        self.game, self.part, self.tools = game, part, tools
        self.binder = Binder(game.table, part)
        self.ways_back: list[Callable[[], object]] = []
        self.typed = 0  # the start of a scene's number
        self._drafts: Drafts | None = None
        self._rehearsal: tuple[str, OpenGame] | None = None
        self._changes = self._saved_changes = self._bytes = 0
        self._last_seen: object = None
        self._paused = self._waited = 0.0
        self._is_open = True
        game.add_ons.append(self)
        game.table.watchers.insert(0, self.binder.forget)

    def close(self) -> None:
        if self._is_open:
            self.save()
            self._is_open = False
            self.game.add_ons.remove(self)
            self.game.table.watchers.remove(self.binder.forget)

    @property
    def is_preparing(self) -> bool:
        return is_preparation(self.game.table)

    # Saving

    def drafts(self, scene: str) -> Drafts:
        if self._drafts is None or self._drafts.scene != scene:
            self._drafts = Drafts(scene, self.binder.page(scene))
        return self._drafts

    def tick(self, seconds: float) -> None:
        drafts = self._drafts
        now = drafts and drafts.texts, self._changes
        if now == (drafts and drafts.saved, self._saved_changes):
            return
        self._paused = self._paused + seconds if now == self._last_seen else 0
        self._last_seen, self._waited = now, self._waited + seconds
        is_paused = self._paused >= _PAUSE_SECONDS + self._bytes / _BYTES_A_SECOND
        if is_paused or self._waited >= _LONGEST_WAIT_SECONDS:
            self.save()

    def save(self) -> None:
        self._paused = self._waited = 0
        if (drafts := self._drafts) and drafts.texts != drafts.saved:
            was, drafts.saved = drafts.saved["title"], drafts.texts
            self.edit(drafts.scene, **drafts.texts)
            self._bytes = sum(map(len, drafts.texts.values()))
            table, is_up = self.game.table, self.binder.is_live(drafts.scene)
            if is_up and was == table.latest_note(TITLE) != drafts.title.text:
                table.write_note(TITLE, drafts.title.text)
        self.save_rehearsal()

    def save_rehearsal(self) -> None:
        if self._rehearsal and self._changes != self._saved_changes:
            (scene, game), self._saved_changes = self._rehearsal, self._changes
            setup = Stage(game.table, self.part).setup(self.binder.setup(scene))
            self.binder.write_setup(scene, setup)
            self._bytes = len(msgspec.json.encode(setup))

    def settle(self) -> None:
        """Before anything else changes a setup, which the rehearsal would then overwrite."""
        self.save()
        if self._rehearsal:
            self._rehearsal[1].dismiss()
            self._rehearsal = None

    # Editing

    def edit(self, scene: str, **changes: Any) -> None:
        self.binder.write(scene, replace(self.binder.page(scene), **changes))

    def game_for(self, scene: str) -> OpenGame:
        """Where the game's own forms can work on this scene."""
        real = self.game
        if self.binder.is_live(scene):
            return real
        if not (self._rehearsal and self._rehearsal[0] == scene):
            self.settle()
            game = OpenGame(real.shell, self.binder.rehearsal(scene), real.cover, real.presenter)
            game.is_rehearsal = True
            game.table.watchers.append(self._rehearsal_changed)
            self._rehearsal = scene, game
        return self._rehearsal[1]

    def _rehearsal_changed(self) -> None:
        self._changes += 1
        self.ways_back.clear()  # they would put back a setup from before this
        if not self._is_open:  # a picture was still being read
            self.save_rehearsal()

    def change(self, change: Callable[[], Callable[[], object] | None]) -> None:
        """`change` returns its way back, or None if it was a step at the table."""
        self.settle()
        way_back = change()
        step = self.game.table.steps_in_force()[-1]
        self.ways_back.append(way_back or partial(self._undo_step, step))

    def _undo_step(self, step: int) -> None:
        table = self.game.table
        require(table.steps_in_force()[-1] == step, "Play has gone on since. Undo it at the table.")
        table.undo_for(GM)

    def undo(self) -> None:
        self.settle()
        self.ways_back.pop()()
        self.game.shell.say("Undone.")

    # Showing

    def put_up(self, scene: str) -> None:
        if scene != self.binder.up:
            self.settle()
            put_up = partial(self.change, partial(self.binder.put_up, scene))
            self.tools.ask_before(self.binder.setup(scene), put_up)

    def type_digit(self, digit: int) -> tuple[str, bool]:
        """The scene whose number is being typed, and whether no other digit could follow."""
        order, number, self.typed = self.binder.index.order, self.typed * 10 + digit, 0
        require(0 < number <= len(order), f"There is no scene {number}.")
        self.typed = number if number * 10 <= len(order) else 0
        return order[number - 1], not self.typed

    def put_up_next(self) -> str:
        scene = self.binder.following
        require(scene, "There is no next scene.")
        assert scene
        self.put_up(scene)
        return scene

    def bring_on_next(self) -> None:
        """The first in the wings, with all of its name."""
        binder, scene = self.binder, self.binder.up or ""
        self.settle()
        waiting = binder.setup(wings_of(scene)).npcs
        require(waiting, "Nobody is waiting in the wings.")
        alike = [npc for npc in waiting if npc.name == waiting[0].name]
        self.change(partial(binder.move_npcs, alike, wings_of(scene), scene))

    def was_shown(self, handout: Handout) -> bool:
        kind = PICTURE if handout.picture else HANDOUT
        return (handout.picture or handout.words) in self.game.table.notes(kind, PUBLIC)

    def is_showing(self, handout: Handout) -> bool:
        kind = PICTURE if handout.picture else HANDOUT
        shown = self.game.table.latest_note(kind)
        return bool(shown) and shown == (handout.picture or handout.words)

    def show(self, handout: Handout) -> None:
        require(handout.picture or handout.words.strip(), "There are no words to show.")
        self.game.take_down()
        if handout.picture and self.game.has_phones:  # they see it at once, whatever the room does
            self.game.room_has_seen([Path(handout.picture)])
            self.game.table.write_note(PICTURE, handout.picture)
        elif handout.picture:
            self.game.put_up(PICTURE, handout.picture)
        else:
            self.game.table.write_note(HANDOUT, handout.words)

    def show_next(self, scene: str | None) -> None:
        """Once they have all been shown, they come round again."""
        written = self.binder.page(scene).handouts if scene else ()
        handouts = [each for each in written if each.picture or each.words.strip()]
        require(handouts, "This scene has no handouts.")
        after = next((at + 1 for at, each in enumerate(handouts) if self.is_showing(each)), 0)
        fresh = (each for each in handouts if not self.was_shown(each))
        self.show(next(fresh, handouts[after % len(handouts)]))

    def set_obstacle(self, obstacle: Obstacle) -> None:
        self.game.take_down()
        self.tools.set_obstacle(obstacle)
