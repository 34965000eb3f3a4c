"""Text of many lines, and what keys do to it.

pygame_gui's box drops any letter that its one font lacks, and takes seconds over a long note.
"""

import re
from bisect import bisect_left, bisect_right
from itertools import accumulate

import pygame

from game.rules.errors import IllegalAction
from game.rules.limits import NOTE_LETTERS, without_controls
from game.ui.toolkit import lettering
from game.ui.toolkit.controls import Draft, Scroll
from game.ui.toolkit.fonts import Face, width_of
from game.ui.toolkit.shaping import letters_of

_CHORD = pygame.KMOD_CTRL | pygame.KMOD_META
_MOST_UNDONE = 200
_PAGE_ROWS = 8
_LONGEST_LETTER = 32  # with its marks, in code points


class TextArea(Draft):
    """Unlike a one-line field, it is never selected for you, so a stray key cannot wipe it."""

    keeps = ("Enter", "Up", "Down", "PgUp", "PgDn")

    def __init__(self, text: str = "", letters: int = NOTE_LETTERS) -> None:
        super().__init__(text, letters)
        self.cursor = self.anchor = len(text)
        self.composing = ""
        self.scroll = Scroll()
        self.has_moved = False  # since the cursor was last scrolled into view
        self.rows = [(0, len(text))]  # where each starts and ends, as last laid out
        self._face: Face | None = None
        self._earlier: list[tuple[str, int]] = []

    @property
    def draft(self) -> Draft:
        return self

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.cursor, self.anchor), max(self.cursor, self.anchor)

    # Rows

    def lay_out(self, face: Face, width: int) -> None:
        self._face, self.rows, start = face, [], 0
        for paragraph in self.text.split("\n"):
            at = 0
            for line in lettering.wrapped(paragraph, face, width, self.letters):
                self.rows.append((start + at, start + at + len(line)))
                at += len(line)
                at += paragraph[at : at + 1] == " "
            start += len(paragraph) + 1

    @property
    def cursor_row(self) -> int:
        return bisect_right(self.rows, self.cursor, key=lambda row: row[0]) - 1

    def pixels_to(self, row: int, place: int) -> int:
        assert self._face
        start, end = self.rows[row]
        return width_of(self.text[start : min(place, end)], self._face) if place > start else 0

    def place_at(self, row: int, pixels: float) -> int:
        if not 0 <= row < len(self.rows):
            return 0 if row < 0 else len(self.text)
        start, end = self.rows[row]
        places = list(accumulate(map(len, letters_of(self.text[start:end])), initial=start))
        after = bisect_left(places, pixels, key=lambda place: self.pixels_to(row, place))
        near = places[max(0, after - 1) : after + 1]
        return min(near, key=lambda place: abs(self.pixels_to(row, place) - pixels))

    # Editing

    def move_to(self, place: int, *, selecting: bool = False) -> None:
        self.cursor, self.has_moved = place, True
        if not selecting:
            self.anchor = place

    def insert(self, typed: str) -> None:
        typed = re.sub("\r\n?", "\n", typed).replace("\t", " ")
        typed, (start, end) = without_controls(typed, keep_lines=True), self.selection
        text = self.text[:start] + typed + self.text[end:]
        if len(text) > self.letters:
            raise IllegalAction(f"This field holds at most {self.letters:,} letters.")
        if text != self.text and (start != end or not typed.isalnum() or not self._earlier):
            self._earlier = [*self._earlier[-_MOST_UNDONE:], (self.text, self.cursor)]
        self.text = text
        self.move_to(start + len(typed))

    def _beside(self, way: int, *, by_word: bool) -> int:
        before, after = self.text[: self.cursor][::-1], self.text[self.cursor :]
        if by_word:
            word = re.match(r"\s*\S*", after if way > 0 else before)
            return self.cursor + way * (word.end() if word else 0)
        if way > 0:
            return self.cursor + sum(map(len, letters_of(after[:_LONGEST_LETTER])[:1]))
        return self.cursor - sum(map(len, letters_of(before[:_LONGEST_LETTER][::-1])[-1:]))

    def _destination(self, key: int, *, is_chord: bool) -> int | None:
        row = self.cursor_row
        match key:
            case pygame.K_LEFT | pygame.K_RIGHT:
                return self._beside(1 if key == pygame.K_RIGHT else -1, by_word=is_chord)
            case pygame.K_UP | pygame.K_DOWN:
                onto = row + (1 if key == pygame.K_DOWN else -1)
                return self.place_at(onto, self.pixels_to(row, self.cursor))
            case pygame.K_PAGEUP | pygame.K_PAGEDOWN:
                onto = row + (_PAGE_ROWS if key == pygame.K_PAGEDOWN else -_PAGE_ROWS)
                return self.place_at(onto, self.pixels_to(row, self.cursor))
            case pygame.K_HOME:
                return 0 if is_chord else self.rows[row][0]
            case pygame.K_END:
                return len(self.text) if is_chord else self.rows[row][1]
        return None

    def _chord(self, key: int) -> None:
        start, end = self.selection
        if key == pygame.K_a:
            self.anchor, self.cursor = 0, len(self.text)
        elif key in (pygame.K_c, pygame.K_x) and start != end:
            pygame.scrap.put_text(self.text[start:end])
            if key == pygame.K_x:
                self.insert("")
        elif key == pygame.K_v:
            self.insert(pygame.scrap.get_text())
        elif key == pygame.K_z and self._earlier:
            self.text, place = self._earlier.pop()
            self.move_to(place)

    def _press(self, key: int, mods: int) -> None:
        is_chord = bool(mods & _CHORD) and not mods & pygame.KMOD_ALT  # both together are AltGr
        if (place := self._destination(key, is_chord=is_chord)) is not None:
            self.move_to(place, selecting=bool(mods & pygame.KMOD_SHIFT))
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if self.cursor == self.anchor:
                self.anchor = self._beside(1 if key == pygame.K_DELETE else -1, by_word=is_chord)
            self.insert("")
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.insert("\n")
        elif is_chord:
            self._chord(key)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self.composing = ""
            self.insert(event.text)
        elif event.type == pygame.KEYDOWN:
            self._press(event.key, event.mod)

    def kill(self) -> None:
        """The keyboard has gone elsewhere."""
        self.composing, self.anchor = "", self.cursor
