"""The question before an unsaved game is left."""

from collections.abc import Callable
from functools import partial

from game.app.global_keys import save_elsewhere
from game.app.shell import AppScene, AppShell
from game.table.live import LiveTable
from game.ui.scenes.audience import EVERYONE
from game.ui.toolkit import CONTENT, Command, Screen, theme


class Unsaved(AppScene):
    """It hides what lies under it, so it can be shown at once, even over a curtain."""

    def __init__(self, shell: AppShell, table: LiveTable, go_on: Callable[[], object]) -> None:
        super().__init__(shell)
        self._table, self._go_on = table, go_on

    def update(self) -> None:
        if not self._table.saving_trouble:
            self.close()
            self._go_on()

    def lose_it(self) -> None:
        self.close()
        self._go_on()

    def close(self) -> None:
        super().close()
        if self.shell.audience != EVERYONE:
            self.shell.stack.cover()

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.NIGHT)
        title, advice = CONTENT.middle(1500, 280).cut_top(140, gap=20)
        ui.text("This game is not saved", title, theme.VERDICT, "centre")
        words = "Save it somewhere else, or all that has happened since saving failed is lost."
        ui.text(words, advice, theme.LEAD, "centre", "top")
        ui.bar(
            [
                Command("Save elsewhere", partial(save_elsewhere, self.shell), "Enter", "main"),
                Command("Go back", self.close, "Esc"),
                Command("Leave and lose it", self.lose_it, "L", "danger"),
            ],
            align=0.5,
        )
