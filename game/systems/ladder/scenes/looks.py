"""The look of this game: red Violence, teal Persuasion, its signs, figures and stamps."""

from collections.abc import Sequence
from math import cos, sin, tau

from game.presentation.headline import Headline
from game.presentation.portrait_art import Expression
from game.presentation.seats import seat_colour
from game.rules.vocabulary import CharacterView
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.dice import IVORY, RED, TEAL, DieLook
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.portraits import own_picture
from game.ui.toolkit.widgets.stamp import draw_stamp

# An obstacle's dice have no approach.
DICE: dict[str, DieLook] = {"violence": RED, "persuasion": TEAL, "": IVORY}
COLOURS: dict[str, theme.Colour] = {
    "violence": theme.RED,
    "persuasion": theme.TEAL,
    "": theme.CREAM,
}
DEEP: dict[str, theme.Colour] = {"violence": (128, 28, 27), "persuasion": (13, 80, 82)}
NIGHT = (30, 19, 27)  # where the two inks print over each other

_MOST_FIGURES = 6
_CLOSEST = 0.54  # of a figure's height, from one head to the next
_HALO = {"#404040": 0, "#505050": 0.08, "#606060": 0.18}  # how pale each grey of it becomes

HEART = tuple(
    (sin(t) ** 3 * 0.95, -(13 * cos(t) - 5 * cos(2 * t) - 2 * cos(3 * t) - cos(4 * t) + 2) / 17)
    for t in (tau * step / 40 for step in range(40))
)
STAR = tuple(
    (sin(tau * point / 10) * reach, -cos(tau * point / 10) * reach)
    for point, reach in enumerate((1, 0.46) * 5)
)
_ARM = ((-0.26, -0.26), (-0.26, -0.85), (0.26, -0.85))
PLUS = tuple(
    (x * across - y * down, x * down + y * across)
    for across, down in ((1, 0), (0, 1), (-1, 0), (0, -1))
    for x, y in _ARM
)
BOX = ((-0.6, -0.6), (0.6, -0.6), (0.6, 0.6), (-0.6, 0.6))


def draw_paper(
    canvas: Canvas, box: Box, colour: theme.Colour = theme.PAPER, rim: theme.Colour | None = None
) -> None:
    """With the hard shadow of cut paper."""
    canvas.panel(box.cut_bottom(24)[0].moved(0, 6), theme.BLACK, radius=10)
    canvas.panel(box, colour, radius=10, outline=rim, weight=2)


def draw_figure(
    canvas: Canvas,
    box: Box,
    sheet: CharacterView,
    expression: Expression,
    *,
    mirrored: bool = False,
) -> None:
    if expression == "calm" and canvas.motion.flight.progress is None:
        expression = "blink" if canvas.motion.idle.is_blinking(sheet.seat) else "calm"
    canvas.bust(sheet, box, expression, mirrored=mirrored)


def height_abreast(stage: Box, count: int) -> float:
    return min(stage.h, stage.w / (_CLOSEST * min(count, _MOST_FIGURES) + 0.2))


def draw_abreast(
    canvas: Canvas,
    stage: Box,
    figures: Sequence[tuple[CharacterView, Expression]],
    *,
    mirrored: bool,
    tallest: float,
    inks: Sequence[str] = (),
) -> None:
    """Shoulder to shoulder, the first in front. A crowd is led by its first few.

    With `inks`, each stands before a disc of their own.
    """
    front = figures[:_MOST_FIGURES]
    height = min(tallest, height_abreast(stage, len(front)))
    room = stage.cut_bottom(height)[0].inset(height * 0.1, 0)
    places = room.columns(len(front), most=height * 0.74)
    for ink, place in reversed(list(zip(inks, places, strict=False))):
        if ink:
            canvas.disc(
                place.at(0.5, 0.52), height * 0.4, theme.mixed(COLOURS[ink], DEEP[ink], 0.3)
            )
    for (sheet, expression), place in reversed(list(zip(front, places, strict=True))):
        draw_figure(canvas, Box.around(place.centre, height), sheet, expression, mirrored=mirrored)


def wears_picture(canvas: Canvas, sheet: CharacterView) -> bool:
    """Such a likeness comes with its seat's badge."""
    return own_picture(sheet, canvas.pictures_folder) is not None


def draw_likeness(
    canvas: Canvas,
    box: Box,
    sheet: CharacterView,
    colour: theme.Colour | None = None,
    expression: Expression = "calm",
) -> None:
    """A print of somebody that fills the box, on the seat's colour unless another is given."""
    ink = colour or theme.mixed(seat_colour(sheet.seat), NIGHT, 0.42)
    tall = box.cut_bottom(min(box.h * 1.06, box.w * 1.5))[0]
    with canvas.clipped(box):
        if canvas.settings.high_contrast:
            canvas.fill(box, ink)
        else:
            tints = tuple((grey, theme.mixed(ink, theme.WHITE, by)) for grey, by in _HALO.items())
            halo = Box.around(box.centre, max(box.w, box.h) + 4)
            canvas.drawing(Drawing("ladder/halo", tints), halo)
        if wears_picture(canvas, sheet):  # a disc, which must not be cut like shoulders
            canvas.portrait(sheet, box.inset(min(box.w, box.h) * 0.04))
        else:
            draw_figure(canvas, Box.around(tall.centre, tall.h), sheet, expression)


def draw_verdict(canvas: Canvas, box: Box, said: Headline, landed: float) -> None:
    paper = theme.GOLD if said.tone == "good" else theme.CREAM
    ink = theme.RED_DARK if said.tone == "bad" else NIGHT
    draw_stamp(canvas, box, said.headline, paper, ink, landed)


def draw_passion_mark(canvas: Canvas, box: Box) -> None:
    canvas.disc(box.centre, box.w / 2, theme.INK)
    canvas.icon(HEART, box.inset(box.w * 0.16), theme.GOLD)
