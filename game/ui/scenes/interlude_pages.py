"""A session's ending and "Last time": the party above its papers, in a game's own stationery."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.presentation.interludes import HAPPENED, STOOD, Ending, LastTime, pages_of
from game.presentation.portrait_art import Expression
from game.presentation.sheet import SheetEntry
from game.rules.vocabulary import CharacterView, View
from game.ui.scenes.widgets.tags import draw_tag
from game.ui.toolkit import GAP, Box, Canvas, theme
from game.ui.toolkit.motion import eased
from game.ui.toolkit.widgets.stamp import draw_stamp

_MOST_STANDING = 12
_ROW = theme.BODY.sized(28)._replace(least=28)
_FIGURE_HEIGHT, _FIGURE_WIDTH = 250, 240
_NAME = theme.HEADING.tinted(theme.INK)._replace(least=28)
_INKS = {
    "bad": theme.RED_DARK,
    "violence": theme.RED_DARK,
    "good": (22, 92, 52),
    "persuasion": (13, 88, 90),
    "quiet": theme.INK_SOFT,
}

Row = tuple[SheetEntry, CharacterView | None]


class Stationery(NamedTuple):
    """How one game draws the parts."""

    title: Callable[[Canvas, Box, str, float], None]  # with how far it has arrived
    figure: Callable[[Canvas, Box, Any, Expression], None]  # of the game's own view of a sheet
    paper: Callable[[Canvas, Box], None]
    ground: Callable[[Canvas, float], None]  # from this height down, under the papers


def _arrived(share: float, number: int, count: int) -> float:
    """One after another, within the share."""
    return eased(max(0.0, min(1.0, (share - 0.55 * number / count) / 0.45)))


def _set_out(
    canvas: Canvas, area: Box, stationery: Stationery, title: str, line: str, share: float
) -> tuple[Box, Box]:
    """Draws the title, and returns the room for figures and for papers."""
    top, rest = area.inset(-24, 0).cut_top(84)
    below, rest = rest.cut_top(48)
    stationery.title(canvas, top.middle(1000), title, share)
    canvas.text(line, below, theme.STRONG._replace(shadow=True), "centre")
    return rest.cut_top(_FIGURE_HEIGHT - max(0, 760 - area.h), gap=20)


def _draw_figure(
    canvas: Canvas,
    box: Box,
    stationery: Stationery,
    sheet: CharacterView,
    look: Expression,
    arrived: float,
) -> None:
    """It rises from behind the table."""
    with canvas.clipped(box.inset(-box.w / 2, 0)):
        stationery.figure(canvas, box.moved(0, box.h * (1 - arrived)), sheet, look)


def _draw_rows(
    canvas: Canvas, paper: Box, room: Box, rows: Sequence[Row], *, are_dated: bool
) -> None:
    """As many as fit: the first, or of those that `are_dated`, the latest."""
    indent = 56 * any(face for _, face in rows)
    sized = [(*row, canvas.height_of(row[0].text, _ROW, room.w - indent, 3)) for row in rows]
    while sized and sum(height for *_, height in sized) > room.h:
        sized.pop(0 if are_dated else -1)
    gap = min(22, (room.h - sum(height for *_, height in sized)) / (len(sized) or 1))
    for entry, face, height in sized:
        place, room = room.cut_top(height + gap)
        canvas.fill(place._replace(h=1.5), theme.PAPER_LINE)
        disc, place = place.cut_left(indent)
        if face:
            canvas.portrait(face, disc.middle(46, 46).moved(-5, 0))
        canvas.text(entry.text, place, _ROW.tinted(_INKS.get(entry.tone, theme.INK)))
    if more := len(rows) - len(sized):
        draw_tag(canvas, paper, f"and {more} more", theme.PAPER_LINE)


def _draw_paper(
    canvas: Canvas,
    box: Box,
    stationery: Stationery,
    title: str,
    rows: Sequence[Row],
    *,
    are_dated: bool = False,
) -> None:
    stationery.paper(canvas, box)
    name, room = box.inset(20, 12).cut_top(54)
    canvas.text(title, name, _NAME, "centre")
    _draw_rows(canvas, box, room.cut_bottom(6)[1], rows, are_dated=are_dated)


def draw_ending(
    canvas: Canvas,
    area: Box,
    stationery: Stationery,
    view: View,
    share: float,
    ending: Ending,
    page: int,
    stamps: Mapping[str, float],
) -> None:
    """`stamps` has how far each new one has come down."""
    pages, said = pages_of(ending), ending.said
    line = f"{said.detail} ({page + 1} of {len(pages)})" if pages[1:] else said.detail
    figures, papers = _set_out(canvas, area, stationery, said.headline, line, share)
    party = pages[page]
    columns = papers.columns(len(party), 20, 620)
    for number, (who, column) in enumerate(zip(party, columns, strict=True)):
        place = figures._replace(x=column.x, w=column.w)
        arrived = _arrived(share, number, len(party))
        _draw_figure(canvas, place, stationery, view.cast[who], ending.party[who].look, arrived)
    stationery.ground(canvas, figures.bottom)
    for number, (who, column) in enumerate(zip(party, columns, strict=True)):
        changes, arrived = ending.party[who], _arrived(share, number, len(party))
        rows: list[Row] = [(entry, None) for entry in changes.lines if arrived > 0.5]
        _draw_paper(canvas, column, stationery, view.cast[who].label_within(28), rows)
        stamp = Box.around((column.centre[0] + 60, figures.bottom - 26), 200, 60)
        landed = min(arrived, 3 * stamps.get(who, 1), 1)
        draw_stamp(canvas, stamp, changes.stamp, theme.GOLD, theme.INK, landed)


def draw_last_time(
    canvas: Canvas, area: Box, stationery: Stationery, view: View, share: float, told: LastTime
) -> None:
    figures, papers = _set_out(canvas, area, stationery, "Last time", told.title, share)
    party = told.party[:_MOST_STANDING]
    places = figures.columns(len(party), 8, _FIGURE_WIDTH)
    for number, (who, place) in enumerate(zip(party, places, strict=True)):
        arrived = _arrived(share, number, len(party))
        _draw_figure(canvas, place, stationery, view.cast[who], "calm", arrived)
    stationery.ground(canvas, figures.bottom)
    left, right = papers.cut_left(papers.w * 0.6, GAP)
    happened = [(SheetEntry(each.text), view.cast.get(each.who or "")) for each in told.happened]
    _draw_paper(canvas, left, stationery, HAPPENED, happened, are_dated=True)
    _draw_paper(canvas, right, stationery, STOOD, [(SheetEntry(each), None) for each in told.stood])
