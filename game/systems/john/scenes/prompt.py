"""A card that takes the dice tray's place while the room bids, on the table and on the TV."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.presentation.seats import seat_colour
from game.rules.john.view import JohnView
from game.systems.john.scenes.figures import Figure
from game.ui.toolkit import Box, Canvas, theme

_TITLE = theme.VERDICT.tinted(theme.INK)
_LINE = theme.BODY.sized(32).tinted(theme.INK)


class Prompt(NamedTuple):
    """All of it is public."""

    title: str
    lines: tuple[str, str]
    well: str  # in the dark field where an answer goes
    lit: Mapping[str, str]  # the Voices that it is about, and any note on each one's name
    number: str = ""  # in place of those Voices


class Prompter:
    """Shared by a game's boards, so that the TV asks what the table asks."""

    def __init__(self) -> None:
        self.source: Callable[[], Prompt | None] | None = None
        self.attempt = ""  # what the GM has said that John is about to try
        self.speech = ""  # what a bot said as it took control

    @property
    def prompt(self) -> Prompt | None:
        return self.source() if self.source else None


def _draw_well(canvas: Canvas, box: Box, words: str) -> None:
    canvas.panel(box, theme.NIGHT_PANEL, radius=14)
    canvas.text(words, box.inset(12, 0), theme.ASIDE.tinted(theme.LILAC), "centre")


def draw_speech(canvas: Canvas, box: Box, seat: int, line: str) -> None:
    """A bubble whose tail points left, at John's head."""
    (x, y), height = box.at(0, 0.5), box.h * 0.24
    canvas.polygon(((x + 20, y - height), (x + 20, y + height), (x - 130, y + height)), theme.WHITE)
    canvas.panel(box, theme.WHITE, radius=28)
    mark, words = box.inset(20, 2).cut_left(44, gap=10)
    canvas.badge(seat, mark)
    canvas.text(line, words, _LINE._replace(bold=True, least=28), "centre")


def draw_slim_prompt(canvas: Canvas, box: Box, view: JohnView, prompt: Prompt) -> None:
    """The same card for one Voice, on a page that also has a story to tell."""
    (who,) = prompt.lit
    canvas.card(box, outline=seat_colour(view.cast[who].seat))
    stand, room = box.inset(18, 8).cut_left(box.h - 16, gap=16)
    Figure.of(view, who).draw(canvas, stand, "sly")
    title, room = room.cut_top(46)
    canvas.text(prompt.title, title, theme.HEADING.tinted(theme.INK))
    lines, well = room.cut_left(500, gap=16)
    for line, row in zip(prompt.lines, lines.rows(2), strict=True):
        canvas.text(line, row, _LINE.sized(28))
    _draw_well(canvas, well.middle(h=60), prompt.well)


def draw_prompt(canvas: Canvas, box: Box, view: JohnView, prompt: Prompt) -> None:
    only = next(iter(prompt.lit)) if len(prompt.lit) == 1 else None
    canvas.card(box)
    stripe = seat_colour(view.cast[only].seat) if only else theme.GOLD
    canvas.panel(box._replace(h=20), stripe, radius=10)
    stand, room = box.inset(28, 16).moved(0, 8).middle(h=310).cut_left(230, gap=20)
    if prompt.number or not prompt.lit:
        canvas.disc(stand.centre, 105, theme.INK)
        canvas.disc(stand.centre, 98, theme.GOLD)
        canvas.text(prompt.number or "?", stand, theme.HERO.sized(140).tinted(theme.INK), "centre")
    else:
        for who, place in zip(prompt.lit, stand.squares(len(prompt.lit)), strict=True):
            Figure.of(view, who).draw(canvas, place, "sly")
    well, room = room.cut_bottom(74, gap=12)
    lines, title = room.cut_bottom(92)
    is_short = canvas.width_of(prompt.title, _TITLE) < title.w
    canvas.text(prompt.title, title._replace(h=96), _TITLE if is_short else _TITLE.sized(54))
    first, second = lines.rows(2)
    canvas.text(prompt.lines[0], first, _LINE)
    canvas.text(prompt.lines[1], second, _LINE.tinted(theme.INK_SOFT))
    _draw_well(canvas, well, prompt.well)
