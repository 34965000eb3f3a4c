"""A viewer's whole log."""

from game.rules.vocabulary import View
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.scenes.widgets.log import log_line
from game.ui.toolkit import BUTTON_HEIGHT, Command, Screen, Scroll, theme
from game.ui.toolkit.widgets.headings import dialog


class LogScene(Scene):
    is_overlay = True

    def __init__(self, game: OpenGame, viewer: str) -> None:
        super().__init__(game.shell)
        self._game, self._viewer = game, viewer
        self._lines, self._scroll = game.table.lines(viewer), Scroll()

    def draw(self, ui: Screen) -> None:
        close, room = dialog(ui, 1700, 860, "The log, newest first").cut_bottom(BUTTON_HEIGHT, 16)
        view = self._game.view_for(self._viewer, View)
        if not self._lines:
            ui.text("Nothing yet.", room, theme.ASIDE, "centre")
        for number, box in ui.scrolled(room, self._scroll, len(self._lines), 52, gap=4):
            log_line(ui, box, self._lines[-1 - number], view, theme.BODY.sized(28))
        ui.buttons(close, [Command("Close", self.close, "Esc")], align=1)
