"""After an unexpected error: hide everything, write a log, and offer the save."""

from functools import partial
from pathlib import Path

from game.app.navigator import Navigator
from game.app.shell import AppScene, AppShell
from game.files.logs import write_log
from game.ui.toolkit import CONTENT, Command, Screen, theme


def recover(shell: Navigator, error: Exception) -> None:
    if isinstance(shell.stack.scenes[-1], ErrorScreen):
        raise error  # not even this scene can be shown
    shell.close_game()
    shell.show_only(ErrorScreen(shell, write_log(error)))
    shell.notices.clear()


class ErrorScreen(AppScene):
    def __init__(self, shell: AppShell, log: Path | None) -> None:
        super().__init__(shell)
        self._log = log

    def _carry_on(self) -> None:
        assert self.shell.table
        self.shell.open_game(self.shell.table)
        self.shell.stack.cover()

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.NIGHT)
        title, rest = CONTENT.middle(1500, 420).cut_top(140, gap=20)
        comfort, where = rest.cut_top(100, gap=20)
        ui.text("Something went wrong", title, theme.VERDICT, "centre")
        table = self.shell.table
        if table:
            kept = "still here, but not saved" if table.saving_trouble else "kept"
            words = f"Every step you saw is {kept}, and no secret is shown."
            ui.text(words, comfort, theme.LEAD, "centre")
        if self._log:
            note = f"A log without any secrets is at {self._log}"
            ui.text(note, where, theme.BODY.tinted(theme.LILAC), "centre", "top")
        carry_on = [Command("Carry on", self._carry_on, "Enter", "main")]
        ui.bar(
            [*(carry_on if table else []), Command("Menu", partial(self.shell.go, "menu"), "Esc")],
            0.5,
        )
