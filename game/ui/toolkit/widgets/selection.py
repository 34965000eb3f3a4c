"""A scrolling list of characters with one of them selected, as on every desk."""

from functools import partial

from game.ui.toolkit import theme
from game.ui.toolkit.controls import Command, Scroll
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.screen import Screen


def draw_selectable(ui: Screen, box: Box, select: Command, *, is_selected: bool) -> Box:
    """Returns the room in the row, beside its key."""
    fill = theme.mixed(ui.mood.panel, ui.mood.line, 0.45 if is_selected else 0)
    ui.panel(box, fill, outline=theme.GOLD if is_selected else None, radius=12)
    ui.hotspot(box, select)
    inside = box.inset(12, 3)
    return ui.key_cap(select.key, inside, ui.mood.muted) if select.key else inside


class Following:
    """Scrolls to a row when it becomes the selected one, and otherwise leaves the list alone."""

    def __init__(self, gap: float = 8) -> None:
        self._scroll, self._gap = Scroll(), gap
        self._followed: int | None = None

    def rows(
        self, ui: Screen, box: Box, count: int, height: float, selected: int
    ) -> list[tuple[int, Box]]:
        if selected != self._followed:
            fits, self._followed = int((box.h + self._gap) // (height + self._gap)), selected
            self._scroll.first = min(selected, max(self._scroll.first, selected - fits + 1))
        return ui.scrolled(box, self._scroll, count, height, self._gap)


class Selection:
    """Up and Down move it, and a newcomer is selected as it joins."""

    def __init__(self, row: int = 0) -> None:
        self.row, self._list = row, Following()
        self._count: int | None = None

    def _select(self, row: int) -> None:
        self.row = row % (self._count or 1)

    def rows(
        self, ui: Screen, box: Box, labels: list[str], heights: tuple[float, float], keys: str = ""
    ) -> list[tuple[int, Box]]:
        """Draws the rows in view, as tall as fits within `heights`, and gives the room in each."""
        count = len(labels)
        has_grown, self._count = self._count is not None and count > self._count, count
        if has_grown or self.row >= count:
            self._select(count - 1)
        for label, key, by in (("Character above", "Up", -1), ("Character below", "Down", 1)):
            ui.shortcut(Command(label, partial(self._select, self.row + by), key, repeats=True))
        height = max(heights[0], min(heights[1], (box.h + 8) / max(count, 1) - 8.1))
        picks = {
            row: Command(f"Select {label}", partial(self._select, row), keys[row : row + 1] or None)
            for row, label in enumerate(labels)
        }
        rooms = [
            (row, draw_selectable(ui, place, picks.pop(row), is_selected=row == self.row))
            for row, place in self._list.rows(ui, box, count, height, self.row)
        ]
        for out_of_view in (each for each in picks.values() if each.key):
            ui.shortcut(out_of_view)
        return rooms
