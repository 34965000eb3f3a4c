"""A viewer's whole log, and the GM's private notes."""

from game.rules.vocabulary import GM, Line, View
from game.table.live import NOTES
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.scenes.widgets.log import log_line
from game.ui.toolkit import BUTTON_HEIGHT, Box, Command, Draft, Screen, Scroll, theme
from game.ui.toolkit.screen import FIELD_HEIGHT
from game.ui.toolkit.widgets.headings import dialog


class _Lines(Scene):
    is_overlay = True

    def __init__(self, game: OpenGame, viewer: str) -> None:
        super().__init__(game.shell)
        self._game, self._viewer = game, viewer
        self._scroll = Scroll()

    def _draw_lines(self, ui: Screen, room: Box, lines: list[Line], height: float) -> None:
        view = self._game.view_for(self._viewer, View)
        if not lines:
            ui.text("Nothing yet.", room, theme.ASIDE, "centre")
        for number, box in ui.scrolled(room, self._scroll, len(lines), height, gap=4):
            log_line(ui, box, lines[-1 - number], view, theme.BODY.sized(28))


class LogScene(_Lines):
    def __init__(self, game: OpenGame, viewer: str) -> None:
        super().__init__(game, viewer)
        self._lines = game.table.lines(viewer)

    def draw(self, ui: Screen) -> None:
        close, room = dialog(ui, 1700, 860, "The log, newest first").cut_bottom(BUTTON_HEIGHT, 16)
        self._draw_lines(ui, room, self._lines, 52)
        ui.buttons(close, [Command("Close", self.close, "Esc")], align=1)


class NotesScene(_Lines):
    def __init__(self, game: OpenGame) -> None:
        super().__init__(game, GM)
        self._draft = Draft()

    def _add(self) -> None:
        if self._draft.text.strip():
            self._game.table.write_note(NOTES, self._draft.text, GM)
        self._draft.text, self._scroll.first = "", 0

    def _close(self) -> None:
        self._add()
        self.close()

    def draw(self, ui: Screen) -> None:
        buttons, room = dialog(ui, 1700, 860, "Private notes").cut_bottom(BUTTON_HEIGHT, 16)
        field, room = room.cut_top(FIELD_HEIGHT, gap=20)
        ui.field(field, self._draft, "Only the GM sees these")
        notes = [Line(text) for text in self._game.table.notes(NOTES, GM)]
        self._draw_lines(ui, room, notes, 108 if any(len(n.text) > 220 for n in notes) else 72)
        add = Command("Add the note", self._add, "Enter", "main")
        ui.buttons(buttons, [add, Command("Close", self._close, "Esc")])
