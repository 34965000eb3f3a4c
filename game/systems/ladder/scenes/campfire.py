"""A rest: a campfire rises over the ladder, and is stamped while the counters come back."""

from game.rules.ladder import words
from game.systems.ladder.scenes.looks import NIGHT
from game.ui.scenes.public import Public
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.motion import Change, eased
from game.ui.toolkit.widgets.stamp import draw_stamp

_SECONDS, _SIDE = 1.3, 400


class Campfire:
    def __init__(self) -> None:
        self._change = Change(_SECONDS)

    def burnt(self, canvas: Canvas, public: Public) -> float:
        """From 0 when the table hears of a rest, to 1, where it stays."""
        has_rested = bool(public.lines) and public.lines[-1].text == words.RESTED
        return self._change.progress(canvas.motion, len(public.lines) if has_rested else None)


def draw_campfire(canvas: Canvas, spine: Box, burnt: float) -> None:
    if burnt == 1:
        return
    risen = eased(min(1, 5 * burnt, 7 * (1 - burnt)))
    seal = spine.middle(_SIDE, _SIDE).moved(0, (1 - risen) * (spine.h + _SIDE) / 2)
    with canvas.clipped(spine):
        canvas.art("ladder/campfire", seal)
        stamp = Box.around(seal.at(0.5, 0.98), 340, 90)
        draw_stamp(canvas, stamp, "Rested", theme.GOLD, NIGHT, max(0, min(1, 6 * burnt - 1)))
