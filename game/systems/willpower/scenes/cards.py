"""A character as a paper card, or as a chip when there is no room for one."""

from collections.abc import Sequence
from typing import TypeVar

from game.presentation.portrait_art import Expression
from game.rules.willpower.beliefs import Belief
from game.rules.willpower.view import SheetView
from game.rules.willpower.words import belief_line
from game.systems.willpower.presenter.sheet import belief_entry
from game.systems.willpower.scenes.faces import draw_face
from game.systems.willpower.scenes.flames import FLAME, Flames
from game.systems.willpower.scenes.moments import Moment
from game.systems.willpower.scenes.paper import (
    BOOK,
    CARD_RIM,
    NAME,
    SCRIPT,
    draw_paper,
    for_the_room,
    unenlarged,
)
from game.ui.scenes.widgets.tags import draw_tag
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.motion import eased

T = TypeVar("T")

_HEAD = 72
_SEAL = 54
_UNDER_TAG = 10  # of the last row, which a tag on the card's foot would cover
_LEAST_NAME = 26
_NARROW, _WIDE, _TALL = 420, 560, 290
_FALLEN = theme.mixed(theme.PAPER, theme.LINE, 0.3)
_FOE = (116, 38, 44)


def page_with(items: Sequence[T], wanted: T | None, size: int) -> Sequence[T]:
    """The page of a list that holds an item, filled up from the one before if it is short."""
    first = items.index(wanted) // size * size if wanted is not None and wanted in items else 0
    return items[max(0, min(first, len(items) - size)) :][:size]


def _parts(card: Box, sheet: SheetView) -> tuple[Box, Box]:
    if card.w < _NARROW:
        return card.inset(16, 6).cut_top(62)
    is_slim = card.w >= _WIDE and (card.h < _TALL or len(sheet.beliefs or ()) > 3)
    return card.inset(18, 6).cut_top(62 if is_slim else _HEAD)


def _belief_style(canvas: Canvas, card: Box, sheet: SheetView) -> theme.Style:
    """Larger where each belief still has one line, and never so large that one is left out."""
    large, room, beliefs = SCRIPT.sized(32), _parts(card, sheet)[1], sheet.beliefs or ()
    fits = card.w >= _WIDE and len(beliefs) * 56 <= room.h
    fits = fits and all(canvas.width_of(belief_line(each), large) <= room.w for each in beliefs)
    if fits:
        return large
    needed = sum(canvas.height_of(belief_line(each), SCRIPT, room.w, 3) for each in beliefs)
    return SCRIPT if needed <= room.h else unenlarged(canvas, SCRIPT)


def belief_rows(
    canvas: Canvas, card: Box, sheet: SheetView, chosen: str | None
) -> list[tuple[Belief, Box]]:
    """The beliefs that fit on a card at full size, the chosen one always among them."""
    beliefs, room = sheet.beliefs or (), _parts(card, sheet)[1]
    style = _belief_style(canvas, card, sheet)
    wanted = next((belief for belief in beliefs if belief.text == chosen), None)
    heights = {each: canvas.height_of(belief_line(each), style, room.w, 3) for each in beliefs}
    if sheet.out or sum(heights.values()) > room.h:
        room = room.cut_bottom(_UNDER_TAG)[1]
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


def draw_seal(canvas: Canvas, box: Box, level: int) -> None:
    canvas.drawing(Drawing("willpower/seal"), box)
    canvas.text(str(level), box.moved(0, -2), theme.BUTTON.tinted(theme.INK), "centre")


def _draw_beliefs(canvas: Canvas, box: Box, sheet: SheetView, chosen: str | None) -> None:
    rows, style = belief_rows(canvas, box, sheet, chosen), _belief_style(canvas, box, sheet)
    for each, row in rows:
        canvas.fill(row._replace(h=1.5), theme.PAPER_LINE)
        if each.text == chosen:
            canvas.panel(row.inset(-8, 1), theme.GOLD_PALE, radius=10)
        canvas.text(belief_line(each), row, for_the_room(style.tinted(belief_colour(each))))
    more = len(sheet.beliefs or ()) - len(rows)
    if sheet.out:
        draw_tag(canvas, box, f"out · {more} more" if more else "out of the fight", theme.RED)
    elif more:
        draw_tag(canvas, box, f"and {more} more", theme.PAPER_LINE)


def _draw_unknown(canvas: Canvas, body: Box) -> None:
    """The same for every face-down sheet."""
    canvas.fill(body._replace(h=1.5), theme.PAPER_LINE)
    book, words = body.inset(24, 12).cut_left(min(110, body.h - 24), gap=20)
    canvas.drawing(BOOK, book.middle(h=book.w))
    style = for_the_room(SCRIPT.sized(32).tinted(theme.INK_SOFT))
    canvas.text("Will and beliefs that only the GM knows", words, style)


def _has_seal(sheet: SheetView) -> bool:
    return (sheet.level or 0) > 1


def _candles(card: Box, sheet: SheetView) -> Box:
    """A narrow card needs its paper for beliefs, so its flames stand on its upper edge."""
    return Box(card.x + 30, card.y - 36, card.w - 80 - _SEAL * _has_seal(sheet), 36)


def _draw_head(
    canvas: Canvas, card: Box, head: Box, sheet: SheetView, flames: Flames, offered: int
) -> None:
    figure = "" if sheet.will is None else str(sheet.will)
    width = max(20, canvas.width_of(figure, theme.STRONG))
    most = max(sheet.will or 0, sheet.max_will or 0)
    if card.w < _NARROW:
        number, name = head.cut_right(width, gap=4)
        row = _candles(card, sheet)
    else:
        if head.h == _HEAD:
            name, will = head.cut_top(44)[0].moved(0, -2), head.cut_bottom(34)[0]
        else:
            will, name = head.inset(6, 0).cut_right(head.w * 0.55, gap=10)
        name = name.cut_right(14 + _SEAL * (_has_seal(sheet) and head.h == _HEAD))[1]
        number, row = will._replace(w=min(will.w, width + 12 + 29 * most)).cut_right(width, 4)
        row = (row if figure else will).middle(h=36).moved(0, -2)
    canvas.text(sheet.short_label, name, for_the_room(NAME.sized(34)))
    if sheet.will is not None:
        flames.draw(canvas, row, sheet.will, most, offered)
        canvas.text(figure, number, theme.STRONG.tinted(theme.GOLD_DARK), "right")


def draw_card(
    canvas: Canvas,
    box: Box,
    sheet: SheetView,
    flames: Flames,
    *,
    lit: bool = False,
    belief: str | None = None,
    offered: int = 0,
    pose: Expression = "calm",
    moment: Moment | None = None,
) -> None:
    """`offered` is the will that is meant for the roll on show, and not yet paid."""
    is_struck = moment is not None and moment.kind == "wound"
    rim = theme.RED if is_struck else theme.GOLD if lit or moment else CARD_RIM
    if box.w < _NARROW and sheet.will is not None:
        canvas.panel(_candles(box, sheet).inset(-8, -2).cut_top(56)[0], theme.BAR, radius=14)
    draw_paper(canvas, box, _FALLEN if sheet.out else None, rim)
    head, body = _parts(box, sheet)
    face, head = head.cut_left(head.h - 4, gap=10)
    _draw_head(canvas, box, head, sheet, flames, offered)
    if sheet.beliefs is None:
        _draw_unknown(canvas, body)
    _draw_beliefs(canvas, box, sheet, belief)
    draw_face(canvas, face.middle(h=face.w), sheet, pose, moment)
    if sheet.level and _has_seal(sheet):  # in from the corner, where the next card's key is
        drop = 70 * (1 - eased(moment.share)) if moment and moment.kind == "level" else 0
        draw_seal(canvas, Box.around((box.right - 64, box.y - 10 - drop), _SEAL), sheet.level)


def _draw_name(canvas: Canvas, box: Box, sheet: SheetView, style: theme.Style) -> None:
    """A name that is cut short keeps the number that tells it from its namesakes."""
    names = [sheet.short_label, *map(sheet.label_within, range(len(sheet.short_label), 6, -1))]
    least = unenlarged(canvas, style.sized(28))
    fitting = (name for name in names if canvas.width_of(name, least) <= box.w)
    canvas.text(next(fitting, names[-1]), box, style)


def draw_chip(
    canvas: Canvas,
    box: Box,
    sheet: SheetView,
    *,
    lit: bool = False,
    has_turn: bool = False,
    is_aside: bool = False,
    pose: Expression | None = None,
    moment: Moment | None = None,
) -> None:
    """A portrait, with a name on a tab if there is room. Those `aside` take no part in a fight."""
    fill = theme.GOLD if has_turn else _FOE if sheet.npc else theme.PAPER
    ink = theme.CREAM if fill == _FOE else theme.INK
    if sheet.out or is_aside:
        fill, ink = theme.PANEL, theme.MUTED
    outline = theme.CREAM if has_turn else theme.GOLD if lit else None
    face, tab = box.cut_left(box.h, gap=8)
    if box.w < 2 * box.h:
        face = box.middle(box.h)
        canvas.disc(face.centre, face.h / 2 + 3, outline or fill)
    else:
        canvas.panel(box.inset(0, 5).cut_left(box.h / 2)[1], fill, radius=10, outline=outline)
        tab = tab.cut_right(12)[1].middle(h=40)
        if figure := "out" if sheet.out else "" if sheet.will is None else str(sheet.will):
            place, tab = tab.cut_right(canvas.width_of(figure, theme.BUTTON), gap=2)
            canvas.text(figure, place, theme.BUTTON.tinted(theme.RED if sheet.out else ink))
            if not sheet.out and tab.w > canvas.width_of(sheet.label, NAME.sized(30)) + 30:
                flame, tab = tab.cut_right(28, gap=2)
                canvas.drawing(FLAME, flame)
        if tab.w > _LEAST_NAME:
            _draw_name(canvas, tab, sheet, for_the_room(NAME.sized(30).tinted(ink)))
    draw_face(canvas, face, sheet, pose or ("fierce" if has_turn else "calm"), moment)
