"""Somebody at the keyboard brings a character to a party's adventure."""

from functools import partial
from pathlib import Path

from game.app.library.parties import Parties
from game.app.shell import AppShell
from game.rules.errors import require
from game.story.adventures.people import Person
from game.story.casting import bring
from game.systems.registry import manifest_for
from game.systems.solo import heroes_at, resume
from game.table.live import LiveTable
from game.table.roster import roster_for
from game.ui.scenes.choice import Choice
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Command


def _bring(game: OpenGame, hero: Person) -> None:
    referee = resume(game.table)
    here = (who for who in referee.asked if not game.answers_elsewhere(who))
    game.shell.back_to_table()
    bring(referee, next(here, ""), hero)


def _commands(game: OpenGame, table: LiveTable) -> list[Command]:
    return [Command(hero.name, partial(_bring, game, hero)) for hero in heroes_at(table)]


class _Rosters(Parties):
    title = "Bring a character from a roster or another game"

    def __init__(self, shell: AppShell, game: OpenGame) -> None:
        super().__init__(shell, game.table.system)
        self._game = game

    def commands_for(self, path: Path) -> list[Command]:
        return [Command("Pick one of them", partial(self._pick, path), "Enter", "main")]

    def _pick(self, path: Path) -> None:
        roster = roster_for(self.system, path)
        commands = _commands(self._game, roster.rehearsed(roster.house_rules))
        require(commands, f"There is no player's character in “{path.stem}”.")
        self.shell.push(Choice(self.shell, "Who is coming?", commands))


def offer_characters(shell: AppShell, game: OpenGame) -> None:
    samples = LiveTable.new(game.table.system.key, seed=1)
    manifest_for(samples.system.key).seat_ready_made(samples)
    rosters = Command("A roster or a save", lambda: shell.push(_Rosters(shell, game)), "R", "main")
    commands, note = [rosters, *_commands(game, samples)], "Or one of the game's own characters."
    shell.push(Choice(shell, "Who is coming?", commands, note=note))
