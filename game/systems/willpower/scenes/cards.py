"""A character as a paper card, or as a chip when there is no room for one."""

from collections.abc import Sequence
from typing import TypeVar

from game.rules.willpower.beliefs import Belief
from game.rules.willpower.view import SheetView
from game.rules.willpower.words import belief_line
from game.systems.willpower.presenter import belief_entry
from game.ui.scenes.widgets.tags import draw_tag
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.widgets.counters import Counters

T = TypeVar("T")

_HEAD = 92
_WIDE = 560
_FALLEN = theme.mixed(theme.PAPER, theme.LINE, 0.3)
_BELIEF = theme.BODY.sized(28).tinted(theme.INK)


def draw_portrait(canvas: Canvas, box: Box, sheet: SheetView) -> None:
    canvas.portrait(sheet, box, "out" if sheet.out else "calm", dim=sheet.out)


def page_with(items: Sequence[T], wanted: T | None, size: int) -> Sequence[T]:
    """The page of a list that holds an item, filled up from the one before if it is short."""
    first = items.index(wanted) // size * size if wanted is not None and wanted in items else 0
    return items[max(0, min(first, len(items) - size)) :][:size]


def _parts(card: Box) -> tuple[Box, Box]:
    return card.inset(20, 10).cut_top(_HEAD if card.w < _WIDE else 58, gap=4)


def belief_rows(
    canvas: Canvas, card: Box, sheet: SheetView, chosen: str | None
) -> list[tuple[Belief, Box]]:
    """The beliefs that fit on a card at full size, the chosen one always among them."""
    beliefs, room = sheet.beliefs or (), _parts(card)[1]
    wanted = next((belief for belief in beliefs if belief.text == chosen), None)
    heights = {each: canvas.height_of(belief_line(each), _BELIEF, room.w, 3) for each in beliefs}
    pages = (page_with(beliefs, wanted, size) for size in range(len(beliefs), 1, -1))
    fitting = (page for page in pages if sum(heights[each] for each in page) <= room.h)
    shown = next(fitting, page_with(beliefs, wanted, 1))
    spare, rows = room.h - sum(heights[each] for each in shown), []
    for each in shown:
        row, room = room.cut_top(heights[each] + min(spare / len(shown), 48))
        rows.append((each, row))
    return rows


def belief_colour(belief: Belief) -> theme.Colour:
    return theme.RED_DARK if belief_entry(belief).tone == "bad" else theme.INK


def draw_card(
    canvas: Canvas,
    box: Box,
    sheet: SheetView,
    counters: Counters,
    *,
    lit: bool = False,
    belief: str | None = None,
) -> None:
    canvas.card(box, _FALLEN if sheet.out else theme.PAPER, theme.GOLD if lit else None)
    head, body = _parts(box)
    if head.h == _HEAD:
        name, will = head.cut_top(54, gap=2)
    else:
        will, name = head.cut_right(head.w * 0.48, gap=10)
    mark, name = name.cut_left(52, gap=12)
    draw_portrait(canvas, mark, sheet)
    canvas.text(sheet.short_label, name, theme.HEADING.sized(34).tinted(theme.INK))
    if sheet.will is None or sheet.max_will is None:
        canvas.face_down(will.middle(h=30))
        for row in body.inset(8, 6).rows(min(3, int(body.h // 52)), 10, 48):
            canvas.face_down(row)
    else:
        number, coins = will.cut_right(max(40, canvas.width_of(str(sheet.will), theme.STRONG)), 8)
        align = 0 if head.h == _HEAD else 1
        counters.draw(canvas, coins.middle(h=34), sheet.will, sheet.max_will, align)
        canvas.text(str(sheet.will), number, theme.STRONG.tinted(theme.GOLD_DARK), "right")
    rows = belief_rows(canvas, box, sheet, belief)
    for _, row in rows[1:]:
        canvas.fill(row._replace(h=1.5), theme.PAPER_LINE)
    for each, row in rows:
        if each.text == belief:
            canvas.panel(row.inset(-8, 0), theme.GOLD_PALE, radius=10)
        canvas.text(belief_line(each), row, _BELIEF.tinted(belief_colour(each)))
    more = len(sheet.beliefs or ()) - len(rows)
    if sheet.out:
        draw_tag(canvas, box, f"out · {more} more" if more else "out of the fight", theme.RED)
    elif more:
        draw_tag(canvas, box, f"and {more} more", theme.PAPER_LINE)


def draw_chip(
    canvas: Canvas, box: Box, sheet: SheetView, *, lit: bool = False, has_turn: bool = False
) -> None:
    fill = theme.GOLD if has_turn else theme.FACE_DOWN if sheet.npc else theme.PAPER
    ink = theme.CREAM if fill == theme.FACE_DOWN else theme.INK
    if sheet.out:
        fill, ink = theme.PANEL, theme.MUTED
    outline = theme.CREAM if has_turn else theme.GOLD if lit else None
    edge = outline or (theme.RED if sheet.npc and not sheet.out else theme.LINE)
    canvas.panel(box, fill, radius=box.h / 2, outline=edge, weight=4 if outline else 2)
    inside = box.inset(8, 6)
    if box.w < 2 * box.h:
        draw_portrait(canvas, box.middle(44, 44), sheet)
        return
    figure = "out" if sheet.out else "" if sheet.will is None else str(sheet.will)
    if figure:
        place, inside = inside.cut_right(canvas.width_of(figure, theme.BUTTON) + 14, gap=4)
        colour = theme.RED if sheet.out else theme.GOLD if ink == theme.CREAM else theme.INK
        canvas.text(figure, place, theme.BUTTON.tinted(colour))
        if not sheet.out and inside.w > canvas.width_of(sheet.label, theme.BUTTON) + 92:
            coin, inside = inside.cut_right(28, gap=4)
            canvas.art("coin", coin)
    mark, name = inside.cut_left(44, gap=10)
    draw_portrait(canvas, mark, sheet)
    canvas.text(sheet.short_label, name.middle(h=40), theme.BUTTON.tinted(ink))
