"""A character's card on the table, which says as much as its size allows, and the full sheet."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.presentation.portrait_art import Expression
from game.rules.ladder.effort import Effort
from game.rules.ladder.rungs import rung_name
from game.rules.ladder.view import SheetView
from game.rules.wording import counted
from game.systems.ladder.scenes.looks import DEEP, NIGHT, draw_likeness, draw_paper, wears_picture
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

_TALLEST, _FACE_DOWN, _LOWEST = 360, 64, 56
_WIDE, _LEAST_PURSE = 400, 90
_NAME, _TALL_NAME, _COUNTERS, _LINE, _RIM = 39, 52, 44, 37, 2
_WILL = theme.HEADING.sized(28).tinted(theme.INK)._replace(least=28)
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


class Standing(NamedTuple):
    """A character at one moment."""

    sheet: SheetView
    expression: Expression
    effort: Effort | None = None
    owed: int = 0  # a refresh held back, so that counters can be seen to leave before it comes

    @property
    def will(self) -> int:
        return max(0, (self.sheet.will or 0) - self.owed)


def _draw_face(canvas: Canvas, box: Box, standing: Standing) -> Box:
    """Returns the room beside it."""
    face, rest = box.cut_left(min(box.h, 64, box.w * 0.25), gap=10)
    canvas.portrait(standing.sheet, face, standing.expression)
    return rest


def _draw_will(canvas: Canvas, row: Box, standing: Standing) -> Box:
    """Returns the room before it."""
    words = f"{standing.will} will"
    amount, rest = row.cut_right(min(canvas.width_of(words, _WILL) + 4, row.w * 0.4), gap=10)
    canvas.text(words, amount, _WILL, "right")
    return rest


def _draw_face_down(canvas: Canvas, box: Box, standing: Standing) -> None:
    draw_paper(canvas, box, NIGHT, canvas.mood.line)
    is_wide = box.w > _WIDE
    name = _draw_face(canvas, box.inset(8, 4), standing)
    if is_wide:
        is_long = canvas.width_of(standing.sheet.label, _WILL) > name.w - 196
        secret, name = name.cut_right(104 if is_long else 188, gap=8)
        canvas.text(
            "hidden" if is_long else "sheet hidden",
            secret.cut_right(8)[1],
            theme.ASIDE.sized(28),
            "right",
        )
    canvas.text(standing.sheet.label, name, _WILL.sized(34 if is_wide else 28).tinted(theme.CREAM))


def draw_plate(canvas: Canvas, box: Box, standing: Standing, counters: Counters) -> None:
    """The name and will of somebody whose figure stands above."""
    sheet = standing.sheet
    if sheet.will is None:
        _draw_face_down(canvas, box, standing)
        return
    draw_paper(canvas, box, rim=NIGHT)
    rest = _draw_face(canvas, box.inset(14, 4), standing)
    style = _WILL.sized(42)
    name, purse = rest.cut_left(max(200, min(340, canvas.width_of(sheet.label, style))), gap=12)
    canvas.text(sheet.label, name, style)
    coins, amount = purse.rows(2)
    canvas.text(f"{standing.will} will", amount, _WILL, "right")
    counters.draw(canvas, coins.middle(h=36), standing.will, sheet.max_will or 0, align=1)


def _draw_chip(canvas: Canvas, box: Box, standing: Standing) -> None:
    rest = _draw_face(canvas, box.inset(6, 3), standing)
    for text, down in ((standing.sheet.label, -1), (f"{standing.will} will", 1)):
        row = Box.around(rest.centre, rest.w, _NAME).moved(0, down * min(17, box.h / 4))
        written = canvas.text(text, row, _WILL)
    if count := len(claims(standing.effort)):
        more, beside = counted(count, "claim"), row.cut_left(written.w + 8)[1]
        fits = canvas.width_of(more, _WILL) <= beside.w
        draw_lines(canvas, beside.inset(4, 1), [], more if fits else f"+{count}")


def height_wanted(canvas: Canvas, width: float, standing: Standing) -> float:
    """Of a card in a challenge, with every claim in full."""
    if standing.sheet.will is None or not claims(standing.effort):
        return _FACE_DOWN
    return _NAME + 2 * _RIM + height_needed(canvas, claims(standing.effort), width - 150)


def fits_one_line(canvas: Canvas, width: float, standing: Standing) -> bool:
    """Whether all its claims can go beside the name."""
    name = canvas.width_of(standing.sheet.label, _WILL.sized(30))
    room = width - 120 - name - canvas.width_of(f"{standing.will} will", _WILL)
    made = claims(standing.effort, verb="")
    return len(made) <= 1 and all(canvas.width_of(*each) <= room for each in made)


def height_at_rest(canvas: Canvas, width: float, sheet: SheetView) -> float:
    """Of a card with the whole sheet, and the counters beside the name."""
    if sheet.will is None:
        return _FACE_DOWN
    return _NAME + 14 + height_needed(canvas, entries_of(sheet, None), width - 228)


def draw_card(
    canvas: Canvas, box: Box, standing: Standing, counters: Counters, *, has_figure: bool = False
) -> None:
    """With its figure standing above it, a card needs no portrait."""
    sheet = standing.sheet
    if sheet.will is None:
        _draw_face_down(canvas, box, standing)
        return
    draw_paper(canvas, box)
    if box.w <= _WIDE:
        _draw_chip(canvas, box, standing)
        return
    if has_figure:
        seat, inside = box.inset(16, 6).cut_left(40, gap=14)
        canvas.badge(sheet.seat, seat.cut_top(_NAME + 4)[0])
    elif box.h >= _PRINT_FROM:
        likeness, inside = box.inset(8, _RIM).cut_left(min(190, box.h * 0.72), gap=16)
        draw_likeness(canvas, likeness.inset(0, 8 - _RIM), sheet, expression=standing.expression)
        if not wears_picture(canvas, sheet):
            canvas.badge(sheet.seat, Box.around(likeness.at(0, 0), 32).moved(12, 16))
    else:
        inside = _draw_face(canvas, box.inset(8, _RIM), standing)
    _draw_words(canvas, inside.cut_right(6)[1], standing, counters)


def _draw_words(canvas: Canvas, box: Box, standing: Standing, counters: Counters) -> None:
    """Beside the name go the claims that find no room under it, or else the counters."""
    sheet, entries = standing.sheet, entries_of(standing.sheet, standing.effort)
    needed = height_needed(canvas, entries, box.w)
    is_roomy, is_bare = box.h >= _TALL_NAME + _COUNTERS + needed, box.h < _NAME + _LINE
    top, rest = box.cut_top(box.h if is_bare else _TALL_NAME if is_roomy else _NAME)
    top, style = _draw_will(canvas, top, standing), _WILL.sized(38 if is_roomy else 30)
    name, beside = top.cut_left(min(top.w, canvas.width_of(sheet.label, style) + 4), gap=14)
    canvas.text(sheet.label, name, style)
    is_cramped = claims(standing.effort) and needed > rest.h + 1 and beside.w > 0
    line = beside.middle(h=canvas.height_of("Uses", TRAIT, box.w))
    if is_cramped and canvas.width_of(*entries[0]) > beside.w:
        entries = claims(standing.effort, verb="")
    if is_roomy:
        coins, rest = rest.cut_top(_COUNTERS)
        counters.draw(canvas, coins.middle(h=38), standing.will, sheet.max_will or 0)
    elif is_cramped and is_bare:
        draw_lines(canvas, line, *fitting(canvas, line, entries))
    elif is_cramped and canvas.width_of(*entries[0]) <= beside.w:
        draw_lines(canvas, line, [entries.pop(0)], "")
    elif beside.w >= _LEAST_PURSE:
        coins = beside.cut_right(min(280, beside.w))[0].middle(h=30)
        counters.draw(canvas, coins, standing.will, sheet.max_will or 0, align=1)
    draw_lines(canvas, rest, *fitting(canvas, rest, entries))


def draw_sheet_top(canvas: Canvas, box: Box, sheet: SheetView) -> Box:
    """The name and rung of a full sheet, over a rule in both inks. Returns the room under them."""
    top, rest = box.cut_top(76, gap=4)
    rung, name = top.cut_right(170, gap=10)
    style = theme.TITLE.sized(54).tinted(theme.INK)
    is_long = canvas.width_of(sheet.label, style.sized(40)) > name.w  # then it takes two lines
    canvas.text(sheet.label, name, style.sized(28) if is_long else style)
    canvas.text(rung_name(sheet.rung), rung, theme.HEADING.tinted(theme.INK_SOFT), "right")
    rule, rest = rest.cut_top(6, gap=14)
    for half, colour in zip(rule.columns(2), DEEP.values(), strict=True):
        canvas.fill(half, colour)
    return rest
