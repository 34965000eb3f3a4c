"""What every game's table has: the board and action bar, or the GM's console."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.files.folders import ANYTHING
from game.rules.vocabulary import GM, PUBLIC, Action, View
from game.table.live import PICTURE
from game.ui.scenes import table_menu
from game.ui.scenes.console import Console, Desk, GmScreen
from game.ui.scenes.file_dialog import file_command
from game.ui.scenes.more import More
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.public import Board
from game.ui.scenes.real_dice import RealDiceScene
from game.ui.scenes.scene import Scene
from game.ui.scenes.widgets.room import draw_room
from game.ui.toolkit import Box, Command, Screen, keys
from game.ui.toolkit.geometry import ABOVE_BAR, BAR, PAGE
from game.ui.toolkit.keys import JOIN, PHONES_KEY


class TableScene(Scene):
    shows_dice = True
    phones_key: str | None = PHONES_KEY

    def __init__(
        self, game: OpenGame, new_board: Callable[[], Board], make_desk: Callable[[OpenGame], Desk]
    ) -> None:
        super().__init__(game.shell)
        self.game = game
        game.phones_key = self.phones_key or JOIN
        self.board = new_board()
        self._make_desk = make_desk
        self._console = Console(game, make_desk(game), new_board())
        self._prefers_board = False
        self._keys_on_bar: set[str | None] = set()

    # What a game fills in

    def commands(self) -> list[Command]:
        """The game's own, the most needed first. They may depend on the public view only."""
        raise NotImplementedError

    def draw_controls(self, ui: Screen, area: Box) -> None:
        """Anything clickable over the board, which was drawn in `area`."""

    # Shared

    @property
    def is_console(self) -> bool:
        return self.shell.gm_holds_screen and not (self.shell.tv and self._prefers_board)

    @property
    def shows_desk(self) -> bool:
        """Without a TV, an ending or "Last time" has nowhere else to be seen."""
        return self.is_console and not (self.game.table.interlude and self.shell.tv is None)

    def act(self, action: Action | dict[str, Any]) -> None:
        self.game.act(action)

    @property
    def _awaits_dice(self) -> bool:
        return bool(self.game.view_for(GM if self.is_console else PUBLIC, View).throw)

    def update(self) -> None:
        """Real dice are asked for once play calls for them, but not again after an undo."""
        game = self.game
        if game.dice_were_called and not game.table.tumble:
            game.dice_were_called = False
            if self._awaits_dice:
                self.shell.push(RealDiceScene(game))

    def take_file(self, path: Path) -> bool:
        if path.suffix.lower() == ".toml":
            table_menu.import_roster(self.game, path)
        else:
            self.game.show_picture(PICTURE, path)
        return True

    def open_gm_screen(self) -> None:
        self.shell.push(GmScreen(self.game, self._make_desk(self.game)))

    def _flip(self) -> None:
        self._prefers_board = not self._prefers_board

    def _own_commands(self) -> list[Command]:
        game = self.game
        own = self.commands() + [each for add_on in game.add_ons for each in add_on.commands()]
        lead = None
        if game.table.tumble:
            lead = Command("Skip", game.land_everything, "Space", "main")
        elif leads := [each for add_on in game.add_ons if (each := add_on.lead())]:
            lead = leads[0]
        elif shown := game.handouts_up:
            lead = Command(f"Take the {shown[0]} down", game.take_down)
        elif self._awaits_dice:
            lead = Command("Enter the dice", lambda: self.shell.push(RealDiceScene(game)))
        if lead:
            lead = replace(lead, key="Space", look="main")
            own = [lead, *(each for each in own if each.key != "Space")]
        return own

    @property
    def _file_command(self) -> Command:
        return replace(file_command(self, "Open a file", ANYTHING), on_bar=False, group="Story")

    def _shared_commands(self, own: list[Command]) -> list[Command]:
        taken = {each.key for each in own if each.key}
        shared = [
            *self._gm_commands(),
            self._file_command,
            *table_menu.play_commands(self.game, self.phones_key),
        ]
        return [each for each in shared if each.key not in taken]

    def _gm_commands(self) -> list[Command]:
        """Between what the GM sees and what the room sees."""
        shell, offer = self.shell, partial(Command, group="People")
        if shell.seating == "gm":
            turn = partial(shell.turn_screen, to_room=self.is_console)
            if self.is_console:
                return [offer("Show the room", turn, "V", on_bar=False)]
            # No single stray key may show every secret, so G keeps its curtain.
            curtained = offer("GM, behind a curtain", self.open_gm_screen, "G", on_bar=False)
            return [offer("Back to the GM", turn, keys.CONSOLE), curtained]
        private = offer("GM", self.open_gm_screen, "G", on_bar=not shell.tv)
        if not shell.tv:
            return [private]
        flip = "Table view" if self.is_console else "Console"
        return [offer(flip, self._flip, "V", on_bar=not self.is_console), private]

    def _open_menu(self) -> None:
        """Only the game's own column follows the play, so the rest list the bar's commands too."""
        own = self._own_commands()
        commands = [*self._shared_commands(own), *own]
        listed = [
            each
            for each in commands
            if each.group != "Play" or not (each.on_bar and each.key in self._keys_on_bar)
        ]
        self.shell.push(More(self.shell, [each for each in listed if not each.repeats]))

    def _draw_bar(self, ui: Screen, own: list[Command], shared: list[Command]) -> None:
        """What every table has keeps to the right, and the game's last make way for it."""
        commands = ui.thinned([*own, *shared], [each for each in own[::-1] if each.look == "plain"])
        self._keys_on_bar = {each.key for each in commands if each.on_bar}
        ui.bar(commands, at_right=len(shared))

    def draw(self, ui: Screen) -> None:
        own, more = self._own_commands(), Command("More", self._open_menu, "Esc")
        shared = self._shared_commands(own)
        if self.shows_desk:
            self._console.draw(ui, self._file_command)
            self._draw_bar(ui, own, [*shared, more])
        elif self.shell.is_presenting:
            page = PAGE.cut_bottom(BAR.h * 0.55)[1]
            self.draw_controls(ui, draw_room(ui, page, self.board, self.game.public()))
            lit = [
                replace(each, on_bar=each.look in ("main", "on") and each.on_bar)
                for each in (*own, *shared)
            ]
            self._keys_on_bar = {each.key for each in lit if each.on_bar}
            ui.buttons(PAGE.cut_bottom(88)[0], [*lit, more], align=0.5)
        else:
            self.draw_controls(ui, draw_room(ui, ABOVE_BAR, self.board, self.game.public()))
            self._draw_bar(ui, own, [*shared, more])
