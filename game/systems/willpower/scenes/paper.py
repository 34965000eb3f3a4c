"""The storybook's paper: cards, ribbon, plaque and scroll, and the hand that writes on them."""

from game.presentation.headline import Headline
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.theme import Colour, Style

SCRIPT = Style(28, theme.INK, italic=True, display=True)
NAME = theme.HEADING.tinted(theme.INK)
CARD_RIM = (226, 211, 176)
RUBRIC = (150, 52, 34)
BOOK = Drawing("willpower/book")

_RIBBON = SCRIPT.sized(38)
_SHADOW = (14, 16, 28)
_TAIL = 54  # of a ribbon's end, beyond its band


def for_the_room(style: Style) -> Style:
    """Cut rather than made too small to read from the sofa. The sheets have it whole."""
    return style._replace(least=28)


def unenlarged(canvas: Canvas, style: Style) -> Style:
    """For words that would crowd out something more important at a larger text size."""
    return style.sized(style.size * 100 / canvas.settings.text_size)


def paper_colour(canvas: Canvas) -> Colour:
    return theme.WHITE if canvas.settings.high_contrast else theme.PAPER


def draw_paper(
    canvas: Canvas, box: Box, colour: Colour | None = None, rim: Colour = CARD_RIM
) -> None:
    colours = ("#f3e8d2", colour or paper_colour(canvas)), ("#e2d3b0", rim)
    canvas.drawing(Drawing("willpower/card", colours, rim=40), box._replace(h=box.h + 6))


def draw_plaque(canvas: Canvas, box: Box) -> None:
    canvas.drawing(Drawing("willpower/plaque", rim=28), box._replace(h=box.h + 4))


def draw_ribbon(
    canvas: Canvas, box: Box, text: str, align: float = 0.5, style: Style = _RIBBON
) -> None:
    """As long as its words, which are large if one line holds them."""
    if not text:
        return
    most = box.w - 2 * _TAIL
    if canvas.width_of(text, style) + 48 > most:
        style = SCRIPT
    width = canvas.width_of(text, style) + 48
    room = box.middle(most, max(58, style.size * 1.45) if width <= most else 76)
    (band,) = room.spread([max(240, width)], align=align)
    tail = Box(band.x - _TAIL, band.bottom - 58, 84, 80)
    canvas.drawing(Drawing("willpower/ribbon-tail"), tail)
    canvas.drawing(
        Drawing("willpower/ribbon-tail", mirrored=True), tail._replace(x=band.right + _TAIL - 84)
    )
    canvas.fill(Box(band.x + 30, band.bottom, band.w - 60, 5), _SHADOW)
    canvas.fill(band, theme.PAPER)
    canvas.text(text, band.inset(16, 0), for_the_room(style), "centre")


def draw_scroll(canvas: Canvas, box: Box, said: Headline) -> None:
    """Unrolled as far as its words need."""
    style, width = SCRIPT.sized(32), box.w - 124
    if canvas.height_of(said.detail, style, width) > box.h - 120:
        style = SCRIPT
    box = box.middle(h=124 + (canvas.height_of(said.detail, style, width) if said.detail else 0))
    canvas.drawing(Drawing("willpower/scroll", (("#f3e8d2", paper_colour(canvas)),), rim=56), box)
    name, text = box.inset(62, 28).cut_top(58)
    canvas.text(said.headline, name, theme.TITLE.tinted(RUBRIC), "centre")
    canvas.text(said.detail, text, style, "centre", "top")
