"""Words that the GM hands the whole table, on a sheet of paper."""

from game.rules.limits import NOTE_LETTERS
from game.ui.toolkit import Box, Canvas, theme

# The largest letters and the narrowest sheet that hold it.
_SHAPES = ((56, 1100), (48, 1300), (42, 1500), (36, 1700), (32, 1800), (28, 1800))
_MARGIN = 70, 40


def draw_handout(words: str, canvas: Canvas, area: Box) -> None:
    for size, width in _SHAPES:
        style, sheet = theme.LEAD.sized(size).tinted(theme.INK), area.middle(width)
        room = sheet.inset(*_MARGIN)
        if (height := canvas.height_of(words, style, room.w, NOTE_LETTERS) + 8) <= room.h:
            break
    sheet = sheet.middle(h=max(height, 200) + 2 * _MARGIN[1])
    canvas.card(sheet)
    canvas.text(words, sheet.inset(*_MARGIN), style, "left" if height > 2 * size else "centre")
