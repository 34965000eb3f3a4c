"""The story so far on paper: the player's words, the oracle's and the table's, in order."""

from collections.abc import Iterator
from functools import lru_cache

from game.rules.limits import NOTE_LETTERS
from game.rules.vocabulary import PUBLIC
from game.story.oracle import ORACLE
from game.table.live import JOURNAL, NARRATION, TITLE, LiveTable
from game.ui.toolkit import Box, Screen, Scroll, lettering, theme
from game.ui.toolkit.fonts import Face
from game.ui.toolkit.theme import Style

_OWN = theme.BODY.tinted(theme.INK)
_ANSWER = theme.STRONG.tinted(theme.RED_DARK)
_TABLE = theme.BODY.sized(26).tinted(theme.INK_SOFT)
_STYLES = {
    JOURNAL: _OWN,
    NARRATION: theme.ASIDE.tinted(theme.GOLD_DARK),
    TITLE: theme.STRONG.tinted(theme.INK),
}
_RULING = theme.mixed(theme.PAPER, theme.PAPER_LINE, 0.55)
_LINE_HEIGHT = 46
_MARGIN = 40
_SCROLL_BAR = 30


def _passages(table: LiveTable) -> Iterator[tuple[str, Style]]:
    for moment in table.story(PUBLIC):
        yield from ((line.text, _TABLE) for line in moment.lines)
        if moment.note and moment.note.kind in _STYLES:
            for text in filter(None, moment.note.text.split("\n")):
                yield text, _ANSWER if text.startswith(f"{ORACLE} (") else _STYLES[moment.note.kind]


@lru_cache(maxsize=4096)
def _wrapped(text: str, face: Face, width: int) -> list[str]:
    return lettering.wrapped(text, face, width, NOTE_LETTERS)


class Journal:
    def __init__(self, table: LiveTable) -> None:
        self._table = table
        self._scroll = Scroll()
        self._lines: list[tuple[str, Style, bool]] = []  # and whether a bullet goes before it
        self._laid_out_for: object = None

    def turn_to_the_end(self) -> None:
        self._laid_out_for = None

    def draw(self, ui: Screen, box: Box, *, holds_back: bool = False) -> None:
        """`holds_back` keeps the page as it was, while the oracle's die is in the air."""
        layout = ui.face(_OWN), ui.pixels(box.w - _MARGIN - _SCROLL_BAR)
        if layout != self._laid_out_for and not holds_back:
            self._lines = [
                (line, style, style == _TABLE and number == 0)
                for text, style in _passages(self._table)
                for number, line in enumerate(_wrapped(text, ui.face(style), layout[1]))
            ]
            self._laid_out_for, self._scroll.first = layout, len(self._lines)
        height = _LINE_HEIGHT * ui.settings.text_size / 100
        for row in range(1, int(box.h // height) + 1):
            ui.fill(Box(box.x, box.y + row * height - 2, box.w - _SCROLL_BAR, 2), _RULING)
        for number, row_box in ui.scrolled(box, self._scroll, len(self._lines), height, gap=0):
            text, style, has_bullet = self._lines[number]
            mark, words = row_box.cut_left(_MARGIN - 8)
            if has_bullet:
                ui.disc(mark.at(0.3, 0.5), 4, theme.WOOD)
            ui.text(text, words, style)
