"""Will, as flames that gutter out in smoke and catch again."""

from math import ceil

from game.ui.toolkit import Box, Canvas
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.motion import Change, Motion, eased

FLAME = Drawing("flame")
_OFFERED = Drawing("flame", (("#f5842b", (52, 132, 214)), ("#ffe08a", (214, 240, 255))))
_OUT, _SMOKE = Drawing("willpower/flame-out"), Drawing("willpower/smoke")
_BREADTH = 0.7  # of its picture, that a flame fills
_MOST_DRAWN = 30
_SIZES = 5  # that a flame passes through, since each is drawn afresh


def flame_places(box: Box, count: int) -> list[Box]:
    """They never overlap: many grow smaller, and then take a second row."""
    count = min(count, _MOST_DRAWN)
    is_double = count > 1 and box.w / count < box.h * _BREADTH / 2
    across = max(1, ceil(count / (1 + is_double)))
    side = min(box.h * (0.6 if is_double else 1), box.w / across / _BREADTH)
    step = min(side * 0.8, box.w / across)
    return [
        Box.around(
            (
                box.x + step * (at % across + 0.5),
                box.bottom - side * (0.5 + is_double - at // across),
            ),
            side,
        )
        for at in range(count)
    ]


def draw_flames(canvas: Canvas, box: Box, will: int, maximum: int, offered: int = 0) -> None:
    """Those `offered` for a roll stand higher and burn blue."""
    places = flame_places(box, max(will, maximum))
    for place in places[will:]:
        canvas.drawing(_OUT, place)
    kept = min(will, len(places)) - offered
    for number, place in enumerate(places[:will]):
        if number < kept:
            canvas.drawing(FLAME, place)
        else:
            canvas.drawing(_OFFERED, place.moved(0, -6))


class Flames:
    """One character's."""

    def __init__(self) -> None:
        self._change = Change(1.0)
        self._will: int | None = None
        self._before = 0

    def follow(self, motion: Motion, will: int) -> float:
        """Also while they are out of sight, or an old loss would smoke when they come back."""
        if will != self._will:
            self._before, self._will = will if self._will is None else self._will, will
        return self._change.progress(motion, will)

    def draw(self, canvas: Canvas, box: Box, will: int, maximum: int, offered: int = 0) -> None:
        share = self.follow(canvas.motion, will)
        if share == 1:
            draw_flames(canvas, box, will, maximum, offered)
            return
        kept, most = sorted((will, self._before))
        maximum, is_lost = max(most, maximum), will < self._before
        draw_flames(canvas, box, kept, maximum)
        size = round(_SIZES * (1.4 - 2.4 * share if is_lost else eased(share))) / _SIZES
        for place in flame_places(box, maximum)[kept:most]:
            if size > 0:
                canvas.drawing(FLAME, place.cut_bottom(place.h * size)[0].inset(-place.w / 4, 0))
            if is_lost and share > 0.35:
                smoke = place.inset(0, -place.h / 4).moved(0, -place.h * 1.5 * (share - 0.2))
                canvas.drawing(_SMOKE, smoke)
