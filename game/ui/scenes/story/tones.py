"""The colour of good news, bad news and the rest, and the chips that carry them."""

from collections.abc import Sequence

from game.story.pages import Hint, Tone
from game.ui.toolkit import Box, Canvas, theme

ON_CLOTH: dict[Tone, theme.Colour] = {
    "plain": theme.MUTED,
    "good": theme.GREEN,
    "bad": theme.RED,
    "will": theme.GOLD,
    "violence": theme.RED,
    "persuasion": theme.TEAL,
}
ON_PAPER: dict[Tone, theme.Colour] = {
    "plain": theme.INK,
    "good": (22, 98, 58),
    "bad": theme.RED_DARK,
    "will": theme.GOLD_DARK,
    "violence": theme.RED_DARK,
    "persuasion": (12, 96, 92),
}
CHIP = theme.BODY.sized(28)
CHIP_HEIGHT = 40
CHIP_GAP = 6


def chip_width(canvas: Canvas, hint: Hint) -> float:
    return canvas.width_of(hint.text, CHIP) + 20


def chip_lines(canvas: Canvas, hints: Sequence[Hint], width: float, most: int) -> list[list[Hint]]:
    """The last line takes whatever is left, and is squeezed."""
    lines: list[list[Hint]] = []
    used = width
    for hint in hints:
        if used + chip_width(canvas, hint) > width and len(lines) < most:
            lines.append([])
            used = 0
        lines[-1].append(hint)
        used += chip_width(canvas, hint) + CHIP_GAP
    return lines


def draw_chips(canvas: Canvas, box: Box, hints: Sequence[Hint]) -> None:
    places = box.spread([chip_width(canvas, hint) for hint in hints], CHIP_GAP, align=0)
    for place, hint in zip(places, hints, strict=True):
        colour, is_solid = ON_CLOTH[hint.tone], hint.tone == "will"
        colour = canvas.mood.muted if hint.tone == "plain" else colour
        canvas.panel(
            place, colour if is_solid else theme.mixed(canvas.mood.bar, colour, 0.16), radius=14
        )
        ink = theme.INK if is_solid else colour
        canvas.text(hint.text, place.inset(9, 0), CHIP.tinted(ink), "centre")
