"""A character's traits and claims, written on paper in as much room as there is."""

from collections.abc import Sequence

from game.rules.ladder.effort import Effort
from game.rules.ladder.view import SheetView
from game.systems.ladder.presenter.sheet import Trait, lines_of
from game.systems.ladder.scenes.looks import BOX, HEART, NIGHT, STAR, draw_paper
from game.ui.toolkit import Box, Canvas, Point, theme
from game.ui.toolkit.icons import DOT
from game.ui.toolkit.theme import Style

_GAP = 12
_MOST_LINES = 3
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


def claims(effort: Effort | None, verb: str = "Uses ") -> list[_Line]:
    if effort is None:
        return []
    used = [name for name in (*effort.talents, *effort.abilities, *effort.resources) if name]
    used[:1] = [verb + name for name in used[:1]]
    return [
        *((name, TRAIT._replace(bold=True)) for name in used),
        *((f"For: {name}", PASSION) for name in effort.passions if name),
    ]


def entries_of(sheet: SheetView, effort: Effort | None) -> list[_Line]:
    """What was claimed, for the GM to judge; with no claim, the sheet."""
    return claims(effort) or [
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
    return sum(canvas.height_of(text, style, width, _MOST_LINES) for text, style in lines)


def _fitting_first(
    canvas: Canvas, box: Box, entries: Sequence[_Line], order: Sequence[int]
) -> tuple[list[_Line], str]:
    best: tuple[list[_Line], str] = [], ""
    for shown in range(len(entries) + 1):
        lines = _packed(canvas, [entries[at] for at in sorted(order[:shown])], box.w)
        spare = box.h + 1 - _height(canvas, lines, box.w)
        if spare < 0:
            break
        more = f"+{len(entries) - shown} more" if shown < len(entries) else ""
        needed = canvas.width_of(more, _MORE) + _GAP
        fits_beside = lines and canvas.width_of(*lines[-1]) + needed <= box.w
        if not more or fits_beside or spare >= canvas.height_of(more, _MORE, box.w):
            best = lines, more
    return best


def fitting(canvas: Canvas, box: Box, entries: Sequence[_Line]) -> tuple[list[_Line], str]:
    """The room must read these, so some are counted rather than all made small.

    Passions stay longest, since they are what the others at the table play to.
    """
    written = range(len(entries))
    by_heart = sorted(written, key=lambda at: entries[at][1] != PASSION)
    best = _fitting_first(canvas, box, entries, by_heart)
    return best if best[0] else _fitting_first(canvas, box, entries, written)


def draw_lines(canvas: Canvas, box: Box, lines: Sequence[_Line], more: str) -> None:
    row, rest = box, box
    for text, style in lines:
        height = canvas.height_of(text, style, box.w, _MOST_LINES)
        row, rest = rest.cut_top(height)
        canvas.text(text, row._replace(h=height), style._replace(least=style.size))
    has_own_row = rest.h + 1 >= (height := canvas.height_of(more, _MORE, box.w))
    canvas.text(more, (rest if has_own_row else row)._replace(h=height), _MORE, "right")


def height_needed(canvas: Canvas, entries: Sequence[_Line], width: float) -> float:
    return _height(canvas, _packed(canvas, entries, width), width)


def draw_note(canvas: Canvas, room: Box, sheet: SheetView, effort: Effort | None) -> None:
    """Paper at the foot of the room, no taller than what is on it."""
    inside = room.inset(16, 10)
    entries = claims(effort) if effort else entries_of(sheet, None)
    lines, more = fitting(canvas, inside, entries)
    if len(entries) == 1 and not lines:  # its first words say more than a count
        text, style = entries[0]
        draw_paper(canvas, room, rim=NIGHT)
        canvas.text(text, inside, style._replace(least=style.size))
    elif lines or more:
        height = _height(canvas, lines, inside.w) + bool(more) * canvas.height_of(
            more, _MORE, inside.w
        )
        note = room.cut_bottom(min(room.h, height + 20))[0]
        draw_paper(canvas, note, rim=NIGHT)
        draw_lines(canvas, note.inset(16, 10), lines, more)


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
