"""Tags on a table's cards."""

from game.ui.toolkit import Box, Canvas, theme


def draw_tag(
    canvas: Canvas, card: Box, text: str, colour: theme.Colour, *, on_top: bool = False
) -> None:
    """A label across a card's lower or upper edge."""
    width = min(canvas.width_of(text, theme.BUTTON) + 40, card.w)
    tag = Box.around((card.centre[0], card.y - 5 if on_top else card.bottom + 4), width, 40)
    canvas.panel(tag, colour, radius=20, outline=theme.INK)
    canvas.text(text, tag, theme.BUTTON.tinted(theme.INK), "centre")
