"""The ways in, from the menu, a new game and a table."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.controls import Command
from game.ui.scenes.keeping.exports import ask_recap, ask_roster
from game.ui.scenes.keeping.parties import Import, Reuse
from game.ui.scenes.keeping.parties import import_roster as import_roster
from game.ui.scenes.keeping.samples import Samples
from game.ui.scenes.keeping.saves import SavedGames
from game.ui.scenes.new_game import NewGame
from game.ui.sitting import Sitting

if TYPE_CHECKING:
    from game.ui.app import App


def open_saves(app: "App") -> None:
    app.push(SavedGames(app))


def open_samples(app: "App") -> None:
    app.push(Samples(app))


def reuse_for(new_game: NewGame) -> None:
    new_game.app.push(Reuse(new_game))


def reuse_from(new_game: NewGame, roster: Path) -> None:
    new_game.app.push(Reuse(new_game, roster))


def game_commands(sitting: Sitting) -> list[Command]:
    app, table = sitting.app, sitting.table
    commands = [
        Command("Write a recap", lambda: ask_recap(app, table, table.path)),
        Command("Export a roster", lambda: ask_roster(app, table)),
    ]
    if not table.kept("adventure"):
        commands.append(Command("Import a roster", lambda: app.push(Import(sitting))))
    return commands
