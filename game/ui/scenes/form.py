"""A dialog of rows with one thing to do."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import ceil

from game.rules.errors import IllegalAction
from game.rules.limits import TEXT_LETTERS
from game.ui.scenes.scene import Scene, Shell
from game.ui.toolkit import BUTTON_HEIGHT, Command, Screen, Scroll, theme
from game.ui.toolkit.widgets.headings import dialog
from game.ui.toolkit.widgets.rows import Row, TextRow

_ROW_HEIGHT = 74
_ROW_GAP = 8
_ONE_COLUMN = 9  # rows; more go side by side, unless some are for typing in


class Form(Scene):
    """It stays open, with everything typed, if `on_submit` is refused."""

    is_overlay = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        rows: Sequence[Row],
        on_submit: Callable[[], object],
        *,
        submit: str = "Save",
        note: str = "",
        extras: Sequence[Command] = (),
        cancel: str | None = "Cancel",
        is_kept: bool = False,
    ) -> None:
        """One that `is_kept` only writes words down, so it submits itself if its game is left."""
        super().__init__(shell)
        self._title, self._rows, self._note = title, rows, note
        self._on_submit, self._is_kept, self._untouched = on_submit, is_kept, self._texts
        self._scroll = Scroll()
        self._commands = [
            Command(submit, self._submit, "Enter", "main"),
            *extras,
            Command(cancel or "Close", self.close, "Esc", on_bar=cancel is not None),
        ]

    @property
    def _texts(self) -> list[str]:
        return [row.text for row in self._rows if isinstance(row, TextRow)]

    def keep_what_is_typed(self) -> None:
        if self._is_kept and self._texts != self._untouched and "".join(self._texts).strip():
            with suppress(IllegalAction):  # a refusal must not bar the way out
                self._submit()

    def leave(self) -> None:
        """It has been submitted or cancelled by now."""

    def _submit(self) -> None:
        self._on_submit()
        self.shell.close(self, alone=True)  # submitting may have opened another

    def draw(self, ui: Screen) -> None:
        note_height = 80 if self._note else 0
        drafts = [row.draft if isinstance(row, TextRow) else None for row in self._rows]
        across = 2 if len(drafts) > _ONE_COLUMN and not any(drafts) else 1
        down = ceil(len(drafts) / across)
        height = down * (_ROW_HEIGHT + _ROW_GAP) + note_height + BUTTON_HEIGHT + 20
        room = dialog(ui, 1240 if across == 1 else 1800, height, self._title)
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, gap=20)
        note, room = room.cut_top(note_height)
        ui.text(self._note, note, theme.BODY.sized(28).tinted(ui.mood.muted), level="top")
        rows = ui.scrolled(room, self._scroll, down, _ROW_HEIGHT, _ROW_GAP, drafts)
        for column in range(across):
            for number, box in rows:
                if (at := column * down + number) < len(self._rows):
                    self._rows[at].draw(ui, box.columns(across, 70)[column])
        ui.buttons(buttons, self._commands)


def ask_text(
    shell: Shell,
    title: str,
    on_text: Callable[[str], object],
    text: str = "",
    hint: str = "",
    letters: int = TEXT_LETTERS,
    *,
    is_kept: bool = False,
) -> None:
    row = TextRow("", text, hint, letters)
    shell.push(Form(shell, title, [row], lambda: on_text(row.text), is_kept=is_kept))
