"""The colours and signs of this game: red Violence, teal Persuasion, hearts and stars."""

from math import cos, sin, tau

from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.dice import IVORY, RED, TEAL, DieLook

# An obstacle's dice have no approach.
DICE: dict[str, DieLook] = {"violence": RED, "persuasion": TEAL, "": IVORY}
COLOURS: dict[str, theme.Colour] = {
    "violence": theme.RED,
    "persuasion": theme.TEAL,
    "": theme.CREAM,
}

HEART = tuple(
    (sin(t) ** 3 * 0.95, -(13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t) + 2) / 17)
    for t in (tau * step / 40 for step in range(40))
)
STAR = tuple(
    (sin(tau * point / 10) * reach, -cos(tau * point / 10) * reach)
    for point, reach in enumerate((1, 0.46) * 5)
)
BOX = ((-0.6, -0.6), (0.6, -0.6), (0.6, 0.6), (-0.6, 0.6))


def draw_tray(canvas: Canvas, box: Box, *, lit: bool = False) -> None:
    """A panel with a rim, since the cloth is as dark as a panel toward its edges."""
    rim = theme.GOLD if lit else theme.mixed(canvas.mood.panel, canvas.mood.line, 0.6)
    canvas.panel(box, outline=rim, weight=4 if lit else 2)


def draw_passion_mark(canvas: Canvas, box: Box) -> None:
    canvas.disc(box.centre, box.w / 2, theme.INK)
    canvas.icon(HEART, box.inset(box.w * 0.16), theme.GOLD)
