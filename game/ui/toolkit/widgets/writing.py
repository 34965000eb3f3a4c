"""A page to write many lines on."""

from game.ui.toolkit import lettering, theme
from game.ui.toolkit.controls import Pointing
from game.ui.toolkit.geometry import Box, Point
from game.ui.toolkit.screen import Screen
from game.ui.toolkit.text_area import TextArea

_TRACK = 30


def text_area(ui: Screen, box: Box, area: TextArea, hint: str = "", size: float = 28) -> None:
    inside, style = box.inset(18, 14), theme.BODY.sized(size).tinted(theme.INK)
    face, scroll = ui.face(style), area.scroll
    height = lettering.line_height(face) / ui.scale
    area.lay_out(face, ui.pixels(inside.w - _TRACK))

    def point(pointing: Pointing, at: Point) -> None:
        row = scroll.first + int((at[1] - inside.y) // height)
        place = area.place_at(row, (at[0] - inside.x) * ui.scale)
        area.move_to(place, selecting=pointing != "down")

    has_focus = ui.writing_page(box, area, point)
    if area.has_moved:
        fits, row, area.has_moved = int(inside.h // height), area.cursor_row, False
        scroll.first = min(row, max(scroll.first, row - fits + 1))
    first, last = area.selection
    for row, line in ui.scrolled(inside, scroll, len(area.rows), height, gap=0):
        start, end = area.rows[row]
        if has_focus and first != last and first <= end and last >= start:
            left, right = (area.pixels_to(row, place) / ui.scale for place in (first, last))
            ui.fill(Box(line.x + left, line.y, max(6, right - left), line.h), theme.GOLD_PALE)
        ui.text(area.text[start:end], line._replace(w=box.w * 2, h=line.h + 2), style)
        if has_focus and row == area.cursor_row:
            cursor = line._replace(x=line.x + area.pixels_to(row, area.cursor) / ui.scale, w=2)
            ui.fill(cursor, theme.INK)
            ui.compose_at(cursor, area.composing, inside, style)
    if not area.text and not area.composing:
        ui.text(
            hint,
            inside.inset(6, 0),
            style._replace(colour=theme.INK_SOFT, italic=True),
            level="top",
        )
