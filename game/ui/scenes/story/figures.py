"""The hero, and whoever else is in the scene, standing in its place."""

from collections.abc import Sequence

from game.presentation.portrait_art import Expression
from game.rules.vocabulary import CharacterView
from game.story.pages import Page
from game.story.staging import Face
from game.ui.scenes.story.throws import beat_of
from game.ui.toolkit import Box, Canvas, theme

_NAME = theme.HEADING.sized(28).tinted(theme.INK)
_SHORTEST, _TALLEST = 48, 360  # with less room than the first, a name would lie on what is above
_CHIN_CLEARS_THE_NAME = 150  # anybody shorter is named at their side
_LOOKS: dict[str, tuple[Expression, Expression]] = {
    "good": ("pleased", "hurt"),
    "bad": ("hurt", "pleased"),
    "triumph": ("pleased", "calm"),
    "defeat": ("hurt", "calm"),
}


def looks(page: Page, mood: str) -> tuple[Expression, Expression]:
    """The hero's and an opponent's. They follow the verdict, so never run ahead of the dice."""
    verdict = beat_of(page, "verdict")
    if page.shows_dice and not verdict.text:
        return "fierce", "fierce"
    return _LOOKS.get(mood or verdict.tone, ("calm", "calm"))


def draw_figures(
    canvas: Canvas,
    box: Box,
    hero: CharacterView | None,
    faces: Sequence[Face],
    page: Page,
    mood: str,
) -> None:
    """They stand on the box's lower edge. The first of the others is in front, and is named."""
    if box.h < _SHORTEST:
        return
    others = max(0, len(faces) - (hero is None))
    own, theirs = looks(page, mood)
    height = min(box.h, _TALLEST * (1, 0.92, 0.78, 0.68)[others])
    width = height * 0.87
    first = Box(box.x - 16, box.bottom - height, width, height)
    step = (box.w + 32 - width) / max(others, 1)
    first = first if others else first.moved((box.w - width) / 2, 0)
    for at, face in reversed(list(enumerate(faces))):
        person = CharacterView(
            name=face.name, label=face.name, seat=at + 1, will=None, portrait=face.portrait
        )
        place = first.moved(step * (others - at), 0)
        canvas.bust(person, place, theirs if face.is_opposing else "calm", mirrored=True)
    if hero:
        canvas.bust(hero, first, own)
    if faces:
        wide = min(box.w * 0.62, canvas.width_of(faces[0].name, _NAME) + 32)
        slip = box.cut_bottom(44)[0].cut_right(wide)[0].moved(0, -4)
        if others and height < _CHIN_CLEARS_THE_NAME:
            slip = slip.moved(24 - width, 0)
        canvas.panel(slip, theme.PAPER, radius=8)
        canvas.text(faces[0].name, slip.inset(12, 0), _NAME, "centre")
