"""A character's card on the table, which says as much as its size allows, and the full sheet."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.rules.ladder.rungs import rung_name
from game.rules.ladder.view import SheetView
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.scenes.ladder.looks import BOX, DOT, HEART, STAR
from game.ui.widgets.counters import Counters
from game.ui.widgets.headings import nameplate

_GAP = 16
_TALLEST, _FACE_DOWN = 290, 84
_LINE = 38
TRAIT = theme.BODY.sized(28).tinted(theme.INK)
PASSION = TRAIT._replace(colour=theme.RED_DARK, italic=True)
LABEL = theme.EYEBROW.tinted(theme.GOLD_DARK)


class Trait(NamedTuple):
    text: str
    kind: str  # ability, talent, passion or resource
    fate: str = "held"


SIGNS: dict[str, tuple[Sequence[Point], theme.Colour]] = {
    "ability": (DOT, theme.INK_SOFT),
    "talent": (STAR, theme.GOLD_DARK),
    "passion": (HEART, theme.RED_DARK),
    "resource": (BOX, theme.WOOD),
}


def traits_of(sheet: SheetView) -> list[Trait]:
    return [
        *(Trait(text, "ability") for text in sheet.abilities or ()),
        *(Trait(text, "talent") for text in sheet.talents or ()),
        *(Trait(text, "passion") for text in sheet.passions or ()),
        *(Trait(each.name, "resource", each.fate) for each in sheet.resources or ()),
    ]


def abilities_line(sheet: SheetView) -> str:
    talents = (f"{talent} (talent)" for talent in sheet.talents or ())
    return " · ".join([*talents, *(sheet.abilities or ())])


def card_places(box: Box, sheets: Sequence[SheetView]) -> list[Box]:
    """A stack while the cards are few, with little room for those face down; then a grid."""
    known = sum(sheet.will is not None for sheet in sheets)
    spare = box.h - _GAP * (len(sheets) - 1) - _FACE_DOWN * (len(sheets) - known)
    height = min(_TALLEST, spare / known) if known else min(spare + _FACE_DOWN, _FACE_DOWN)
    if height < _FACE_DOWN:
        across = 2 if len(sheets) <= 2 * (box.h // 62) else 3
        block = box._replace(h=min(box.h, ceil(len(sheets) / across) * 140))
        return block.grid(len(sheets), across, 8)
    places = []
    for sheet in sheets:
        place, box = box.cut_top(_FACE_DOWN if sheet.will is None else height, _GAP)
        places.append(place)
    return places


def draw_card(
    canvas: Canvas, box: Box, sheet: SheetView, will: int | None, counters: Counters
) -> None:
    """`will` may trail the sheet's, so that counters can leave before a refresh returns them."""
    is_wide = box.w > 400
    canvas.card(box, theme.PAPER if sheet.will is not None else theme.FACE_DOWN)
    ink = theme.INK if sheet.will is not None else theme.CREAM
    inside = box.inset(22 if is_wide else 8, min(14, box.h * 0.08))
    has_counters = will is not None and box.h >= 120
    top, rest = inside.cut_top(min(58, inside.h * 0.55) if has_counters else inside.h, gap=6)
    if will is None:
        if is_wide:
            secret, top = top.cut_right(190, gap=8)
            canvas.text("sheet hidden", secret, theme.ASIDE.sized(28), "right")
    elif is_wide or box.w > 240:
        amount, top = top.cut_right(150 if is_wide else 48, gap=4)
        words = f"{will} will" if is_wide else str(will)
        canvas.text(words, amount, theme.HEADING.sized(34 if is_wide else 28).tinted(ink), "right")
    nameplate(canvas, top, sheet, theme.HEADING.sized(38 if is_wide else 28).tinted(ink))
    if will is None or not has_counters:
        return
    coins, rest = rest.cut_top(min(40, rest.h), gap=10)
    counters.draw(canvas, coins, will, sheet.max_will or 0)
    lines = [(abilities_line(sheet), TRAIT), *((text, PASSION) for text in sheet.passions or ())]
    lines += [(" · ".join(sheet.held), TRAIT.tinted(theme.INK_SOFT))]
    room = int((rest.h + 8) // _LINE)
    for text, style in (line for line in lines if line[0]):
        if room <= 0:
            break
        wraps = style is TRAIT and room >= 3 and canvas.width_of(text, style) > rest.w
        row, rest = rest.cut_top(_LINE * (1 + wraps))
        canvas.text(text, row, style)
        room -= 1 + wraps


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
