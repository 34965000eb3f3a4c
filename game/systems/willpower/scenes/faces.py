"""A character's face: in a disc, or large in the spotlight."""

from game.presentation.portrait_art import Expression
from game.rules.willpower.view import SheetView
from game.systems.willpower.scenes.moments import Moment, expression, lasting_look
from game.ui.toolkit import Box, Canvas
from game.ui.toolkit.drawings import Drawing


def draw_portrait(canvas: Canvas, box: Box, sheet: SheetView, pose: Expression = "calm") -> None:
    """A still one, for lists."""
    canvas.portrait(sheet, box, lasting_look(sheet, pose), dim=sheet.out)


def draw_face(
    canvas: Canvas, box: Box, sheet: SheetView, pose: Expression, moment: Moment | None
) -> None:
    place, look = moment.moving(box) if moment else box, expression(canvas, sheet, pose, moment)
    canvas.portrait(sheet, place, look, dim=look == "out")
    if moment:
        moment.draw_over(canvas, box)


def draw_spotlight(canvas: Canvas, box: Box) -> None:
    """Behind a bust that will stand in the box."""
    if not canvas.settings.high_contrast:
        canvas.drawing(Drawing("willpower/spotlight"), Box.around(box.at(0.5, 0.52), box.w * 1.36))


def draw_bust(
    canvas: Canvas,
    box: Box,
    sheet: SheetView,
    pose: Expression,
    moment: Moment | None,
    *,
    mirrored: bool = False,
) -> None:
    # It stands behind the table, so it may sway but not leave the ground.
    place = moment.moving(box)._replace(y=box.y) if moment else box
    canvas.bust(sheet, place, expression(canvas, sheet, pose, moment), mirrored=mirrored)
    if moment:
        # Slashes fall on the chest, and leave the face to be read.
        down, share = (0.8, 0.5) if moment.kind == "wound" else (0.5, 0.8)
        moment.draw_over(canvas, Box.around(box.at(0.5, down), box.w * share))
