"""The Voices along the table's edge, each with its cards, its purse and its name."""

from collections.abc import Mapping
from typing import NamedTuple

from game.presentation.seats import seat_colour
from game.rules.john.view import JohnView
from game.systems.john.presenter.sheet import status
from game.systems.john.scenes.figures import Figure
from game.systems.john.scenes.head import draw_envelope
from game.ui.scenes.widgets.furniture import draw_table_edge
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.widgets.counters import Counters

_ONE_ROW = 6
_TWO_LINES = 74
_LETTER, _PLATE_MARGINS = 14, 32  # about what a letter of the smallest name takes
_NAME = theme.HEADING.tinted(theme.INK)._replace(least=28)
_STATUS = theme.BUTTON.tinted(theme.INK)


class Seat(NamedTuple):
    box: Box
    has_two_lines: bool

    @property
    def plate(self) -> Box:
        usual = 54 if self.box.h > 160 else 44
        return self.box.cut_bottom(_TWO_LINES if self.has_two_lines else usual)[0]

    @property
    def figure(self) -> Box:
        side = min((self.plate.y - self.box.y) * 1.16, self.box.w * 0.48)
        return Box(self.box.x, self.plate.y + 4 - side, side * 1.04, side)

    @property
    def belongings(self) -> Box:
        left, height = self.figure.right - 4, self.figure.h * 0.72
        return Box(left, self.plate.y - height - 2, self.box.right - left, height)


def seats_in(area: Box, view: JohnView) -> tuple[float, dict[str, Seat]]:
    """Where the table's edge begins, and each Voice's seat on it."""
    count = len(view.characters)
    rows = area.moved(0, 10).cut_bottom(194 if count <= _ONE_ROW else 272)[0]
    across = count if count <= _ONE_ROW else (count + 1) // 2
    wanted = [len(voice.label) * _LETTER + _PLATE_MARGINS for voice in view.characters.values()]
    boxes = rows.grid(count, across, 16, min(560, max(400, *wanted))) if count else []
    seats = (Seat(box, width > box.w) for box, width in zip(boxes, wanted, strict=True))
    return rows.y + 16, dict(zip(view.characters, seats, strict=True))


def draw_onlookers(canvas: Canvas, room: Box, view: JohnView, chosen: str) -> Box:
    """A few Voices stand under the GM's list of them. Returns the room for the list."""
    if len(view.characters) > _ONE_ROW:
        return room
    row, rest = room.cut_bottom(240, gap=12)
    draw_table_edge(canvas, row.bottom - 70)
    for who, place in zip(view.characters, row.columns(len(view.characters), 16, 250), strict=True):
        Figure.of(view, who).draw(canvas, place, "eager" if who == chosen else "sly")
    return rest


def draw_plate(
    canvas: Canvas, box: Box, seat: int, name: str, note: str = "", *, lit: bool = False
) -> None:
    canvas.panel(box.moved(0, 4), theme.INK, radius=10)
    canvas.panel(box._replace(w=40), seat_colour(seat), radius=10)
    paper = box.cut_left(16)[1]
    canvas.panel(paper, theme.GOLD if lit else theme.PAPER, radius=10)
    canvas.fill(paper._replace(w=12), theme.GOLD if lit else theme.PAPER)
    room = paper.inset(12 if box.w > 300 else 4, 0)
    if note:
        right, rest = room.cut_right(canvas.width_of(note, _STATUS), gap=8)
        if canvas.width_of(name, _NAME.sized(28)) <= rest.w:
            room = rest
        else:  # the name needs the whole plate, so the note is a tab on top of it
            right = right._replace(y=box.y - 36, h=36)
            canvas.panel(right.inset(-10, 0), theme.GOLD if lit else theme.PAPER, radius=8)
        canvas.text(note, right, _STATUS, "right")
    is_roomy = box.h > 50 and canvas.width_of(name, _NAME) < room.w
    canvas.text(name, room, _NAME if is_roomy else _NAME.sized(28))


def draw_seat(
    canvas: Canvas,
    seat: Seat,
    view: JohnView,
    who: str,
    counters: Counters,
    lit: Mapping[str, str] | None,
    role: str = "",
) -> None:
    """All but the Voice itself. A card is face down, and a purse shut, until its owner shows it.

    `lit` names are lit, with their notes, in place of the Voice in control's.
    """
    voice, figure, room = view.characters[who], Figure.of(view, who), seat.belongings
    cards, purse = room.cut_left(min(room.h * 1.07, room.w * 0.6))
    sides = (
        "skills-down" if voice.skills is None else "skills-up",
        "obsession-down" if voice.obsession is None else "obsession-up",
    )
    canvas.drawing(Drawing("john/cards", figure.tints, sides), cards)
    if voice.will is None:
        shut = purse.cut_bottom(room.h * 0.8)[0]
        canvas.drawing(Drawing("john/purse", figure.tints), shut._replace(w=min(shut.w, shut.h)))
    else:
        coins, number = purse.cut_bottom(room.h * 0.4)
        counters.draw(canvas, coins, voice.will)
        tab = number.cut_bottom(44)[0].middle(canvas.width_of(str(voice.will), theme.HEADING) + 24)
        canvas.panel(tab, canvas.mood.bar, radius=12)  # it may lie over any place, or John's scarf
        canvas.text(str(voice.will), tab, theme.HEADING, "centre")
    if voice.has_bid:
        draw_envelope(canvas, Box.around(cards.at(0.46, 0.56), cards.w * 1.2, cards.h), figure)
    tag, is_driving = status(view, who), who == view.controller and lit is None
    note = tag.text if tag else ""
    if is_driving and not tag and canvas.width_of(voice.label, _NAME) < seat.box.w - 190:
        note = "in control"
    called = lit.get(who) if lit else None
    is_lit = is_driving or who in (lit or ())
    draw_plate(canvas, seat.plate, voice.seat, voice.label, called or note or role, lit=is_lit)
