"""The lit ring in the middle of a table, where dice land and the verdict is read."""

from collections.abc import Callable, Sequence

from game.presentation.headline import Headline, Tone
from game.rules.vocabulary import Die, View
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.dice import IVORY, DieLook
from game.ui.toolkit.theme import Colour

_COLOURS: dict[Tone, Colour] = {
    "bad": theme.RED,
    "neutral": theme.CREAM,
    "quiet": theme.LILAC,
    "violence": theme.RED,
    "persuasion": theme.TEAL,
}
_CROWD = 40


def draw_stage(canvas: Canvas, box: Box, dice_width: float = 330) -> tuple[Box, Box]:
    """Returns the room for dice and the room for words."""
    radius = min(box.h / 2, 170)
    canvas.panel(box, radius=radius, outline=canvas.mood.line)
    dice, words = box.inset(radius * 0.36, 22).cut_left(dice_width, gap=40)
    return dice, words


def draw_verdict(
    canvas: Canvas, box: Box, aside: str, verdict: str, why: str, colour: Colour = theme.GOLD
) -> None:
    """What was tried, what came of it, and why in one line."""
    parts = [
        (aside, theme.ASIDE),
        (verdict, theme.VERDICT.tinted(colour)),
        (why, theme.LEAD),
    ]
    shown = [(text, style) for text, style in parts if text]
    heights = [
        canvas.height_of(text, style, box.w, 1 if style.bold else 2) + 6 for text, style in shown
    ]
    squeeze = min(1.0, box.h / (sum(heights) or 1))
    room = box.middle(h=sum(heights))
    for (text, style), height in zip(shown, heights, strict=True):
        row, room = room.cut_top(height * squeeze)
        canvas.text(text, row, style)


def colour_of(tone: Tone) -> Colour:
    return _COLOURS.get(tone, theme.GOLD)


def draw_headline(canvas: Canvas, box: Box, said: Headline) -> None:
    draw_verdict(canvas, box, said.about, said.headline, said.detail, colour_of(said.tone))


def draw_dice(
    canvas: Canvas,
    box: Box,
    dice: Sequence[Die],
    faces: Sequence[int],
    *,
    progress: float = 1.0,
    look: Callable[[Die], DieLook] = lambda die: IVORY,
    lit: Callable[[Die, int], bool | None] = lambda die, face: None,
    owners: View | None = None,
    largest: float = 250,
    walls: Box | None = None,
) -> list[Box]:
    """`lit` makes a die glow (True) or fade (False). `owners` puts a seat's badge on each."""
    places = box.squares(len(dice), largest)
    for number, (place, die, face) in enumerate(zip(places, dice, faces, strict=True)):
        light = lit(die, face) if progress == 1 else None
        # In a crowd, equal dice share a throw, and so the picture that is slow to paint at rest.
        throw = face if len(dice) > _CROWD else number
        canvas.die(
            place.inset(place.w * 0.03),
            die.size,
            face,
            look(die),
            progress=progress,
            variation=throw + sum(faces) % 7,  # so that throws do not all tumble alike
            lit=light is True,
            dim=light is False,
            walls=walls,
        )
    for place, die in zip(places, dice, strict=True):
        if owners and die.who in owners.cast:
            badge = Box.around(place.at(0.84, 0.84), max(34, place.w * 0.3))
            canvas.portrait(owners.cast[die.who], badge)
    return places
