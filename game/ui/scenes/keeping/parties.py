"""Brings characters or house rules from a roster or an earlier game."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.files.errors import BadFile
from game.files.places import (
    ROSTER_SUFFIX,
    SAVE_SUFFIX,
    newest_first,
    rosters_folder,
    saves_newest_first,
    typed_path,
)
from game.files.reading import read_toml
from game.rules.errors import require
from game.rules.system import System
from game.table.journal import system_of
from game.table.roster import Roster, party_in, read_roster
from game.ui.controls import Command
from game.ui.scenes import navigation
from game.ui.scenes.form import ask_text
from game.ui.scenes.keeping.browser import Browser
from game.ui.scenes.new_game import NewGame
from game.ui.sitting import Sitting

if TYPE_CHECKING:
    from game.ui.app import App


def _roster_in(path: Path, system: System[Any]) -> Roster:
    roster = party_in(path) if path.suffix.lower() == SAVE_SUFFIX else read_roster(path)
    roster.require_for(system)
    return roster


def import_roster(sitting: Sitting, path: Path) -> None:
    table = sitting.table
    require(not table.kept("adventure"), "An adventure brings its own characters.")
    _roster_in(path, table.system).seat_at(table)
    sitting.app.say(f"The characters of “{path.stem}” have joined. Z takes them back.")


class _Parties(Browser):
    hint = "You can also drop a roster on this window."
    when_empty = (
        "No rosters or other games of this kind yet",
        "Drop a roster on this window, or export one from a game's menu.",
    )
    shows_rules = True

    def __init__(self, app: "App", system: System[Any], offered: Path | None = None) -> None:
        self.system = system
        self._offered = [offered] if offered else []
        super().__init__(app)

    def find(self) -> list[Path]:
        rosters = filter(self._may_fit, newest_first(rosters_folder(), ROSTER_SUFFIX))
        playing = self.app.sitting.table.path if self.app.sitting else None
        saves = (
            path
            for path in saves_newest_first()
            if system_of(path) == self.system.key and path.resolve() != playing
        )
        return list(dict.fromkeys([*self._offered, *rosters, *saves]))

    def _may_fit(self, roster: Path) -> bool:
        try:
            return bool(read_toml(roster).get("system", self.system.key) == self.system.key)
        except BadFile:
            return True  # listed, so that its card can say what is wrong

    def other_commands(self) -> list[Command]:
        return [Command("Another file", self._ask_for_file, "F")]

    def _ask_for_file(self) -> None:
        def offer(typed: str) -> None:
            require(typed.strip(), "Type where the roster is.")
            self.take_file(typed_path(typed, rosters_folder(), ROSTER_SUFFIX))

        ask_text(self.app, "Where is the roster?", offer, hint="The path of a .toml file")

    def take_file(self, path: Path) -> bool:
        if path.suffix.lower() != ROSTER_SUFFIX:
            return False
        _roster_in(path, self.system)
        self._offered.insert(0, path)
        self._previews.keep_only([other for other in self.paths if other != path])
        self.refresh(path)
        return True


class Reuse(_Parties):
    title = "Reuse a party or house rules"

    def __init__(self, new_game: NewGame, offered: Path | None = None) -> None:
        if offered:
            _roster_in(offered, new_game.system)
        super().__init__(new_game.app, new_game.system, offered)
        self._new_game = new_game

    def commands_for(self, path: Path) -> list[Command]:
        return [
            Command("Start with both", partial(self._start, path, True), "Enter", "main"),
            Command("Only the party", partial(self._start, path, False), "P"),
            Command("Only the house rules", partial(self._take_rules, path), "H"),
        ]

    def _start(self, path: Path, with_rules: bool) -> None:
        roster, new_game = _roster_in(path, self.system), self._new_game
        require(roster.characters, f"There is no party in “{path.stem}”. H takes its house rules.")
        rules = roster.house_rules if with_rules else new_game.house_rules
        roster.rehearsed(rules)  # so that a refusal leaves no empty save behind
        new_game.use_house_rules(rules)
        table = new_game.new_table()
        roster.seat_at(table)
        navigation.sit_down(self.app, table)

    def _take_rules(self, path: Path) -> None:
        self._new_game.use_house_rules(_roster_in(path, self.system).house_rules)
        self.close()
        self.app.say(f"These are now the house rules of “{path.stem}”.")


class Import(_Parties):
    title = "Add characters from a roster or another game"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting.app, sitting.table.system)
        self._sitting = sitting

    def commands_for(self, path: Path) -> list[Command]:
        return [Command("Add them to this game", partial(self._add, path), "Enter", "main")]

    def _add(self, path: Path) -> None:
        import_roster(self._sitting, path)
        self.close()
