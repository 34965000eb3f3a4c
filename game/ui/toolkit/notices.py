"""Passing messages and the lasting warning that the game is not being saved."""

from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import PAGE, Box

_WIDEST = 1500


def _banner(canvas: Canvas, text: str, centre_y: float, colour: theme.Colour) -> None:
    style = theme.STRONG.sized(28)
    width = min(_WIDEST, canvas.width_of(text, style))
    height = canvas.height_of(text, style, width, most_lines=3)
    box = Box.around((PAGE.centre[0], centre_y), width, height)
    canvas.panel(box.inset(-28, -14), theme.INK, outline=colour)
    canvas.text(text, box, style, "centre")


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

    def draw(self, canvas: Canvas, saving_trouble: str | None) -> None:
        if saving_trouble:
            _banner(canvas, f"Not saved. {saving_trouble} F9 saves elsewhere.", 70, theme.RED)
        if self.text:
            colour = theme.RED if self._is_refusal else theme.GOLD
            # Over the title, the one part of a scene that nobody needs to read or press.
            _banner(canvas, self.text, 190 if saving_trouble else 70, colour)
