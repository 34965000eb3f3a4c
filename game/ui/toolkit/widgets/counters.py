"""Will, as gold counters."""

from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.motion import Change, eased

_MOST_DRAWN = 30


def counter_places(box: Box, count: int, align: float = 0) -> list[Box]:
    """As tall as the box, and overlapping like a fanned stack when they are many."""
    count, side = min(count, _MOST_DRAWN), min(box.h, box.w)
    step = min(side * 1.08, (box.w - side) / max(count - 1, 1))
    left = box.x + (box.w - side - step * (count - 1)) * align
    return [Box(left + step * place, box.y, side, box.h) for place in range(count)]


def draw_counters(
    canvas: Canvas, box: Box, will: int, *, maximum: int = 0, offered: int = 0, align: float = 0
) -> None:
    """Rings stand for will below the maximum; the `offered` counters are lifted."""
    places = counter_places(box, max(will, maximum), align)
    for place in places[will:]:
        canvas.ring(place.centre, place.w * 0.42, theme.mixed(theme.PAPER_LINE, theme.WOOD, 0.4), 2)
    for number, place in enumerate(places[:will]):
        canvas.art(
            canvas.identity.counter, place.moved(0, -place.w * 0.45 if number < offered else 0)
        )


class Counters:
    """One character's counters, which fly off when spent and drop in when regained."""

    def __init__(self) -> None:
        self._change = Change(0.7)
        self._will: int | None = None
        self._before = 0

    def draw(self, canvas: Canvas, box: Box, will: int, maximum: int = 0, align: float = 0) -> None:
        if will != self._will:
            self._before, self._will = will if self._will is None else self._will, will
        share = self._change.progress(canvas.motion, will)
        if share == 1:
            draw_counters(canvas, box, will, maximum=maximum, align=align)
            return
        kept, most = sorted((will, self._before))
        places = counter_places(box, max(most, maximum), align)
        draw_counters(canvas, box, kept, maximum=maximum, align=align)
        away = share * share if will < self._before else 1 - eased(share)
        for number, place in enumerate(places[kept:most]):
            flown = place.moved(away * (30 + 14 * number), -away * 190)
            # A few sizes only, since each is drawn afresh from its picture.
            canvas.art(
                canvas.identity.counter, Box.around(flown.centre, place.w * round(4 - 3 * away) / 4)
            )
