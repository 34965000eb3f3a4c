"""Passing messages and the lasting warning that the game is not being saved.

They are bands along the top of the page, where they cover nothing.
"""

from typing import NamedTuple

from game.ui.toolkit import lettering, theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.fonts import Face
from game.ui.toolkit.geometry import CONTENT, PAGE, Box
from game.ui.toolkit.keys import SAVE_ELSEWHERE, key_label

_STYLE = theme.STRONG.sized(24).tinted(theme.INK)
_LINE = CONTENT.y  # every scene leaves this much free at the top of the page
_WIDTH = PAGE.w - 40
_MOST_LINES = 5


class _Band(NamedTuple):
    text: str
    colour: theme.Colour

    @property
    def height(self) -> float:
        face = Face(round(_STYLE.size), bold=True)
        # A little narrower, since letters do not scale exactly.
        lines = lettering.wrapped(self.text, face, round(_WIDTH * 0.95), _MOST_LINES)
        return _LINE * min(len(lines), _MOST_LINES)


class Notices:
    def __init__(self) -> None:
        self.text: str | None = None
        self._is_refusal = False
        self._seconds_left = 0.0

    def say(self, text: str, *, is_refusal: bool = False) -> None:
        self.text, self._is_refusal = text, is_refusal
        self._seconds_left = 2.5 + len(text) / 15

    def clear(self) -> None:
        self.text = None

    def advance(self, seconds: float) -> bool:
        """Whether a message has just gone."""
        self._seconds_left -= seconds
        if self.text and self._seconds_left <= 0:
            self.text = None
            return True
        return False

    def _bands(self, saving_trouble: str | None) -> list[_Band]:
        bands = []
        if saving_trouble:
            way_out = f"{key_label(SAVE_ELSEWHERE)} saves elsewhere."
            bands.append(_Band(f"Not saved. {saving_trouble} {way_out}", theme.RED))
        if self.text:
            bands.append(_Band(self.text, theme.RED if self._is_refusal else theme.GOLD))
        return bands

    def headroom(self, saving_trouble: str | None) -> float:
        """How far the page must give way. A message of one line never moves it."""
        taken = sum(band.height for band in self._bands(saving_trouble))
        return taken - _LINE if self.text else taken

    def draw(self, canvas: Canvas, saving_trouble: str | None) -> None:
        whole, top = canvas.whole, -canvas.headroom
        for band in self._bands(saving_trouble):
            box = Box(whole.x, top, whole.w, band.height)
            canvas.fill(box, band.colour)
            canvas.text(band.text, box.middle(_WIDTH), _STYLE, "centre")
            top = box.bottom
