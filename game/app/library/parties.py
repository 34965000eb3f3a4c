"""Brings characters or house rules from a roster or an earlier game."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from game.app.library.browser import Browser
from game.app.shell import AppShell
from game.binder.preparation import began_as_preparation
from game.files.folders import ROSTERS, SAVES
from game.files.places import ROSTER_SUFFIX, newest_first, rosters_folder
from game.files.recent import saves_newest_first
from game.rules.errors import require
from game.rules.system import System
from game.story.adventures.people import Person
from game.systems.registry import manifest_for
from game.systems.solo import heroes_at, hosting_for
from game.table.journal import system_of
from game.table.live import LiveTable
from game.table.roster import roster_for, system_of_roster
from game.ui.scenes.file_dialog import FileDialog
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.table_menu import import_roster
from game.ui.toolkit import Command


class GameToStart(Protocol):
    system: System[Any]

    @property
    def house_rules(self) -> dict[str, bool | int]: ...

    def use_house_rules(self, values: dict[str, bool | int]) -> None: ...

    def new_table(self) -> LiveTable: ...

    def host_for(self, heroes: Sequence[Person]) -> None: ...


class Parties(Browser):
    hint = "You can also drop a roster on this window."
    when_empty = (
        "No rosters or other games of this kind yet",
        "Drop a roster on this window, or export one from a game's menu.",
    )
    shows_party = True

    def __init__(self, shell: AppShell, system: System[Any], offered: Path | None = None) -> None:
        self.system = system
        self._offered = [offered] if offered else []
        super().__init__(shell)

    def find(self) -> list[Path]:
        # One that is misnamed or has a mistake is listed, so that its card can say what is wrong.
        rosters = (
            path
            for ending in (ROSTER_SUFFIX, f"{ROSTER_SUFFIX}.txt")
            for path in newest_first(rosters_folder(), ending)
            if system_of_roster(path) in (self.system.key, None)
        )
        playing = self.shell.game.table.path if self.shell.game else None
        saves = (
            path
            for path in saves_newest_first()
            if system_of(path) == self.system.key
            and path.resolve() != playing
            and not began_as_preparation(path)
        )
        return list(dict.fromkeys([*self._offered, *rosters, *saves]))

    def other_commands(self) -> list[Command]:
        def browse() -> None:
            """Not as a drop, which would open a save instead of taking its party."""
            kinds, shell = ROSTERS + SAVES, self.shell
            shell.push(
                FileDialog(shell, "A roster or a save", kinds, self._offer, rosters_folder())
            )

        return [Command("Another file", browse, "F")]

    def take_file(self, path: Path) -> bool:
        if path.suffix.lower() != ROSTER_SUFFIX:
            return False
        self._offer(path)
        return True

    def _offer(self, path: Path) -> None:
        roster_for(self.system, path)
        self._offered.insert(0, path)
        self._previews.keep_only([other for other in self.paths if other != path])
        self.refresh(path)


class Reuse(Parties):
    title = "Reuse a party or house rules"

    def __init__(self, shell: AppShell, new_game: GameToStart, offered: Path | None = None) -> None:
        if offered:
            roster_for(new_game.system, offered)
        super().__init__(shell, new_game.system, offered)
        self._new_game = new_game

    def commands_for(self, path: Path) -> list[Command]:
        return [
            Command("Start with both", partial(self._start, path, True), "Enter", "main"),
            Command("Only the party", partial(self._start, path, False), "P"),
            Command("Only the house rules", partial(self._take_rules, path), "H"),
            *[Command("The game is the GM", partial(self._host, path), "A")] * self._can_bring,
        ]

    @property
    def _can_bring(self) -> bool:
        key = self.system.key
        return manifest_for(key).can_host and hosting_for(key).as_hero is not None

    def _host(self, path: Path) -> None:
        roster = roster_for(self.system, path)
        heroes = heroes_at(roster.rehearsed(roster.house_rules))
        require(heroes, f"There is no party in “{path.stem}”.")
        self._new_game.host_for(heroes)

    def _start(self, path: Path, with_rules: bool) -> None:
        roster, new_game = roster_for(self.system, path), self._new_game
        require(roster.characters, f"There is no party in “{path.stem}”. H takes its house rules.")
        rules = roster.house_rules if with_rules else new_game.house_rules
        roster.rehearsed(rules)  # so that a refusal leaves no empty save behind
        new_game.use_house_rules(rules)
        table = new_game.new_table()
        roster.seat_at(table)
        self.shell.open_game(table)

    def _take_rules(self, path: Path) -> None:
        self._new_game.use_house_rules(roster_for(self.system, path).house_rules)
        self.close()
        self.shell.say(f"These are now the house rules of “{path.stem}”.")


class Import(Parties):
    title = "Add characters from a roster or another game"

    def __init__(self, shell: AppShell, game: OpenGame) -> None:
        super().__init__(shell, game.table.system)
        self._game = game

    def commands_for(self, path: Path) -> list[Command]:
        return [Command("Add them to this game", partial(self._add, path), "Enter", "main")]

    def _add(self, path: Path) -> None:
        import_roster(self._game, path)
        self.close()
