"""A viewer's whole log."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.vocabulary import Line, View
from game.table.live import NARRATION, TITLE
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.scenes.widgets.log import WORDS_AT, log_line
from game.ui.toolkit import BUTTON_HEIGHT, Command, Screen, Scroll, lettering, theme
from game.ui.toolkit.theme import Style
from game.ui.toolkit.widgets.headings import dialog

_LINE = theme.BODY.sized(28)
_STYLES = {TITLE: theme.HEADING.sized(32).tinted(theme.GOLD), NARRATION: _LINE}
_PROSE_WIDTH = 1500
_SCREENFUL = 20


def _wrapped(ui: Screen, text: str, style: Style) -> list[str]:
    return lettering.wrapped(text, ui.face(style, text), ui.pixels(_PROSE_WIDTH), len(text))


def _rows_of(ui: Screen, line: Line) -> list[Line | str]:
    """A table cuts what is too long for it, so here nothing may be cut."""
    first, *rest = _wrapped(ui, line.text, _LINE)
    return [Line(first, line.who), *rest]


class _Row(NamedTuple):
    words: Line | str
    style: Style
    indent: float = 0


class LogScene(Scene):
    is_overlay = True

    def __init__(self, game: OpenGame, viewer: str) -> None:
        super().__init__(game.shell)
        self._game, self._viewer = game, viewer
        self._unread, self._scroll = list(game.table.lines(viewer)), Scroll()
        self._rows: list[Line | str] = []

    def draw(self, ui: Screen) -> None:
        close, room = dialog(ui, 1700, 860, "The log, newest first").cut_bottom(BUTTON_HEIGHT, 16)
        view = self._game.view_for(self._viewer, View)
        # Only as far as the reader has come, since a log may have thousands of lines.
        while self._unread and len(self._rows) < self._scroll.first + _SCREENFUL:
            self._rows += _rows_of(ui, self._unread.pop())
        if not self._rows:
            ui.text("Nothing yet.", room, theme.ASIDE, "centre")
        count = len(self._rows) + len(self._unread)
        for number, box in ui.scrolled(room, self._scroll, count, 52, gap=4):
            if isinstance(row := self._rows[number], Line):
                log_line(ui, box, row, view, _LINE)
            else:
                ui.text(row, box.cut_left(WORDS_AT)[1], _LINE, level="top")
        ui.buttons(close, [Command("Close", self.close, "Esc")], align=1)


class StoryLogScene(Scene):
    """An adventure's prose among its log. Prose reads downward, so this opens at the foot."""

    is_overlay = True

    def __init__(self, game: OpenGame, viewer: str) -> None:
        super().__init__(game.shell)
        self._game, self._viewer, self._scroll = game, viewer, Scroll()
        self._rows: list[_Row] = []

    def _told(self, ui: Screen) -> Iterator[_Row]:
        muted = _LINE.tinted(ui.mood.muted)
        for moment in self._game.table.story(self._viewer):
            for line in moment.lines:
                yield from (_Row(words, muted, WORDS_AT) for words in _rows_of(ui, line))
            if (note := moment.note) and (style := _STYLES.get(note.kind)):
                yield from (_Row(words, style) for words in _wrapped(ui, note.text, style))

    def draw(self, ui: Screen) -> None:
        close, room = dialog(ui, 1700, 860, "The story so far").cut_bottom(BUTTON_HEIGHT, 16)
        view = self._game.view_for(self._viewer, View)
        if not self._rows:
            self._rows = list(self._told(ui))
            self._scroll.first = len(self._rows)
        for number, box in ui.scrolled(room, self._scroll, len(self._rows), 46, gap=2):
            row, style, indent = self._rows[number]
            if isinstance(row, Line):
                log_line(ui, box, row, view, style)
            else:
                ui.text(row, box.cut_left(indent)[1], style, level="top")
        ui.buttons(close, [Command("Close", self.close, "Esc")], align=1)
