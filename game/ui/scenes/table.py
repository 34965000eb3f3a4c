"""What every game's table has: the board and action bar, or with a TV, the GM's console."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.rules.vocabulary import GM, PUBLIC, Action, View
from game.table.live import PICTURE
from game.ui.controls import Command
from game.ui.geometry import ABOVE_BAR, BAR, PAGE, Box
from game.ui.scene import Scene
from game.ui.scenes import navigation, table_menu
from game.ui.scenes.choice import Choice
from game.ui.scenes.console import Console, Desk, GmScreen
from game.ui.scenes.faces import FacesScene
from game.ui.screen import Screen
from game.ui.sitting import Sitting
from game.ui.widgets.room import draw_room


class TableScene(Scene):
    shows_dice = True

    def __init__(self, sitting: Sitting, make_desk: Callable[[Sitting], Desk]) -> None:
        super().__init__(sitting.app)
        self.sitting = sitting
        self.board = sitting.plug.board()
        self._make_desk = make_desk
        self._console = Console(sitting, make_desk(sitting))
        self._prefers_board = False

    # What a game fills in

    def commands(self) -> list[Command]:
        """The game's own, main action first. They may depend on the public view only."""
        raise NotImplementedError

    def draw_controls(self, ui: Screen, area: Box) -> None:
        """Anything clickable over the board, which was drawn in `area`."""

    # Shared

    @property
    def is_console(self) -> bool:
        return self.app.displays.tv is not None and not self._prefers_board

    def act(self, action: Action | dict[str, Any]) -> None:
        self.sitting.act(action)

    @property
    def _awaits_dice(self) -> bool:
        return bool(self.sitting.view_for(GM if self.is_console else PUBLIC, View).throw)

    def update(self) -> None:
        """Real dice are asked for once play calls for them, but not again after an undo."""
        sitting = self.sitting
        if sitting.dice_were_called and not sitting.table.tumble:
            sitting.dice_were_called = False
            if self._awaits_dice:
                self.app.push(FacesScene(sitting))

    def take_file(self, path: Path) -> bool:
        if path.suffix.lower() == ".toml":
            from game.ui.scenes.keeping.entry import import_roster

            import_roster(self.sitting, path)
        else:
            self.sitting.table.write_note(PICTURE, self.sitting.keep_picture(path))
        return True

    def open_gm_screen(self) -> None:
        self.app.push(GmScreen(self.sitting, self._make_desk(self.sitting)))

    def _flip(self) -> None:
        self._prefers_board = not self._prefers_board

    def _all_commands(self) -> list[Command]:
        sitting, own = self.sitting, self.commands() + self.sitting.extra_commands
        lead = None
        if sitting.table.tumble:
            lead = Command("Skip", sitting.land_everything, "Space", "main")
        elif sitting.table.latest_note(PICTURE):
            lead = Command("Take the picture down", lambda: sitting.table.write_note(PICTURE, ""))
        elif self._awaits_dice:
            lead = Command("Enter the dice", lambda: self.app.push(FacesScene(sitting)))
        if lead:
            lead = replace(lead, key="Space", look="main")
            own = [lead, *(each for each in own if each.key != "Space")]
        if self.app.displays.tv:
            flip = "Table view" if self.is_console else "Console"
            own.append(Command(flip, self._flip, "V", on_bar=not self.is_console))
        own.append(Command("GM", self.open_gm_screen, "G", on_bar=not self.app.displays.tv))
        taken = {each.key for each in own if each.key}
        return own + [each for each in table_menu.play_commands(sitting) if each.key not in taken]

    def _open_menu(self) -> None:
        commands = [each for each in self._all_commands() if not each.on_bar and not each.repeats]
        more = Command("Game, screens and saving", lambda: table_menu.open_game_menu(self.sitting))
        leave = Command("Leave for the main menu", lambda: navigation.leave_game(self.app))
        self.app.push(Choice(self.app, "More", [*commands, more, leave]))

    def draw(self, ui: Screen) -> None:
        commands = [*self._all_commands(), Command("More", self._open_menu, "Esc")]
        if self.is_console:
            self._console.draw(ui)
            ui.bar(commands)
        elif self.app.displays.is_presenting:
            page = PAGE.cut_bottom(BAR.h * 0.55)[1]
            self.draw_controls(ui, draw_room(ui, page, self.board, self.sitting.public()))
            lit = [
                replace(each, on_bar=each.look in ("main", "on") and each.on_bar)
                for each in commands
            ]
            ui.buttons(PAGE.cut_bottom(88)[0], [*lit[:-1], commands[-1]], align=0.5)
        else:
            self.draw_controls(ui, draw_room(ui, ABOVE_BAR, self.board, self.sitting.public()))
            ui.bar(commands)
