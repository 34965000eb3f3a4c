"""The story so far on paper: the player's words, the oracle's and the table's, in order."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from itertools import groupby
from typing import NamedTuple

from game.rules.limits import NOTE_LETTERS
from game.rules.vocabulary import PUBLIC
from game.story.oracle import ORACLE
from game.table.live import JOURNAL, NARRATION, TITLE, LiveTable
from game.ui.toolkit import Box, Command, Screen, Scroll, lettering, theme
from game.ui.toolkit.fonts import Face
from game.ui.toolkit.theme import Style

_OWN = theme.BODY.sized(28).tinted(theme.INK)
_ANSWER = theme.STRONG.sized(28).tinted(theme.RED_DARK)
_TABLE = theme.BODY.sized(24).tinted(theme.INK_SOFT)
_STYLES = {
    JOURNAL: _OWN,
    NARRATION: theme.ASIDE.sized(28).tinted(theme.GOLD_DARK),
    TITLE: theme.STRONG.tinted(theme.INK),
}
_BULLETS = {_TABLE: (4, theme.WOOD), _STYLES[NARRATION]: (7, theme.GOLD)}  # radius and colour
_RULING = theme.mixed(theme.PAPER, theme.PAPER_LINE, 0.55)
_LINE_HEIGHT = 42
_MARGIN = 40
_SCROLL_BAR = 30


class Entry(NamedTuple):
    kind: str
    number: int  # among the notes of its kind
    text: str


class _Line(NamedTuple):
    text: str
    style: Style
    has_bullet: bool
    entry: Entry | None  # the table's own lines are for undo to take back


def _passages(table: LiveTable) -> Iterator[tuple[str, Style, Entry | None]]:
    counts: Counter[str] = Counter()
    for moment in table.story(PUBLIC):
        yield from ((line.text, _TABLE, None) for line in moment.lines)
        if (note := moment.note) and note.kind in _STYLES:
            entry = None
            if note.kind != TITLE and not note.with_next_step:
                entry = Entry(note.kind, counts[note.kind], note.text)
                counts[note.kind] += 1
            for text in filter(None, note.text.split("\n")):
                is_answer = text.startswith((f"{ORACLE} (", f"{ORACLE}: "))
                yield text, _ANSWER if is_answer else _STYLES[note.kind], entry


@lru_cache(maxsize=4096)
def _wrapped(text: str, face: Face, width: int) -> list[str]:
    return lettering.wrapped(text, face, width, NOTE_LETTERS)


class Journal:
    def __init__(self, table: LiveTable, open_entry: Callable[[Entry], None]) -> None:
        self._table, self._open_entry = table, open_entry
        self._scroll = Scroll()
        self._lines: list[_Line] = []
        self._laid_out_for: object = None
        self._passages = 0

    def refresh(self) -> None:
        self._laid_out_for = None

    def _lay_out(self, ui: Screen, width: int) -> None:
        """It turns to the end for something new, and stays where it is for an edit."""
        passages = list(_passages(self._table))
        self._lines = [
            _Line(line, style, style in _BULLETS and number == 0, entry)
            for text, style, entry in passages
            for number, line in enumerate(_wrapped(text, ui.face(style), width))
        ]
        if len(passages) > self._passages:
            self._scroll.first = len(self._lines)
        self._passages = len(passages)

    def draw(self, ui: Screen, box: Box, *, holds_back: bool = False) -> None:
        """`holds_back` keeps the page as it was, while the oracle's die is in the air."""
        layout = ui.face(_OWN), ui.pixels(box.w - _MARGIN - _SCROLL_BAR)
        if layout != self._laid_out_for and not holds_back:
            self._lay_out(ui, layout[1])
            self._laid_out_for = layout
        height = _LINE_HEIGHT * ui.settings.text_size / 100
        for row in range(1, int(box.h // height) + 1):
            ui.fill(Box(box.x, box.y + row * height - 2, box.w - _SCROLL_BAR, 2), _RULING)
        rows = ui.scrolled(box, self._scroll, len(self._lines), height, gap=0)
        for number, row_box in rows:
            line = self._lines[number]
            mark, words = row_box.cut_left(_MARGIN - 8)
            if line.has_bullet:
                ui.disc(mark.at(0.3, 0.5), *_BULLETS[line.style])
            ui.text(line.text, words, line.style)
        for entry, run in groupby(rows, key=lambda row: self._lines[row[0]].entry):
            if entry:
                first, *others = (place for _, place in run)
                place = first._replace(h=first.h * (1 + len(others)))
                if ui.is_hovered(place):
                    ui.frame(place, theme.WOOD, weight=2, radius=10)
                ui.hotspot(place, Command(f"Edit: {entry.text}", partial(self._open_entry, entry)))
