"""A character's traits and claims, written on paper in as much room as there is."""

from collections.abc import Collection, Sequence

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
    """What was claimed, for the GM to judge. Until there is an effort, the sheet."""
    if effort:
        return claims(effort)
    return [
        *((text, TRAIT) for text in lines_of(sheet, "Abilities")),
        *((text, PASSION) for text in sheet.passions or ()),
        *((text, TRAIT.tinted(theme.INK_SOFT)) for text in sheet.held),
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


def _line_for(canvas: Canvas, lines: Sequence[_Line], more: str, width: float) -> int | None:
    """The last that has room at its end for the count."""
    room = width - canvas.width_of(more, _MORE) - _GAP
    return max(
        (at for at, line in enumerate(lines) if canvas.width_of(*line) <= room), default=None
    )


def _height_with(canvas: Canvas, lines: Sequence[_Line], more: str, width: float) -> float:
    has_own_row = more and _line_for(canvas, lines, more, width) is None
    return _height(canvas, [*lines, (more, _MORE)] if has_own_row else lines, width)


def fitting(canvas: Canvas, box: Box, entries: Sequence[_Line]) -> tuple[list[_Line], str]:
    """The room must read these, so some are counted rather than all made small.

    A passion and an ability come first. Then passions, which the others at the table play to.
    """

    def written(shown: Collection[int]) -> tuple[list[_Line], str]:
        more = f"+{len(entries) - len(shown)} more" if len(shown) < len(entries) else ""
        return _packed(canvas, [entries[at] for at in sorted(shown)], box.w), more

    def fits(shown: Collection[int]) -> bool:
        return _height_with(canvas, *written(shown), box.w) <= box.h + 1

    every = range(len(entries))
    if fits(every):
        return written(every)
    passions = [at for at in every if entries[at][1] == PASSION]
    others = [at for at in every if at not in passions]
    shown: set[int] = set()
    for kind in (passions, others):
        shown |= next(({at} for at in kind if fits({*shown, at})), set())
    for at in (*passions, *others):
        if at not in shown and fits({*shown, at}):
            shown.add(at)
    return written(shown) if fits(shown) else ([], "")


def draw_lines(canvas: Canvas, box: Box, lines: Sequence[_Line], more: str) -> None:
    rows = []
    for text, style in lines:
        height = canvas.height_of(text, style, box.w, _MOST_LINES)
        rows.append(box._replace(h=height))
        canvas.text(text, rows[-1], style._replace(least=style.size))
        box = box.cut_top(height)[1]
    beside = _line_for(canvas, lines, more, box.w)
    row = box if beside is None else rows[beside]
    canvas.text(more, row._replace(h=canvas.height_of(more, _MORE, box.w)), _MORE, "right")


def height_needed(canvas: Canvas, entries: Sequence[_Line], width: float) -> float:
    return _height(canvas, _packed(canvas, entries, width), width)


def draw_note(canvas: Canvas, room: Box, sheet: SheetView, effort: Effort | None) -> None:
    """Paper at the foot of the room, no taller than what is on it."""
    inside = room.inset(16, 10)
    entries = entries_of(sheet, effort)
    lines, more = fitting(canvas, inside, entries)
    if len(entries) == 1 and not lines:  # its first words say more than a count
        text, style = entries[0]
        draw_paper(canvas, room, rim=NIGHT)
        canvas.text(text, inside, style._replace(least=style.size))
    elif lines or more:
        height = _height_with(canvas, lines, more, inside.w)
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
