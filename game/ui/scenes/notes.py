"""Notes to write, edit and delete: the GM's private ones, or a journal's entries."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.binder.store import page_up
from game.rules.vocabulary import GM
from game.table.live import NOTES
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, Command, Screen, theme
from game.ui.toolkit.keys import SUBMIT
from game.ui.toolkit.text_area import TextArea
from game.ui.toolkit.widgets.headings import dialog
from game.ui.toolkit.widgets.selection import Following, draw_selectable
from game.ui.toolkit.widgets.writing import text_area


class Notebook(NamedTuple):
    kind: str
    audience: str
    title: str
    hint: str
    one: str  # what it calls a note


_PRIVATE = Notebook(NOTES, GM, "Private notes", "Only the GM sees these", "note")


def glimpse(text: str, letters: int = 130) -> str:
    """The start of a long text, with its lines run together."""
    line = " · ".join(filter(None, map(str.strip, text.split("\n"))))
    return line if len(line) <= letters else f"{line[: letters - 1].rstrip()}…"


class NotesScene(Scene):
    """Whatever has been typed is kept, however the note or the dialog is left."""

    is_overlay = True

    def __init__(
        self, game: OpenGame, book: Notebook = _PRIVATE, number: int | None = None
    ) -> None:
        super().__init__(game.shell)
        self._table, self._book = game.table, book
        self._has_scene = book == _PRIVATE and page_up(game.table) is not None
        self._area, self._list = TextArea(), Following()
        self._open: int | None = None  # among the notes, oldest first; None for a new one
        self._deleted: list[Callable[[], None]] = []  # what brings each back
        if number is not None:
            self._turn_to(number)

    @property
    def _notes(self) -> list[str]:
        return self._table.notes(self._book.kind, self._book.audience)

    def _write(self, text: str) -> None:
        self._table.write_note(self._book.kind, text, self._book.audience)

    def _keep(self) -> None:
        text, number = self._area.text, self._open
        if number is None and text.strip():
            self._write(text)
        elif number is not None and text != (was := self._notes[number]):
            self._table.rewrite_note(self._book.kind, self._book.audience, number, text)
            if not text.strip():
                book = self._book
                self._deleted += [
                    partial(self._table.bring_note_back, book.kind, book.audience, was)
                ]
        self._area, self._open = TextArea(), None

    def _turn_to(self, number: int | None) -> None:
        if number is not None and number == self._open:
            return
        if number and self._open is not None and self._open < number:
            number -= not self._area.text.strip()  # the note that is being left is about to go
        self._keep()
        if number is not None:
            self._area, self._open = TextArea(self._notes[number]), number
        self.attention.go_to(self._area)

    def _delete(self) -> None:
        if self._open is None:
            self._deleted.append(partial(self._write, self._area.text))
        self._area = TextArea()
        self._turn_to(None)

    def _bring_back(self) -> None:
        self._turn_to(None)
        self._deleted.pop()()

    def _close(self) -> None:
        self._keep()
        self.close()

    def _to_the_binder(self) -> None:
        self.shell.go("scenes")
        self._keep()
        self.shell.close(self, alone=True)

    def keep_what_is_typed(self) -> None:
        self._keep()

    def draw(self, ui: Screen) -> None:
        buttons, room = dialog(ui, 1700, 860, self._book.title).cut_bottom(BUTTON_HEIGHT, 16)
        rows, page = room.cut_left(620, gap=24)
        text_area(ui, page, self._area, self._book.hint)
        notes = self._notes
        chosen = 0 if self._open is None else len(notes) - self._open
        for row, box in self._list.rows(ui, rows, len(notes) + 1, 100, chosen):
            number = len(notes) - row if row else None
            words = f"A new {self._book.one}" if number is None else glimpse(notes[number])
            select = Command(words, partial(self._turn_to, number))
            inside = draw_selectable(ui, box, select, is_selected=row == chosen)
            ui.text(words, inside.inset(6, 4), theme.BODY.sized(24) if row else theme.ASIDE)
        has_text = self._open is not None or bool(self._area.text.strip())
        ui.buttons(
            buttons,
            [
                Command("Keep it", partial(self._turn_to, None), SUBMIT, "main"),
                Command("Delete it", self._delete, enabled=has_text),
                Command("Bring it back", self._bring_back, on_bar=bool(self._deleted)),
                *[Command("This scene's notes", self._to_the_binder)] * self._has_scene,
                Command("Close", self._close, "Esc"),
            ],
        )
