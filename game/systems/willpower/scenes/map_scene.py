"""The whole grid, for setting a scene: figures anywhere, walls, doors, fog, size and picture."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import msgspec

from game.files.folders import PICTURES
from game.files.places import MAP_SUFFIXES
from game.rules.errors import require
from game.rules.vocabulary import GM, PUBLIC
from game.rules.willpower.actions import ClearGrid, Hide, Place, SetFog
from game.rules.willpower.battle_map import BattleMap, Grid
from game.rules.willpower.grid import MOST_SQUARES, square_name
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.presenter.maps import picture_of
from game.systems.willpower.scenes.deploying import grid_with_everyone, map_with_everyone
from game.systems.willpower.scenes.focus import Planner
from game.systems.willpower.scenes.grid_art import GridArt, picture_under
from game.systems.willpower.scenes.grid_files import USUAL_SIZE, change_picture, take_map
from game.systems.willpower.scenes.grid_follow import CLOSE_UP, all_of
from game.systems.willpower.scenes.grid_frame import Frame
from game.systems.willpower.scenes.grid_input import GridInput
from game.systems.willpower.scenes.grid_lining import LineUp
from game.systems.willpower.scenes.grid_tools import FOG_TOOLS, POINTER, TOOLS, Tool
from game.systems.willpower.scenes.roll_call import RollCall
from game.table.live import MAP
from game.ui.scenes import table_menu
from game.ui.scenes.audience import EVERYONE, THE_GM
from game.ui.scenes.file_dialog import file_command
from game.ui.scenes.form import Form
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import GAP, Box, Command, Screen, theme
from game.ui.toolkit.geometry import DESK
from game.ui.toolkit.widgets.headings import heading
from game.ui.toolkit.widgets.rows import TextRow

_ADVICE = "Drag a figure, or click a door. Drop a picture or a Universal VTT file for a map."
_SETTING_UP = ("I", "S", "L")  # the keys whose buttons make way for a long step at the cursor


def lay_grid(game: OpenGame) -> None:
    """The one that was put away, or else a bare one."""
    view = game.view_for(GM, WillpowerView)
    if kept := view.map_put_away:
        game.act(map_with_everyone(view, msgspec.structs.replace(kept, put_away=False)))
    else:
        game.act(grid_with_everyone(view, *USUAL_SIZE))


def _squares(row: TextRow) -> int:
    require(row.text.strip().isdecimal(), f"{row.label} is a number from 1 to {MOST_SQUARES}.")
    return int(row.text)


class MapScene(Scene):
    def __init__(self, game: OpenGame, planner: Planner, viewer: str) -> None:
        super().__init__(game.shell)
        self.audience = THE_GM if viewer == GM else EVERYONE
        self._game, self._planner, self._viewer = game, planner, viewer
        self._art, self._cast = GridArt(is_gms=viewer == GM), RollCall(planner)
        self._input = GridInput(game, planner, viewer, free=True)
        self._input.start_cursor()
        self._chosen = planner.plan.who

    @property
    def _view(self) -> WillpowerView:
        return self._game.view_for(self._viewer, WillpowerView)

    def update(self) -> None:
        if self._view.grid is None:
            self.close()

    def take_file(self, path: Path) -> bool:
        return take_map(self._game, path, replaces=True)

    def _hide(self, who: str, hidden: bool) -> None:
        self._game.act(Hide(who, hidden))
        if hidden and self._viewer != GM:
            self.shell.say("Hidden. The GM's screen (G at the table) moves and reveals it.")

    def _resize(self) -> None:
        game, grid = self._game, self._view.grid
        assert grid
        rows = (
            TextRow("Width", str(grid.width), letters=3),
            TextRow("Height", str(grid.height), letters=3),
        )

        def save() -> None:
            game.act(grid_with_everyone(game.view_for(GM, WillpowerView), *map(_squares, rows)))

        def start_afresh() -> None:
            view, (width, height) = game.view_for(GM, WillpowerView), map(_squares, rows)
            change_picture(game, [map_with_everyone(view, BattleMap(Grid(width, height)))])
            form.close()

        afresh = Command("A new, empty grid", start_afresh)
        form = Form(self.shell, "The grid, in squares", rows, save, extras=[afresh])
        self.shell.push(form)

    def _line_up(self) -> None:
        """It shows the whole picture, so fog makes it the GM's."""
        grid, under = self._view.grid, picture_under(self._view, self._game.public())
        picture = grid and picture_of(grid, self._game.table.latest_note(MAP))
        assert grid and under and picture
        self.shell.push(
            LineUp(self._game, picture, under.path, THE_GM if grid.fog else self.audience)
        )

    def _at_the_cursor(self) -> Command | None:
        grid, at = self._input, square_name(self._input.cursor or (0, 0))
        sheet = self._view.characters.get(self._planner.plan.who or "")
        if not grid.is_steered:
            return None
        if grid.tool:
            where = "at" if grid.tool.squares else "to" if grid.has_begun_a_line else "from"
            return Command(f"{grid.tool.name} {where} {at}", grid.use_cursor)
        is_elsewhere = sheet and sheet.square != grid.cursor
        return Command(f"To {at}", grid.use_cursor) if is_elsewhere else None

    def _tools_commands(self) -> list[Command]:
        act, who, tool = self._game.act, self._planner.plan.who, self._input.tool
        if tool in FOG_TOOLS:
            lift = Command("Lift all", partial(act, SetFog(fog=False)), "E")
            return [Command("Cover all", partial(act, SetFog()), "A"), lift]
        if tool or not who or not (sheet := self._view.characters.get(who)):
            return []
        is_hidden = sheet.hidden and not (sheet.fogged and sheet.square)
        return [
            Command(
                "Reveal" if is_hidden else "Hide", partial(self._hide, who, not is_hidden), "H"
            ),
            Command("Take off", partial(act, Place(who, None)), "Del"),
        ]

    def _show(self, part: Box | None, words: str) -> None:
        self._planner.cueing.show(part)
        self.shell.say(words)

    def _close_up(self, frame: Frame) -> Command:
        """Unzoomed, it goes from the chosen figure to the whole map, and back to following."""
        held, whole = self._planner.cueing.now.part, all_of(frame.grid)
        if held == (whole if frame.shows_all else frame.part):
            follow = partial(self._show, None, "The room's view follows the figures.")
            return Command("Follow", follow, "C", "on")
        label, part, what = "Close-up", frame.part, "the part that you see"
        if frame.shows_all:
            # The room's own choice, since a close-up of a hidden figure would give it away.
            cast = self._game.view_for(PUBLIC, WillpowerView).characters
            sheet = cast.get(self._planner.focus.who or "")
            if sheet and sheet.square and not held:
                part = Box.around(Box(*sheet.square, 1, 1).centre, *CLOSE_UP)
                what = f"{sheet.short_label}. Zoom in first to choose another part"
            else:
                label, part, what = "Whole map", whole, "the whole map"
        show = partial(self._show, part, f"The room's view is held on {what}.")
        return Command(label, show, "C", "on" if held else "plain")

    def _commands(self, frame: Frame, *, has_picture: bool) -> list[Command]:
        game, grid, step = self._game, self._input, self._at_the_cursor()
        return [
            replace(step or Command("Done", self.close), key="Enter", look="main"),
            *self._tools_commands(),
            file_command(self, "Import", (*PICTURES, *MAP_SUFFIXES), "I"),
            Command("Size", self._resize, "S"),
            *([Command("Line up", self._line_up, "L")] if has_picture else []),
            self._close_up(frame),
            Command("Put away", partial(game.act, ClearGrid()), "N"),
            Command("Undo", partial(table_menu.undo, game), "Z"),
            Command("Redo", partial(table_menu.redo, game), "Y", on_bar=False),
            Command("Done", self.close, "Esc", on_bar=step is not None),
            Command("Done", self.close, "R", on_bar=False),
            *grid.arrows(),
        ]

    def draw(self, ui: Screen) -> None:
        public = self._game.public()
        if self._viewer == GM:
            ui.backdrop(theme.NIGHT)
        else:
            ui.place(*public.place, ui.whole, scrim=True)
        view, grid = self._view, self._input
        if view.grid is None:
            return
        if self._viewer != GM:
            self._planner.put_secrets_away()
        who = self._planner.plan.who
        if who != self._chosen:
            self._chosen = who
            grid.start_cursor()
            grid.bring_into_view(grid.cursor or (0, 0))
        side, floor = DESK.cut_left(440, GAP)
        side = heading(ui, side, "The GM's map" if self._viewer == GM else "Willpower", "The grid")
        self._draw_side(ui, side)
        frame, picture = grid.frame(floor, follows=False), picture_under(view, public)
        cues = self._planner.cueing.now
        self._art.draw(ui, frame, view, chosen=who, reach=grid.reach(), picture=picture, cues=cues)
        grid.draw(ui, frame)
        commands = self._commands(frame, has_picture=picture is not None)
        ui.bar(ui.thinned(commands, [each for each in commands if each.key in _SETTING_UP]))

    def _tool_button(self, tool: Tool | None) -> Command:
        """A tool's own key puts it down again."""
        is_held = tool == self._input.tool
        take = partial(self._input.take_up, None if is_held else tool)
        name, key = (tool.name, tool.key) if tool else ("Figures", "M")
        return Command(name, take, key, "on" if is_held else "plain")

    def _draw_side(self, ui: Screen, side: Box) -> None:
        tools, side = side.cut_top(4 * 62 - 8, gap=14)
        *places, zoom = tools.grid(len(TOOLS) + 3, 2, 8)
        for place, tool in zip(places, (None, POINTER, *TOOLS), strict=True):
            ui.button(place, self._tool_button(tool))
        zooms = ("Zoom out", "-", -1), ("Zoom in", "+", 1)
        for place, (label, key, by) in zip(zoom.spread([54, 54], zoom.w - 108), zooms, strict=True):
            ui.round_button(place, key, Command(label, partial(self._input.zoom, by), key))
        ui.text("Zoom", zoom.inset(56, 0), theme.BUTTON, "centre")
        hint, cast = side.cut_bottom(104, gap=10)
        self._cast.draw(ui, cast, self._view)
        advice = self._input.tool.advice if self._input.tool else _ADVICE
        ui.text(advice, hint, theme.SMALL.tinted(ui.mood.muted), level="bottom")
