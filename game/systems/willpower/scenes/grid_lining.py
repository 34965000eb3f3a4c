"""Lining the grid up with the squares that are drawn on its picture."""

from math import floor, isfinite
from pathlib import Path

from msgspec.structs import replace

from game.rules.errors import require
from game.rules.vocabulary import GM
from game.rules.willpower.actions import SetPicture
from game.rules.willpower.battle_map import MapPicture
from game.rules.willpower.grid import MOST_SQUARES
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.scenes.deploying import grid_with_everyone
from game.systems.willpower.scenes.grid_files import change_picture
from game.ui.scenes.audience import Audience
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import GAP, Box, Command, Point, Screen, theme
from game.ui.toolkit.controls import Draft, Pointing
from game.ui.toolkit.geometry import DESK
from game.ui.toolkit.widgets.headings import heading

_ADVICE = "Say how many squares are across, and drag a box round them all. Or type the pixels."
_USUAL_PIXELS = 70  # to a square, where the picture's own are not known
_NEARLY_WHOLE = 0.25  # of a square that the picture's edge cuts short


def _number(draft: Draft) -> float | None:
    try:
        number = float(draft.text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return None
    return number if isfinite(number) and abs(number) < 1e6 else None


def _spelled(number: float) -> str:
    return f"{round(number, 2) + 0:g}"


class LineUp(Scene):
    """Lengths are in the pixels of the file that was dropped, which is how map makers give them."""

    def __init__(self, game: OpenGame, picture: MapPicture, path: Path, audience: Audience) -> None:
        super().__init__(game.shell)
        self.audience = audience
        self._game, self._picture, self._path = game, picture, path
        self._width = picture.pixels or picture.width * _USUAL_PIXELS
        self._height = self._width * picture.height / picture.width
        side = self._width / picture.width
        self._across, self._side, self._left, self._top = (Draft(letters=9) for _ in range(4))
        self._write(side, -picture.left * side, -picture.top * side)
        grid = game.view_for(GM, WillpowerView).grid
        self._across.text = str(grid.width if grid else self._count()[0])
        self._typed = self._texts()
        self._is_counted = min(picture.left, picture.top) >= 0  # as it lies when first dropped
        self._corner: Point = (0, 0)

    def _write(self, side: float, left: float, top: float) -> None:
        self._side.text, self._left.text, self._top.text = map(_spelled, (side, left, top))

    def _lengths(self) -> tuple[float, float, float]:
        return max(1, _number(self._side) or 1), _number(self._left) or 0, _number(self._top) or 0

    def _count(self) -> tuple[int, int]:
        """As many squares as the picture has room for."""
        side, left, top = self._lengths()
        across, down = (self._width - left) / side, (self._height - top) / side
        return max(1, floor(across + _NEARLY_WHOLE)), max(1, floor(down + _NEARLY_WHOLE))

    def _size(self) -> tuple[int, int]:
        return max(1, round(_number(self._across) or 1)), self._count()[1]

    def _texts(self) -> list[str]:
        return [self._across.text, self._side.text, self._left.text]

    def _keep_in_step(self) -> None:
        """Whichever was typed last gives the other: a count is laid between equal borders."""
        texts, across = self._texts(), _number(self._across)
        if texts[:2] != self._typed[:2]:
            self._is_counted = texts[0] != self._typed[0]
        if texts != self._typed and not self._is_counted:
            self._across.text = str(self._count()[0])
        elif texts != self._typed and across and across >= 1:
            span = self._width - 2 * max(0, self._lengths()[1])
            self._side.text = _spelled(max(1, span / round(across)))
        self._typed = self._texts()

    def _on_point(self, shown: Box, pointing: Pointing, point: Point) -> None:
        share = self._width / shown.w
        at = (point[0] - shown.x) * share, (point[1] - shown.y) * share
        if pointing == "down":
            self._corner = at
        elif (span := abs(at[0] - self._corner[0])) > 20 * share:
            left, top = map(min, at, self._corner)
            self._write(span / self._size()[0], left, top)
            self._typed, self._is_counted = self._texts(), False

    def _save(self) -> None:
        for label, draft in self._fields():
            require(_number(draft) is not None, f"“{label}” must be a number.")
        require((_number(self._side) or 0) >= 1, "A square must be at least 1 pixel wide.")
        (side, left, top), size = self._lengths(), self._size()
        too_many = (
            f"That makes {size[0]} by {size[1]} squares, over the limit of {MOST_SQUARES} a side."
        )
        require(max(size) <= MOST_SQUARES, too_many)
        lies = {"width": self._width / side, "height": self._height / side}
        picture = replace(self._picture, left=-left / side, top=-top / side, **lies)
        grid = grid_with_everyone(self._game.view_for(GM, WillpowerView), *size)
        change_picture(self._game, [grid, SetPicture(picture)])
        self.close()

    def _remove(self) -> None:
        change_picture(self._game, [SetPicture(None)])
        self.close()

    def _fields(self) -> list[tuple[str, Draft]]:
        return [
            ("Squares across", self._across),
            ("A square's pixels", self._side),
            ("From the left", self._left),
            ("From the top", self._top),
        ]

    def draw(self, ui: Screen) -> None:
        self._keep_in_step()
        ui.backdrop(theme.NIGHT)
        side, room = DESK.cut_left(440, GAP)
        side = heading(ui, side, "The picture", "Line up the grid")
        advice, side = side.cut_bottom(200)
        for (label, draft), row in zip(self._fields(), side.rows(4, 14, 64), strict=True):
            field, words = row.cut_right(170, gap=8)
            ui.text(label, words, theme.STRONG.sized(28))
            ui.field(field, draft)
        said = "That makes {} by {} squares. ".format(*self._size()) + _ADVICE
        ui.text(said, advice, theme.SMALL.tinted(ui.mood.muted), level="bottom")
        scale = min(room.w / self._width, room.h / self._height)
        shown = room.middle(self._width * scale, self._height * scale)
        ui.picture(self._path, shown, stretch=True)
        with ui.clipped(room):
            self._draw_lines(ui, shown, scale)
        ui.drag_area(room, lambda pointing, at: self._on_point(shown, pointing, at))
        ui.bar(
            [
                Command("Line it up", self._save, "Enter", "main"),
                Command("No picture", self._remove),
                Command("Cancel", self.close, "Esc"),
            ]
        )

    def _draw_lines(self, ui: Screen, shown: Box, scale: float) -> None:
        side, left, top = (length * scale for length in self._lengths())
        across, down = (min(MOST_SQUARES, count) for count in self._size())
        grid, page = Box(shown.x + left, shown.y + top, across * side, down * side), ui.whole
        lines = [grid._replace(x=grid.x + at * side, w=0) for at in range(across + 1)]
        lines += [grid._replace(y=grid.y + at * side, h=0) for at in range(down + 1)]
        for colour, weight in ((theme.INK, 2), (theme.TEAL, 1)):
            for line in lines:
                if line.x < page.right and line.y < page.bottom:
                    ui.fill(line.inset(-weight * ui.pixels(1) / ui.scale), colour)
