"""Titles, dialogs and names."""

from game.rules.vocabulary import CharacterView
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Align, Canvas
from game.ui.toolkit.geometry import GAP, PAGE, Box
from game.ui.toolkit.theme import Style

HEADING_HEIGHT = 96


def heading(canvas: Canvas, area: Box, eyebrow: str, title: str, align: Align = "left") -> Box:
    """Draws at the top of the area, and returns the rest."""
    top, rest = area.cut_top(HEADING_HEIGHT, GAP)
    above, below = top.cut_top(36)
    canvas.text(eyebrow, above, theme.EYEBROW, align)
    canvas.text(title, below, theme.TITLE, align)
    return rest


def section(canvas: Canvas, box: Box, title: str, *, lit: bool = False) -> Box:
    """A dark panel with a small title. Returns the room inside it."""
    canvas.panel(box, outline=theme.GOLD if lit else None)
    top, rest = box.inset(26, 18).cut_top(32, gap=8)
    canvas.text(title, top, theme.EYEBROW.tinted(theme.GOLD if lit else canvas.mood.muted))
    return rest


def dialog(canvas: Canvas, width: float, height: float, title: str) -> Box:
    """The panel of an overlay, with `height` of room under its title. Returns that room."""
    box = PAGE.inset(24).middle(width, height + 144)
    canvas.panel(box, outline=canvas.mood.line, radius=28)
    top, rest = box.inset(44, 32).cut_top(60, gap=20)
    canvas.text(title, top, theme.TITLE.sized(42))
    return rest


def nameplate(
    canvas: Canvas,
    box: Box,
    character: CharacterView,
    style: Style = theme.HEADING,
    align: Align = "left",
) -> None:
    """A character's portrait and label."""
    side = min(box.h, style.size * 1.6)
    if align == "centre":
        box = box.middle(side + 14 + canvas.width_of(character.label, style))
    mark, rest = box.cut_left(side, gap=14)
    canvas.portrait(character, mark)
    canvas.text(character.label, rest, style)
