"""After an unexpected error: hide everything, write a log, and offer the save."""

import traceback
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.places import logs_folder, unused_path
from game.table.live import LiveTable
from game.ui import theme
from game.ui.controls import Command
from game.ui.geometry import CONTENT
from game.ui.scene import Scene
from game.ui.scenes import navigation
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App


def _write_log(error: Exception) -> Path | None:
    """Only the kind of error and the lines of code: its message could quote a secret."""
    path = unused_path(logs_folder(), f"error {datetime.now():%Y-%m-%d %H.%M.%S}", ".log")
    report = [f"{type(error).__name__}\n", *traceback.format_tb(error.__traceback__)]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(report), encoding="utf-8")
    except OSError:
        return None
    return path


def recover(app: "App", error: Exception) -> None:
    if isinstance(app.stack.scenes[-1], Mishap):
        raise error  # not even this scene can be shown
    table = app.sitting.table if app.sitting else None
    navigation.stand_up(app, keep_table=True)
    app.stack.scenes[:] = [Mishap(app, _write_log(error), table)]
    app.stack.uncover()
    app.notices.clear()
    app.redraw()


class Mishap(Scene):
    def __init__(self, app: "App", log: Path | None, table: LiveTable | None) -> None:
        super().__init__(app)
        self._log, self._table = log, table

    def _carry_on(self) -> None:
        assert self._table
        navigation.sit_down(self.app, self._table)
        self.app.stack.cover()

    def _leave(self) -> None:
        if self._table:
            self._table.close()
        navigation.show_menu(self.app)

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.NIGHT)
        title, rest = CONTENT.middle(1500, 420).cut_top(140, gap=20)
        comfort, where = rest.cut_top(100, gap=20)
        ui.text("Something went wrong", title, theme.VERDICT, "centre")
        if self._table:
            ui.text(
                "Every step you saw is kept, and no secret is shown.", comfort, theme.LEAD, "centre"
            )
        if self._log:
            note = f"A log without any secrets is at {self._log}"
            ui.text(note, where, theme.BODY.tinted(theme.LILAC), "centre", "top")
        carry_on = [Command("Carry on from the save", self._carry_on, "Enter", "main")]
        ui.bar([*(carry_on if self._table else []), Command("Menu", self._leave, "Esc")], 0.5)
