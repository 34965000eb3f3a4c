"""The whole grid, for setting a scene: figures anywhere, walls, its size and its picture."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.rules.vocabulary import GM
from game.rules.willpower.actions import ClearGrid, Hide, Place
from game.rules.willpower.grid import MOST_SQUARES, square_name
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.scenes.board import shown_reach
from game.systems.willpower.scenes.deploying import grid_with_everyone
from game.systems.willpower.scenes.focus import Planner
from game.systems.willpower.scenes.grid_art import Frame, GridArt
from game.systems.willpower.scenes.grid_input import GridInput
from game.systems.willpower.scenes.roll_call import RollCall
from game.table.live import MAP
from game.ui.scenes import table_menu
from game.ui.scenes.audience import EVERYONE, THE_GM
from game.ui.scenes.form import Form
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import GAP, Box, Command, Screen, theme
from game.ui.toolkit.geometry import DESK
from game.ui.toolkit.widgets.headings import heading
from game.ui.toolkit.widgets.rows import NumberRow

_USUAL_SIZE = 16, 10


def lay_grid(game: OpenGame, width: int = _USUAL_SIZE[0], height: int = _USUAL_SIZE[1]) -> None:
    game.act(grid_with_everyone(game.view_for(GM, WillpowerView), width, height))


def take_map(game: OpenGame, path: Path) -> bool:
    """While there is a grid, a dropped picture goes under it. A roster is for the table."""
    if game.view_for(GM, WillpowerView).grid is None or path.suffix.lower() == ".toml":
        return False
    game.show_picture(MAP, path)
    return True


class MapScene(Scene):
    def __init__(self, game: OpenGame, planner: Planner, viewer: str) -> None:
        super().__init__(game.shell)
        self.audience = THE_GM if viewer == GM else EVERYONE
        self._game, self._planner, self._viewer = game, planner, viewer
        self._art, self._cast = GridArt(), RollCall(planner)
        self._grid_input = GridInput(game, planner, viewer, free=True)
        self._grid_input.start_cursor()
        self._chosen = planner.plan.who

    @property
    def _view(self) -> WillpowerView:
        return self._game.view_for(self._viewer, WillpowerView)

    def update(self) -> None:
        if self._view.grid is None:
            self.close()

    def take_file(self, path: Path) -> bool:
        return take_map(self._game, path)

    def _toggle_walls(self) -> None:
        self._grid_input.paints = not self._grid_input.paints

    def _hide(self, who: str, hidden: bool) -> None:
        self._game.act(Hide(who, hidden))
        if hidden and self._viewer != GM:
            self.shell.say("Hidden. The GM's screen (G at the table) moves and reveals it.")

    def _resize(self) -> None:
        grid = self._view.grid
        assert grid
        width = NumberRow("Width", grid.width, 1, MOST_SQUARES)
        height = NumberRow("Height", grid.height, 1, MOST_SQUARES)

        def save() -> None:
            lay_grid(self._game, width.value, height.value)

        self.shell.push(Form(self.shell, "The grid, in squares", [width, height], save))

    def _commands(self) -> list[Command]:
        game, grid, who = self._game, self._grid_input, self._planner.plan.who
        sheet, at = self._view.characters.get(who or ""), square_name(grid.cursor or (0, 0))
        is_there = not grid.paints and (sheet is None or sheet.square == grid.cursor)
        step = Command(f"{'Wall at' if grid.paints else 'To'} {at}", grid.use_cursor)
        commands = [
            replace(Command("Done", self.close) if is_there else step, key="Enter", look="main"),
            Command("Walls", self._toggle_walls, "W", "on" if grid.paints else "plain"),
            Command("Size", self._resize, "S"),
        ]
        if who and sheet:
            hide = partial(self._hide, who, not sheet.hidden)
            commands.append(Command("Reveal" if sheet.hidden else "Hide", hide, "H"))
            commands.append(Command("Take off", partial(game.act, Place(who, None)), "Del"))
        if game.table.latest_note(MAP):
            commands.append(Command("No picture", partial(game.table.write_note, MAP, ""), "P"))
        return [
            *commands,
            Command("No grid", partial(game.act, ClearGrid()), "N"),
            Command("Undo", partial(table_menu.undo, game), "Z"),
            Command("Redo", partial(table_menu.redo, game), "Y", on_bar=False),
            Command("Done", self.close, "Esc", on_bar=not is_there),
            Command("Done", self.close, "R", on_bar=False),
            *grid.arrows(),
        ]

    def draw(self, ui: Screen) -> None:
        if self._viewer == GM:
            ui.backdrop(theme.NIGHT)
        else:
            ui.place(*self._game.public().place, ui.whole, scrim=True)
        view, grid = self._view, self._grid_input
        if view.grid is None:
            return
        if self._viewer != GM:
            self._planner.put_secrets_away()
        who = self._planner.plan.who
        if who != self._chosen:
            self._chosen = who
            grid.start_cursor()
        side, floor = DESK.cut_left(440, GAP)
        side = heading(ui, side, "The GM's map" if self._viewer == GM else "Willpower", "The grid")
        self._draw_side(ui, side)
        frame, reach = Frame.fit(floor, view, close_in=False), shown_reach(view, who)
        picture = self._game.public().picture_in(MAP)
        self._art.draw(
            ui, frame, view, chosen=who, reach=() if grid.paints else reach, picture=picture
        )
        grid.draw(ui, frame)
        ui.bar(self._commands())

    def _draw_side(self, ui: Screen, side: Box) -> None:
        hint, cast = side.cut_bottom(130, gap=10)
        self._cast.draw(ui, cast, self._view)
        advice = "Drag a figure, or steer with the arrow keys."
        if self._grid_input.paints:
            advice = "Drag to paint. Start on a wall to rub out."
        advice += " Drop a picture on the window for a map."
        ui.text(advice, hint, theme.SMALL.tinted(ui.mood.muted), level="bottom")
