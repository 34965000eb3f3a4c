"""A character's card on the table, which says as much as its size allows, and the full sheet."""

from collections.abc import Sequence
from math import ceil

from game.rules.ladder.effort import Effort
from game.rules.ladder.rungs import rung_name
from game.rules.ladder.view import SheetView
from game.systems.ladder.presenter.sheet import Trait, lines_of
from game.systems.ladder.scenes.looks import BOX, HEART, STAR
from game.ui.toolkit import Box, Canvas, Point, theme
from game.ui.toolkit.icons import DOT
from game.ui.toolkit.theme import Style
from game.ui.toolkit.widgets.counters import Counters
from game.ui.toolkit.widgets.headings import nameplate

_GAP = 12
_TALLEST, _FACE_DOWN, _LOWEST = 360, 72, 70
_WIDE, _NARROW = 400, 240
_NAME, _COUNTERS, _LINE = 52, 44, 36
TRAIT = theme.BODY.sized(28).tinted(theme.INK)
PASSION = TRAIT._replace(colour=theme.RED_DARK, italic=True)
_MORE = TRAIT._replace(colour=theme.GOLD_DARK, bold=True)
_Line = tuple[str, Style]
LABEL = theme.EYEBROW.tinted(theme.GOLD_DARK)
SIGNS: dict[str, tuple[Sequence[Point], theme.Colour]] = {
    "ability": (DOT, theme.INK_SOFT),
    "talent": (STAR, theme.GOLD_DARK),
    "passion": (HEART, theme.RED_DARK),
    "resource": (BOX, theme.WOOD),
}


def card_places(box: Box, sheets: Sequence[SheetView]) -> list[Box]:
    """A stack while the cards are few, with little room for those face down; then a grid."""
    known = sum(sheet.will is not None for sheet in sheets)
    spare = box.h - _GAP * (len(sheets) - 1) - _FACE_DOWN * (len(sheets) - known)
    height = min(_TALLEST, spare / known) if known else min(spare + _FACE_DOWN, _FACE_DOWN)
    if height < _LOWEST:
        across = 2 if len(sheets) <= 2 * (box.h // 62) else 3
        block = box._replace(h=min(box.h, ceil(len(sheets) / across) * 140))
        return block.grid(len(sheets), across, 8)
    places = []
    for sheet in sheets:
        place, box = box.cut_top(_FACE_DOWN if sheet.will is None else height, _GAP)
        places.append(place)
    return places


def _claims(effort: Effort | None) -> list[_Line]:
    if effort is None:
        return []
    used = [name for name in (*effort.talents, *effort.abilities, *effort.resources) if name]
    used[:1] = [f"Uses {name}" for name in used[:1]]
    return [
        *((name, TRAIT._replace(bold=True)) for name in used),
        *((f"For: {name}", PASSION) for name in effort.passions if name),
    ]


def _entries(sheet: SheetView, effort: Effort | None) -> list[_Line]:
    """What was claimed, for the GM to judge; with no claim, the sheet."""
    return _claims(effort) or [
        *((text, TRAIT) for text in lines_of(sheet, "Abilities")),
        *((text, PASSION) for text in sheet.passions or ()),
        *((text, TRAIT.tinted(theme.INK_SOFT)) for text in (() if effort else sheet.held)),
    ]


def _packed(canvas: Canvas, entries: Sequence[_Line], width: float) -> list[_Line]:
    """As many whole names of a kind to a line as fit. A passion has a line to itself."""
    lines: list[_Line] = []
    for name, style in entries:
        joined = f"{lines[-1][0]} · {name}" if lines and lines[-1][1] == style != PASSION else ""
        if joined and canvas.width_of(joined, style) <= width:
            lines[-1] = joined, style
        else:
            lines.append((name, style))
    return lines


def _height(canvas: Canvas, lines: Sequence[_Line], width: float) -> float:
    return sum(canvas.height_of(text, style, width, 2) for text, style in lines)


def _fitting(canvas: Canvas, box: Box, entries: Sequence[_Line]) -> tuple[list[_Line], str]:
    """The room must read these, so the last are counted rather than all made small."""
    best: tuple[list[_Line], str] = [], ""
    for shown in range(len(entries) + 1):
        lines = _packed(canvas, entries[:shown], box.w)
        spare = box.h + 1 - _height(canvas, lines, box.w)
        if spare < 0:
            break
        more = f"+{len(entries) - shown} more" if shown < len(entries) else ""
        needed = canvas.width_of(more, _MORE) + _GAP
        fits_beside = lines and canvas.width_of(*lines[-1]) + needed <= box.w
        if not more or fits_beside or spare >= canvas.height_of(more, _MORE, box.w):
            best = lines, more
    return best


def _draw_lines(canvas: Canvas, box: Box, lines: Sequence[_Line], more: str) -> None:
    row, rest = box, box
    for text, style in lines:
        height = canvas.height_of(text, style, box.w, 2)
        row, rest = rest.cut_top(height)
        canvas.text(text, row._replace(h=height), style)
    has_own_row = rest.h + 1 >= (height := canvas.height_of(more, _MORE, box.w))
    canvas.text(more, (rest if has_own_row else row)._replace(h=height), _MORE, "right")


def _draw_face_down(canvas: Canvas, box: Box, sheet: SheetView) -> None:
    canvas.card(box, theme.FACE_DOWN)
    is_wide, name = box.w > _WIDE, box.inset(22 if box.w > _WIDE else 8, min(14, box.h * 0.08))
    if box.h >= 180:
        name, secret = name.cut_top(58, gap=10)
        canvas.face_down(secret)
        canvas.text("The sheet is the GM's", secret, theme.ASIDE, "centre")
    elif is_wide:
        secret, name = name.cut_right(190, gap=8)
        canvas.text("sheet hidden", secret, theme.ASIDE.sized(28), "right")
    nameplate(canvas, name, sheet, theme.HEADING.sized(38 if is_wide else 28))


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
    canvas.card(box)
    inside = box.inset(22 if is_wide else 8, min(10, box.h * 0.06))
    entries = _entries(sheet, effort)
    is_bare = inside.h < _NAME + _LINE
    top, rest = inside.cut_top(inside.h if is_bare else _NAME)
    has_counter_row = rest.h >= _COUNTERS + _height(
        canvas, _packed(canvas, entries, rest.w), rest.w
    )
    style = theme.HEADING.sized(34 if is_wide else 28).tinted(theme.INK)
    words = f"{will} will" if is_wide and has_counter_row else str(will)
    amount, top = top.cut_right(min(canvas.width_of(words, style) + 4, top.w * 0.4), gap=8)
    canvas.text(words, amount, style, "right")
    size = 38 if is_wide and not is_bare else 28
    spare = top.w - canvas.width_of(sheet.label, style.sized(size)) - size * 1.6 - 28
    beside, before = top.cut_right(max(0, spare), gap=8)
    beside = beside.middle(h=canvas.height_of("Uses", TRAIT, inside.w))
    claimed, unsaid = _fitting(canvas, beside, _claims(effort) if is_bare and spare > 0 else ())
    if has_counter_row:
        coins, rest = rest.cut_top(_COUNTERS)
        counters.draw(canvas, coins.middle(h=38), will, sheet.max_will or 0)
    elif claimed or unsaid:
        _draw_lines(canvas, beside, claimed, unsaid)
        top = before
    elif is_wide:  # the words need their row, so they squeeze in beside the name
        coins, top = top.cut_right(min(280, max(100, spare)), gap=8)
        counters.draw(canvas, coins.middle(h=30), will, sheet.max_will or 0, align=1)
    top = top if box.w > _NARROW else top.middle(h=36)
    nameplate(canvas, top, sheet, style.sized(size))
    _draw_lines(canvas, rest, *_fitting(canvas, rest, entries))


def draw_trait(canvas: Canvas, box: Box, trait: Trait, size: float = 32) -> None:
    """On paper. A lost or used resource is struck out."""
    sign, words = box.cut_left(30, gap=14)
    canvas.icon(SIGNS[trait.kind][0], sign, SIGNS[trait.kind][1])
    style = (PASSION if trait.kind == "passion" else TRAIT).sized(size)
    if trait.fate == "held":
        canvas.text(trait.text, words, style._replace(bold=trait.kind == "talent"))
        return
    fate, words = words.cut_right(90)
    canvas.text(trait.fate, fate, TRAIT.tinted(theme.INK_SOFT), "right")
    covered = canvas.text(trait.text, words, style.tinted(theme.INK_SOFT))
    canvas.fill(covered.middle(h=3), theme.INK_SOFT)


def draw_sheet_top(canvas: Canvas, box: Box, sheet: SheetView) -> Box:
    """Draws the paper, name and rung of a full sheet, and returns the room under them."""
    canvas.card(box)
    top, rest = box.inset(40, 28).cut_top(76, gap=14)
    rung, name = top.cut_right(150, gap=10)
    nameplate(canvas, name, sheet, theme.TITLE.tinted(theme.INK))
    canvas.text(rung_name(sheet.rung), rung, theme.HEADING.tinted(theme.INK_SOFT), "right")
    return rest
