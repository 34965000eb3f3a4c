"""The story, on paper. It shrinks to fit, and then runs on to further leaves."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.vocabulary import View
from game.story.pages import Beat
from game.ui.scenes.story.tones import ON_PAPER
from game.ui.toolkit import Box, Canvas, Command, Screen, theme
from game.ui.toolkit.theme import Style

_SIZES = (34, 32, 30, 28, 26, 24)
_PADDING = (34, 20)
_MARK = 52


def _style(beat: Beat, size: float) -> Style:
    if beat.kind == "prose":
        return theme.BODY.sized(size).tinted(theme.INK)
    if beat.kind in ("speech", "deed"):
        return theme.ASIDE.sized(size).tinted(theme.INK_SOFT)
    return theme.STRONG.sized(size * (1.3 if beat.kind == "verdict" else 0.92)).tinted(
        ON_PAPER[beat.tone]
    )


def spoken(beat: Beat, view: View) -> str:
    if beat.kind != "speech":
        return beat.text
    return f"{view.cast[beat.who].label}: “{beat.text}”" if beat.who in view.cast else beat.text


def _indent(beat: Beat) -> float:
    return 0 if beat.kind in ("prose", "verdict") else _MARK


def _heights(
    ui: Canvas, beats: Sequence[Beat], view: View, size: float, width: float
) -> list[float]:
    """Each with the gap that follows it."""
    return [
        ui.height_of(spoken(beat, view), _style(beat, size), width - _indent(beat)) + size * 0.45
        for beat in beats
    ]


@dataclass
class Prose:
    leaf: int = 0
    key: str = "M"

    def height(self, ui: Canvas, box: Box, beats: Sequence[Beat], view: View) -> float:
        """How much of the box the card needs."""
        size = self._size(ui, box.inset(*_PADDING), beats, view)
        needed = sum(_heights(ui, beats, view, size, box.inset(*_PADDING).w)) - size * 0.45
        return min(box.h, needed + 2 * _PADDING[1])

    def _size(self, ui: Canvas, room: Box, beats: Sequence[Beat], view: View) -> float:
        fitting = (
            size
            for size in _SIZES
            if sum(_heights(ui, beats, view, size, room.w)) - size * 0.45 <= room.h + 1
        )
        return next(fitting, _SIZES[-1])

    def draw(self, ui: Canvas, box: Box, beats: Sequence[Beat], view: View) -> None:
        ui.card(box)
        room = box.inset(*_PADDING)
        size = self._size(ui, room, beats, view)
        leaves: list[list[tuple[Beat, float]]] = [[]]
        for beat, height in zip(beats, _heights(ui, beats, view, size, room.w), strict=True):
            taken = sum(earlier for _, earlier in leaves[-1])
            if taken and taken + height - size * 0.45 > room.h + 1:
                leaves.append([])
            leaves[-1].append((beat, min(height, room.h + size * 0.45)))
        self.leaf %= len(leaves)
        for beat, height in leaves[self.leaf]:
            row, room = room.cut_top(height)
            _draw_beat(ui, row, beat, view, size)
        if len(leaves) > 1:
            tab = Box.around((box.right - 170, box.bottom), 290, 48)
            label = f"Read on, {self.leaf + 1} of {len(leaves)}"
            if isinstance(ui, Screen):
                ui.button(tab, Command(label, self._turn, self.key, "on"))
            else:
                ui.text(
                    "…", room._replace(y=box.bottom - 44, h=40), _style(beats[0], size), "right"
                )

    def _turn(self) -> None:
        self.leaf += 1


def _draw_beat(ui: Canvas, row: Box, beat: Beat, view: View, size: float) -> None:
    mark, words = row.cut_left(_indent(beat))
    if mark.w:
        mark = Box(mark.x, mark.y, 40, size * 1.28)
        if beat.who in view.cast:
            ui.portrait(view.cast[beat.who], mark)
        else:
            ui.disc(mark.centre, 7, ON_PAPER[beat.tone])
    ui.text(spoken(beat, view), words, _style(beat, size), level="top")
