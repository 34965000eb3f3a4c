"""Moving figures, using tools and looking round a grid, by mouse or by a cursor on the arrows."""

from dataclasses import dataclass
from functools import partial
from math import dist

from game.rules.vocabulary import GM, Action
from game.rules.willpower.actions import Move, Place
from game.rules.willpower.grid import reachable
from game.rules.willpower.view import Square, WillpowerView
from game.systems.willpower.scenes.doors import work_door
from game.systems.willpower.scenes.focus import Planner
from game.systems.willpower.scenes.grid_art import draw_figure, shown_reach
from game.systems.willpower.scenes.grid_follow import all_of, followed, has_in_view, inside
from game.systems.willpower.scenes.grid_frame import Frame, within_rulers
from game.systems.willpower.scenes.grid_tools import (
    POINTER,
    Stroke,
    Tool,
    corner_to_corner,
    door_near,
    whole_door,
)
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Box, Command, Point, Screen, theme
from game.ui.toolkit.controls import Pointing

_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_ZOOM = 1.3
_SLIP = 10  # a click may move this far, in page units
_ON_A_DOOR = 0.22


@dataclass
class _Press:
    start: Point
    frame: Frame  # as it was then
    carried: str | None = None
    is_drag: bool = False


class GridInput:
    """With `free` it is the GM's own: it puts a figure anywhere, and zooms only its own view."""

    def __init__(self, game: OpenGame, planner: Planner, viewer: str, *, free: bool) -> None:
        self._game, self._planner, self._viewer, self._free = game, planner, viewer, free
        self.tool: Tool | None = None
        self.cursor: Square | None = None
        self.is_steered = False  # the arrows have taken the cursor from the chosen figure
        self._part: Box | None = None
        self._followed: Box | None = None
        self._watched: object = None
        self._frame: Frame | None = None
        self._press: _Press | None = None
        self._pointer: Point = (0, 0)
        self._points: list[Point] = []  # of the tool's stroke, in squares

    @property
    def _view(self) -> WillpowerView:
        return self._game.view_for(self._viewer, WillpowerView)

    # Looking

    def frame(self, box: Box, *, follows: bool = True) -> Frame:
        """One that `follows` goes back to the chosen figure when play goes on out of sight."""
        view, last = self._view, self._frame
        grid, sheet = view.grid, view.characters.get(self._planner.plan.who or "")
        assert grid
        lead = sheet.square if sheet else None
        watched, self._watched = self._watched, (lead, view.fight)
        if last and all_of(last.grid) != all_of(grid):
            self._part = self._followed = None
        elif (
            follows
            and last
            and lead
            and watched != self._watched
            and not has_in_view(last.part, lead)
        ):
            self._part = None
        if self._part or not follows:
            return Frame.fit(box, view, self._part)
        if not (self._press and self._followed):  # the ground must not move under a drag
            self._followed = followed(view, lead, all_of(grid), self._followed)
        return Frame.showing(grid, within_rulers(box), inside(self._followed, all_of(grid)))

    def look_at(self, part: Box | None) -> None:
        if self._free:
            self._part = part
        else:
            self._planner.cueing.show(part)

    def zoom(self, notches: int, about: Point | None = None) -> None:
        """Zooming out from the whole grid goes back to following the figures."""
        if frame := self._frame:
            cursor = self.cursor and frame.box_of(self.cursor).centre
            about = about or (
                cursor if cursor and frame.window.holds(cursor) else frame.window.centre
            )
            is_past_all = notches < 0 and frame.shows_all
            self.look_at(None if is_past_all else frame.zoomed(_ZOOM**notches, about))

    def _pan(self, press: _Press, to: Point) -> None:
        frame, (x, y) = press.frame, press.start
        if not frame.shows_all:
            self.look_at(frame.part.moved((x - to[0]) / frame.side, (y - to[1]) / frame.side))

    def bring_into_view(self, square: Square) -> None:
        if (frame := self._frame) and not has_in_view(frame.part, square):
            self.look_at(Box.around(square, frame.part.w, frame.part.h))

    # Figures

    def reach(self) -> dict[Square, int]:
        who = self._planner.plan.who
        is_carried = bool(self._press and self._press.carried)
        is_held = is_carried or self.is_steered or who == self._planner.cueing.now.mover
        return {} if self.tool else shown_reach(self._view, who, is_held=is_held)

    def _figure_on(self, square: Square | None) -> str | None:
        cast = self._view.characters
        there = [who for who, sheet in cast.items() if square and sheet.square == square]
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

    def _takes_a_click(self, who: str | None, square: Square) -> bool:
        sheet = self._view.characters.get(who or "")
        if who is None or sheet is None or (sheet.hidden and self._viewer != GM):
            return False
        is_known = sheet.steps_left is not None and sheet.square is not None
        return self._free or not is_known or square in reachable(self._view, who)

    def _click(self, frame: Frame, point: Point) -> None:
        chosen, square = self._planner.plan.who, frame.square_at(point)
        if door := door_near(frame.grid, frame.in_squares(point), _ON_A_DOOR):
            work_door(self._game, whole_door(self._stroke(frame).true_grid, door))
        elif square and self._takes_a_click(chosen, square):
            self._put(chosen, square)

    # Tools

    def take_up(self, tool: Tool | None) -> None:
        """Whatever was begun is dropped, so that it cannot end as something else."""
        self.tool, self._press, self._points, self.is_steered = tool, None, [], False
        if tool is None:
            self.start_cursor()

    def _stroke(self, frame: Frame) -> Stroke:
        true_grid = self._game.view_for(GM, WillpowerView).grid or frame.grid
        return Stroke(self._view.grid or frame.grid, true_grid, self._points, frame.side)

    def _finish_stroke(self, frame: Frame, tool: Tool) -> None:
        stroke, self._points = self._stroke(frame), []
        if tool is POINTER and tool.squares:
            self._planner.cueing.flash(*tool.squares(stroke))
        else:
            self._game.table.act_together(tool.actions(stroke))

    # Mouse

    def _follow(self, pointing: Pointing, point: Point) -> _Press | None:
        self._pointer = point
        if pointing == "down" and self._frame:
            self._press = _Press(point, self._frame)
        if press := self._press:
            press.is_drag = press.is_drag or dist(press.start, point) > _SLIP
        if pointing == "up":
            self._press = None
        return press

    def _on_point(self, pointing: Pointing, point: Point) -> None:
        press, frame = self._follow(pointing, point), self._frame
        if press is None or frame is None:
            return
        if self.tool:
            self.is_steered = False
            self._points = [*(self._points if pointing != "down" else ()), frame.in_squares(point)]
            if pointing == "up":
                self._finish_stroke(frame, self.tool)
        elif pointing == "down":
            press.carried, self.is_steered = self._figure_on(frame.square_at(point)), False
            if press.carried:
                self._planner.select(press.carried)
                self._planner.cueing.pick_up(press.carried)
        elif press.carried:
            if pointing == "up" and press.is_drag and (square := frame.square_at(point)):
                self._put(press.carried, square)
        elif press.is_drag:
            self._pan(press, point)
        elif pointing == "up":
            self._click(frame, point)

    def _on_other_button(self, pointing: Pointing, point: Point) -> None:
        """With any tool in hand, it drags the map or flashes a square."""
        if (press := self._follow(pointing, point)) and press.is_drag:
            self._pan(press, point)
        elif press and pointing == "up" and (square := press.frame.square_at(press.start)):
            self._planner.cueing.flash(square)

    # Keys

    @property
    def _is_at_corners(self) -> bool:
        return bool(self.tool and not self.tool.squares)

    def start_cursor(self) -> None:
        sheet = self._view.characters.get(self._planner.plan.who or "")
        self.cursor = (sheet.square if sheet else None) or self.cursor or (0, 0)
        self.is_steered = False

    def _nudge(self, across: int, down: int) -> None:
        self.cursor = self._on_grid((self.cursor or (0, 0)), across, down)
        self.is_steered = True
        self.bring_into_view(self.cursor)

    def _on_grid(self, at: Square, across: int = 0, down: int = 0) -> Square:
        grid, short = self._view.grid, not self._is_at_corners
        assert grid
        column, row = (
            min(at[0] + across, grid.width - short),
            min(at[1] + down, grid.height - short),
        )
        return max(0, column), max(0, row)

    def arrows(self) -> list[Command]:
        return [
            Command(
                f"Cursor {key.lower()}", partial(self._nudge, *by), key, on_bar=False, repeats=True
            )
            for key, by in _ARROWS.items()
        ]

    @property
    def has_begun_a_line(self) -> bool:
        return self._is_at_corners and bool(self._points)

    def use_cursor(self) -> None:
        """A line takes two presses, one for each end."""
        if self.cursor and self.tool and self._frame:
            self._points = [*self._points, self.cursor]
            if not self._is_at_corners or self._points[1:]:
                self._finish_stroke(self._frame, self.tool)
        elif self.cursor:
            self._put(self._planner.plan.who, self.cursor)
            self.is_steered = False

    def draw(self, ui: Screen, frame: Frame) -> None:
        """Over a grid that is already drawn."""
        self._frame = frame
        if self._is_at_corners:  # a wall may start on the very edge
            ui.drag_area(frame.window.inset(-16), self._on_point)
        ui.drag_area(frame.window, self._on_point, self._on_other_button)
        ui.wheel_area(frame.window, lambda notches: self.zoom(notches, ui.attention.pointer))
        with ui.clipped(frame.window.inset(-6)):
            self._draw_stroke(ui, frame)
            if self.cursor and self.is_steered:
                self.cursor = self._on_grid(self.cursor)
                box = frame.box_of(self.cursor)
                box = Box.around((box.x, box.y), 14) if self._is_at_corners else box
                ui.frame(box.inset(-4), theme.WHITE, 7, radius=8)
                ui.frame(box.inset(-2), theme.INK, 3, radius=6)
        press = self._press
        sheet = self._view.characters.get(press.carried or "") if press and press.is_drag else None
        if sheet and frame.window.holds(self._pointer):
            draw_figure(ui, Box.around(self._pointer, max(40, frame.side * 1.15)), sheet, lit=True)

    def _draw_stroke(self, ui: Screen, frame: Frame) -> None:
        if not (self.tool and self._points):
            return
        stroke = self._stroke(frame)
        if self.tool.squares:
            for square in set(self.tool.squares(stroke)):
                ui.frame(frame.box_of(square).inset(1), theme.RED, 4, radius=4)
            return
        if self.cursor and not self._press:
            stroke = stroke._replace(points=[*stroke.points, self.cursor])
        if line := corner_to_corner(stroke):
            ui.line(frame.on_page(line[:2]), frame.on_page(line[2:]), theme.RED, 6)
