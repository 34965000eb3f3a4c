"""A character's card on the table, which says as much as its size allows, and the full sheet."""

from collections.abc import Sequence
from math import ceil

from game.rules.ladder.effort import Effort
from game.rules.ladder.rungs import rung_name
from game.rules.ladder.view import SheetView
from game.systems.ladder.scenes.looks import DEEP, NIGHT, draw_likeness, draw_paper
from game.systems.ladder.scenes.traits import (
    TRAIT,
    claims,
    draw_lines,
    entries_of,
    fitting,
    height_needed,
)
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.widgets.counters import Counters
from game.ui.toolkit.widgets.headings import nameplate

_TALLEST, _FACE_DOWN, _LOWEST = 360, 72, 60
_WIDE, _NARROW = 400, 240
_NAME, _COUNTERS, _LINE = 52, 44, 36
_PRINT_FROM = 104  # the height at which a card has room for more than a small portrait


def card_places(box: Box, sheets: Sequence[SheetView], gap: float = 12) -> list[Box]:
    """A stack while the cards are few, with little room for those face down; then a grid."""
    known = sum(sheet.will is not None for sheet in sheets)
    spare = box.h - gap * (len(sheets) - 1) - _FACE_DOWN * (len(sheets) - known)
    height = min(_TALLEST, spare / known) if known else min(spare + _FACE_DOWN, _FACE_DOWN)
    if height < _LOWEST:
        across = 2 if len(sheets) <= 2 * (box.h // 62) else 3
        block = box._replace(h=min(box.h, ceil(len(sheets) / across) * 140))
        return block.grid(len(sheets), across, 8)
    places = []
    for sheet in sheets:
        place, box = box.cut_top(_FACE_DOWN if sheet.will is None else height, gap)
        places.append(place)
    return places


def _draw_face_down(canvas: Canvas, box: Box, sheet: SheetView) -> None:
    draw_paper(canvas, box, NIGHT, canvas.mood.line)
    is_wide = box.w > _WIDE
    name = box.inset(16 if is_wide else 8, min(10, box.h * 0.08))
    if is_wide:
        secret, name = name.cut_right(180, gap=8)
        canvas.text("sheet hidden", secret, theme.ASIDE.sized(28), "right")
    nameplate(canvas, name, sheet, theme.HEADING.sized(36 if is_wide else 28))


def draw_plate(canvas: Canvas, box: Box, sheet: SheetView, counters: Counters, owed: int) -> None:
    """The name and will of somebody whose figure stands above."""
    if sheet.will is None:
        _draw_face_down(canvas, box, sheet)
        return
    draw_paper(canvas, box, rim=NIGHT)
    mark, rest = box.inset(16, 8).cut_left(40, gap=12)
    canvas.badge(sheet.seat, mark)
    will, style = max(0, sheet.will - owed), theme.TITLE.sized(42).tinted(theme.INK)
    name, purse = rest.cut_left(max(200, min(340, canvas.width_of(sheet.label, style))), gap=12)
    canvas.text(sheet.label, name, style)
    coins, amount = purse.rows(2)
    canvas.text(f"{will} will", amount, TRAIT._replace(bold=True), "right")
    counters.draw(canvas, coins, will, sheet.max_will or 0, align=1)


def draw_card(
    canvas: Canvas,
    box: Box,
    sheet: SheetView,
    counters: Counters,
    effort: Effort | None = None,
    owed: int = 0,
) -> None:
    """`owed` holds a refresh back, so that counters can be seen to leave before it comes."""
    if sheet.will is None:
        _draw_face_down(canvas, box, sheet)
        return
    will, is_wide = max(0, sheet.will - owed), box.w > _WIDE
    draw_paper(canvas, box)
    has_print = is_wide and box.h >= _PRINT_FROM
    inside = box.inset(16 if is_wide else 8, min(10, box.h * 0.06))
    if has_print:
        likeness, inside = box.inset(8).cut_left(min(190, box.h * 0.72), gap=16)
        inside = inside.cut_right(6)[1]
        draw_likeness(canvas, likeness, sheet)
        canvas.badge(sheet.seat, Box.around(likeness.at(0, 0), 32).moved(12, 12))
    entries = entries_of(sheet, effort)
    is_bare = inside.h < _NAME + _LINE
    top, rest = inside.cut_top(inside.h if is_bare else _NAME)
    has_counter_row = rest.h >= _COUNTERS + height_needed(canvas, entries, rest.w)
    style = theme.HEADING.sized(34 if is_wide else 28).tinted(theme.INK)
    words = f"{will} will" if is_wide and has_counter_row else str(will)
    amount, top = top.cut_right(min(canvas.width_of(words, style) + 4, top.w * 0.4), gap=8)
    canvas.text(words, amount, style, "right")
    size = 38 if is_wide and not is_bare else 28
    spare = (
        top.w
        - canvas.width_of(sheet.label, style.sized(size))
        - (12 if has_print else size * 1.6 + 28)
    )
    beside, before = top.cut_right(max(0, spare), gap=8)
    beside = beside.middle(h=canvas.height_of("Uses", TRAIT, inside.w))
    claimed, unsaid = fitting(canvas, beside, claims(effort) if is_bare and spare > 0 else ())
    if has_counter_row:
        coins, rest = rest.cut_top(_COUNTERS)
        counters.draw(canvas, coins.middle(h=38), will, sheet.max_will or 0)
    elif claimed or unsaid:
        draw_lines(canvas, beside, claimed, unsaid)
        top = before
    elif is_wide:  # the words need their row, so they squeeze in beside the name
        coins, top = top.cut_right(min(280, max(100, spare)), gap=8)
        counters.draw(canvas, coins.middle(h=30), will, sheet.max_will or 0, align=1)
    top = top if box.w > _NARROW else top.middle(h=36)
    if has_print:
        canvas.text(sheet.label, top, style.sized(size))
    else:
        nameplate(canvas, top, sheet, style.sized(size))
    draw_lines(canvas, rest, *fitting(canvas, rest, entries))


def draw_sheet_top(canvas: Canvas, box: Box, sheet: SheetView) -> Box:
    """The name and rung of a full sheet, over a rule in both inks. Returns the room under them."""
    top, rest = box.cut_top(76, gap=4)
    rung, name = top.cut_right(170, gap=10)
    canvas.text(sheet.label, name, theme.TITLE.sized(54).tinted(theme.INK))
    canvas.text(rung_name(sheet.rung), rung, theme.HEADING.tinted(theme.INK_SOFT), "right")
    rule, rest = rest.cut_top(6, gap=14)
    for half, colour in zip(rule.columns(2), DEEP.values(), strict=True):
        canvas.fill(half, colour)
    return rest
