"""A wound or a level, acted out for a second on every portrait of whoever it befell."""

from collections.abc import Sequence
from math import sin
from typing import Literal, NamedTuple

from game.presentation.portrait_art import Expression
from game.rules.vocabulary import Line
from game.rules.willpower.view import SheetView, WillpowerView
from game.rules.willpower.words import cost_of_wound_in
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.motion import Motion, eased

Kind = Literal["wound", "level"]

_SECONDS = 1.0
_MOST_NEW_LINES, _LINES_COMPARED = 6, 8


class Moment(NamedTuple):
    kind: Kind
    share: float
    cost: int = 0  # of a wound

    def moving(self, box: Box) -> Box:
        """A flinch, or a hop."""
        reach = (1 - self.share) * min(box.w * 0.1, 18)
        if self.kind == "wound":
            return box.moved(reach * sin(self.share * 32), 0)
        return box.moved(0, -reach * abs(sin(self.share * 9)))

    def draw_over(self, canvas: Canvas, box: Box) -> None:
        if self.kind == "wound":
            with canvas.clipped(box.cut_top(box.h * eased(min(1, self.share * 4)))[0]):
                canvas.drawing(Drawing("willpower/wound"), box)
            side = max(56, box.w * 0.5)
            tag = Box.around(box.at(0.95, 0.3 - 0.3 * eased(self.share)), side * 1.1, side * 0.8)
            canvas.panel(tag, theme.RED_DARK, radius=14, outline=theme.CREAM)
            canvas.text(f"−{self.cost}", tag, theme.STRONG.sized(round(side * 0.55)), "centre")
        else:
            sparks = box.inset(-box.w * 0.2).moved(0, -box.h * 0.16 * self.share)
            canvas.drawing(Drawing("willpower/sparks", mirrored=self.share % 0.4 > 0.2), sparks)


def lasting_look(sheet: SheetView, pose: Expression = "calm") -> Expression:
    """Wounds tell on a face once half the will is gone. A face-down sheet shows neither."""
    if sheet.out:
        return "out"
    is_suffering = sheet.wounds and 2 * (sheet.will or 0) <= (sheet.max_will or 0)
    return "hurt" if pose == "calm" and is_suffering else pose


def expression(
    canvas: Canvas, sheet: SheetView, pose: Expression, moment: Moment | None
) -> Expression:
    if moment:
        return "hurt" if moment.kind == "wound" else "pleased"
    look = lasting_look(sheet, pose)
    return "blink" if look == "calm" and canvas.motion.idle.is_blinking(sheet.seat) else look


def _added(before: Sequence[Line], now: Sequence[Line]) -> Sequence[Line]:
    """Only a log's latest lines are at hand, so they are matched by how they ended."""
    ending = before[-_LINES_COMPARED:]
    counts = range(_MOST_NEW_LINES + 1)
    kept = (len(now) - n for n in counts if now[: len(now) - n][-_LINES_COMPARED:] == ending)
    return now[next(kept, len(now)) :]


class Moments:
    """A wound is read from the log, since a face-down sheet shows no loss of will."""

    def __init__(self) -> None:
        self._lines: Sequence[Line] | None = None
        self._levels: dict[str, int | None] = {}
        self._begun: dict[str, tuple[Kind, float, int]] = {}

    def playing(
        self, motion: Motion, view: WillpowerView, lines: Sequence[Line]
    ) -> dict[str, Moment]:
        for line in () if self._lines is None else _added(self._lines, lines):
            if line.who and (cost := cost_of_wound_in(line.text)) is not None:
                self._begun[line.who] = "wound", motion.now, cost
        levels = {who: sheet.level for who, sheet in view.characters.items()}
        for who, level in levels.items():
            if level and level > (self._levels.get(who) or level):
                self._begun[who] = "level", motion.now, 0
        self._lines, self._levels = lines, levels
        moments = {
            who: Moment(kind, motion.progress(since, _SECONDS), cost)
            for who, (kind, since, cost) in self._begun.items()
        }
        self._begun = {who: self._begun[who] for who in moments if moments[who].share < 1}
        return {who: moments[who] for who in self._begun}
