"""Moving figures and painting walls, by mouse or by a cursor on the arrow keys."""

from functools import partial

from game.rules.vocabulary import GM, Action
from game.rules.willpower.actions import Move, Paint, Place
from game.rules.willpower.grid import distance, reachable
from game.rules.willpower.view import Square, WillpowerView
from game.systems.willpower.scenes.focus import Planner
from game.systems.willpower.scenes.grid_art import Frame, draw_figure
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Box, Command, Point, Screen, theme
from game.ui.toolkit.controls import Pointing

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


def _stroke(start: Square, end: Square) -> list[Square]:
    """A fast mouse skips squares, and a wall must have no gaps."""
    steps = max(1, distance(start, end))
    return [
        (
            round(start[0] + (end[0] - start[0]) * step / steps),
            round(start[1] + (end[1] - start[1]) * step / steps),
        )
        for step in range(steps + 1)
    ]


class GridInput:
    """With `free` it is the GM's own, and puts a figure anywhere, even in a fight."""

    def __init__(self, game: OpenGame, planner: Planner, viewer: str, *, free: bool) -> None:
        self._game, self._planner, self._viewer, self._free = game, planner, viewer, free
        self.paints = False
        self.cursor: Square | None = None
        self._carried: str | None = None
        self._pointer: Point | None = None
        self._painted: list[Square] = []

    @property
    def _view(self) -> WillpowerView:
        return self._game.view_for(self._viewer, WillpowerView)

    def _figure_on(self, square: Square) -> str | None:
        there = [who for who, sheet in self._view.characters.items() if sheet.square == square]
        chosen = self._planner.plan.who
        return chosen if chosen in there else next(iter(there), None)

    def _going_to(self, who: str, square: Square) -> Action:
        view, sheet = self._view, self._view.characters[who]
        is_bound = view.fight and not self._free and sheet.steps_left is not None
        return (
            Move(who, square) if is_bound or square in reachable(view, who) else Place(who, square)
        )

    def _put(self, who: str | None, square: Square) -> None:
        if who and who in self._view.characters and self._view.characters[who].square != square:
            self._game.act(self._going_to(who, square))

    def _paint(self, squares: list[Square]) -> None:
        """A stroke that starts on a wall rubs walls out."""
        grid = self._view.grid
        assert grid
        self._game.act(Paint(tuple(squares), wall=squares[0] not in grid.walls))

    # Mouse

    def _on_point(self, frame: Frame, pointing: Pointing, point: Point) -> None:
        square, self._pointer = frame.square_at(point), point
        if pointing == "down":
            self._painted = [square] if self.paints and square else []
            self._carried = None if self.paints or square is None else self._figure_on(square)
            self.cursor = square if self.cursor else None
            if self._carried:
                self._planner.select(self._carried)
            return
        if self._painted and square:
            self._painted += _stroke(self._painted[-1], square)[1:]
        if pointing == "up":
            painted, carried, self._painted, self._carried = self._painted, self._carried, [], None
            chosen = self._planner.plan.who
            if painted:
                self._paint(painted)
            elif square and (carried or self._takes_a_click(chosen, square)):
                self._put(carried or chosen, square)

    def _takes_a_click(self, who: str | None, square: Square) -> bool:
        sheet = self._view.characters.get(who or "")
        if who is None or sheet is None or (sheet.hidden and self._viewer != GM):
            return False
        is_known = sheet.steps_left is not None and sheet.square is not None
        return self._free or not is_known or square in reachable(self._view, who)

    # Keys

    def start_cursor(self) -> None:
        sheet = self._view.characters.get(self._planner.plan.who or "")
        self.cursor = (sheet.square if sheet else None) or self.cursor or (0, 0)

    def _nudge(self, across: int, down: int) -> None:
        grid, (column, row) = self._view.grid, self.cursor or (0, 0)
        if grid and grid.holds((column + across, row + down)):
            self.cursor = column + across, row + down

    def arrows(self) -> list[Command]:
        return [
            Command(
                f"Cursor {key.lower()}", partial(self._nudge, *by), key, on_bar=False, repeats=True
            )
            for key, by in _ARROWS.items()
        ]

    def use_cursor(self) -> None:
        if self.cursor and self.paints:
            self._paint([self.cursor])
        elif self.cursor:
            self._put(self._planner.plan.who, self.cursor)

    def draw(self, ui: Screen, frame: Frame) -> None:
        """Over a grid that is already drawn."""
        ui.drag_area(frame.window, partial(self._on_point, frame))
        is_erasing = bool(self._painted) and self._painted[0] in frame.grid.walls
        for square in set(self._painted):
            ui.fill(frame.box_of(square).inset(2), theme.RED_DARK if is_erasing else theme.INK_SOFT)
        if self.cursor and not frame.grid.holds(self.cursor):
            self.cursor = (0, 0)
        if self.cursor:
            ui.frame(frame.box_of(self.cursor).inset(-4), theme.WHITE, 7, radius=8)
            ui.frame(frame.box_of(self.cursor).inset(-2), theme.INK, 3, radius=6)
        sheet = self._view.characters.get(self._carried or "")
        if sheet and self._pointer and frame.window.holds(self._pointer):
            draw_figure(ui, Box.around(self._pointer, frame.side * 1.15), sheet, lit=True)
