"""Asks what matters before a game, remembers it, and starts the game."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.app.covers import draw_cover
from game.app.lobby.players import Players
from game.app.lobby.questions import ask_custom, ask_seating
from game.app.reference import Reference
from game.app.shell import AppScene, AppShell
from game.binder.archive import Opened, unpacked
from game.binder.preparation import file_name
from game.binder.store import Binder
from game.files.errors import BadFile
from game.files.folders import BINDERS, ROSTERS, SAVES
from game.files.settings import save_settings
from game.presentation.places import backdrop_at
from game.presentation.seating import SEATINGS, Seating
from game.rules.errors import require
from game.rules.house_rules import catalogue
from game.rules.registry import system_named
from game.rules.wording import counted
from game.systems.registry import manifest_for
from game.table import save_files
from game.table.live import LiveTable
from game.table.records import DiceMode
from game.ui.scenes.file_dialog import file_command
from game.ui.scenes.form import Form
from game.ui.scenes.lobby_part import Start
from game.ui.toolkit import BUTTON_HEIGHT, CONTENT, GAP, Box, Command, Screen, theme
from game.ui.toolkit.keys import PHONES_KEY, RULES
from game.ui.toolkit.widgets.rows import house_rule_rows, real_dice_row

if TYPE_CHECKING:
    from game.story.adventures.people import Person

_COVER_WIDTH, _COVER_WORDS = 600, 258
_PLAYERS_HEIGHT = 258


class Lobby(AppScene):
    def __init__(self, shell: AppShell, system: str) -> None:
        super().__init__(shell)
        self.system, self._manifest = system_named(system), manifest_for(system)
        self._part = part = self._manifest.lobby()
        self.house_rules: dict[str, bool | int] = {}
        self._dice: DiceMode = "auto"
        self._binder: Opened | None = None
        settings = shell.settings
        self._players = part and Players(part, settings.players, self.attention)
        remembered = (each for each in SEATINGS if each == settings.seating)
        self._seen_seating = shell.seating
        self._seating: Seating = next(remembered, "room")
        if shell.seating != "room":
            self._seating = shell.seating
        self._custom, self._answer = part and part.custom, settings.customs.get(system, "")
        if self._custom and self._answer not in self._custom.answers:
            self._answer = self._custom.usual

    @property
    def _names(self) -> list[str]:
        return self._players.names if self._players else []

    def update(self) -> None:
        """Opening or closing the TV answers the question too."""
        if self._seen_seating != self.shell.seating:
            self._seen_seating = self._seating = self.shell.seating

    def leave(self) -> None:
        settings = self.shell.settings
        before = replace(settings)
        settings.seating = self._seating
        if self._players:
            settings.players = tuple(self._names)
        if self._custom:
            settings.customs = {**settings.customs, self.system.key: self._answer}
        try:
            if settings != before:
                save_settings(settings)
        except BadFile as trouble:
            self.shell.say(str(trouble))

    # Starting

    def use_house_rules(self, values: dict[str, bool | int]) -> None:
        self.house_rules = values

    def use_binder(self, opened: Opened | None) -> None:
        theirs = system_named(opened.contents.system) if opened else self.system
        require(theirs is self.system, f"That binder is for {theirs.title}.")
        self._binder = opened

    def table_with_binder(self) -> LiveTable:
        opened, key = self._binder, self.system.key
        if opened is None:
            return save_files.new_table(key, None, self._dice, self.house_rules)
        part, contents = self._manifest.binder(), opened.contents
        rules = self.house_rules | part.needed_rules(contents)
        table = save_files.new_table(key, None, self._dice, rules, file_name(contents.title))
        try:
            Binder(table, part).take_in(unpacked(opened, part, table.path))
        except BadFile:
            table.close()
            raise
        return table

    def new_table(self) -> LiveTable:
        table = self.table_with_binder()
        if self._custom:
            self._custom.keep(table, self._answer)
        self.shell.displays.seat(self._seating)
        return table

    def _start_with_names(self, start: Start) -> None:
        self.shell.open_game(self.new_table())
        assert self.shell.game
        start(self.shell.game, self._names)

    def _sample_party(self) -> None:
        table = self.new_table()
        self._manifest.seat_ready_made(table)
        self.shell.open_game(table)

    def _make_our_own(self) -> None:
        if self._part and self._names:
            self._start_with_names(self._part.start_own)
        else:
            self.shell.open_game(self.new_table(), make_characters=True)

    def _start_on_phones(self) -> None:
        if self._part and self._names:
            self._start_with_names(self._part.start_on_phones or self._part.start)
        else:
            self._make_our_own()
        self.shell.go("phones")

    def host_for(self, heroes: Sequence["Person"] = ()) -> None:
        from game.app.adventure_picker import AdventurePicker, Gathered
        from game.story.party import USUAL_NAMES, Party
        from game.systems.solo import hosting_for

        key = self.system.key
        names = (
            [hero.name for hero in heroes]
            or self._names
            or USUAL_NAMES[: hosting_for(key).usual_people]
        )
        hosting_for(key, len(names))
        gathered = Gathered(
            key,
            Party(tuple(names), brought=tuple(heroes)),
            self.house_rules,
            self._dice,
            self._seating == "tv",
            None if heroes else self._host_for_names,
        )
        self.shell.push(AdventurePicker(self.shell, gathered))

    def _host_for_names(self, names: Sequence[str]) -> None:
        self._players = self._part and Players(self._part, names, self.attention)
        self.host_for()

    def _reuse(self, offered: Path | None = None) -> None:
        from game.app.library.parties import Reuse

        self.shell.push(Reuse(self.shell, self, offered))

    def take_file(self, path: Path) -> bool:
        self._reuse(path)
        return True

    # Asking

    def _seat(self, seating: Seating) -> None:
        self._seating = seating

    def _choose(self, answer: str) -> None:
        self._answer = answer

    def _edit_house_rules(self) -> None:
        rows = house_rule_rows(self.system.house_rules, self.house_rules)
        real_dice = real_dice_row(self._dice == "typed")

        def keep() -> None:
            self.house_rules = {key: row.value for key, row in rows.items()}
            self._dice = "typed" if real_dice.value else "auto"

        title = "House rules, which you can change during play"
        self.shell.push(Form(self.shell, title, [real_dice, *rows.values()], keep))

    @property
    def _rule_values(self) -> dict[str, bool | int]:
        kind: type = self.system.house_rules
        return {
            key: self.house_rules.get(key, each.default) for key, each in catalogue(kind).items()
        }

    def _show_rules(self) -> None:
        self.shell.push(Reference(self.shell, self.system, self._rule_values))

    def _commands(self) -> list[Command]:
        part, players = self._part, self._players
        label, start, own = "Start, ready-made", self._sample_party, "Make our own"
        sample = []
        if part and self._names:
            label, own = part.start_label, part.own_label
            start = partial(self._start_with_names, part.start)
            sample = [Command("Sample party", self._sample_party, "S")]
        back = Command("Back", self.close, "Esc")
        if players and players.is_typing:
            back = Command("Done", players.stop_typing, "Esc")
        kind: type = self.system.house_rules
        usual = {key: each.default for key, each in catalogue(kind).items()}
        is_changed = self._dice == "typed" or self._rule_values != usual
        return [
            Command(label, start, "Enter", "main"),
            Command(label, start, "Space", on_bar=False),
            Command(own, self._make_our_own, "M"),
            Command("Phones", self._start_on_phones, PHONES_KEY),
            Command("House rules", self._edit_house_rules, "H", "on" if is_changed else "plain"),
            Command("Reuse a party", self._reuse, "R"),
            *sample,
            Command("Rules", self._show_rules, "?", on_bar=not sample),
            Command("Rules", self._show_rules, RULES, on_bar=False, f_key="F1"),
            back,
        ]

    def _draw_cover(self, ui: Screen, box: Box) -> None:
        cover = self._manifest.cover
        title, words = draw_cover(ui, box, cover, _COVER_WORDS).cut_top(76)
        credit, blurb = words.cut_bottom(62)
        ui.text(cover.title, title, theme.TITLE.sized(62).tinted(theme.INK), "centre")
        ui.text(cover.blurb, blurb, theme.BODY.sized(28).tinted(theme.INK), "centre")
        byline = cover.byline or self.system.credit
        ui.text(byline, credit, theme.SMALL.tinted(theme.INK_SOFT), "centre")

    def _draw_ways(self, ui: Screen, row: Box) -> None:
        """Who gives the story: the game, a binder, or neither."""
        ui.panel(row, ui.mood.bar, radius=14)
        button, rest = row.cut_right(184, gap=8)
        if self._binder is None:
            binder = Command("Binder", partial(self.shell.go, "binders"), "U")
            ui.button(button if self._manifest.can_host else row, binder)
            if self._manifest.can_host:
                ui.button(rest, Command("The game is the GM", self.host_for, "A", "on"))
            return
        contents = self._binder.contents
        ui.button(button, Command("Drop it", partial(self.use_binder, None), "U"))
        words = f"{contents.title or 'Your binder'} · {counted(len(contents.scenes), 'scene')}"
        ui.text(words, rest.inset(14, 0), theme.STRONG.sized(28).tinted(theme.GOLD), "centre")

    def draw(self, ui: Screen) -> None:
        ui.dress(self._manifest.cover.identity)
        ui.backdrop(theme.FELT)
        if self._part:
            place = backdrop_at(self._part.place, "dusk")
            ui.place(*place, ui.whole)
            ui.weather(place.weather, ui.whole)
        players, above = CONTENT._replace(h=CONTENT.h + 16).cut_bottom(_PLAYERS_HEIGHT, gap=14)
        cover, questions = above.cut_left(_COVER_WIDTH, GAP)
        ways, cover = cover.cut_bottom(BUTTON_HEIGHT, gap=14)
        self._draw_cover(ui, cover)
        self._draw_ways(ui, ways)
        if self._players:
            self._players.draw(ui, players)
        if self._custom:
            custom, questions = questions.cut_bottom(324, gap=14)
        ask_seating(ui, questions, self._seating, self._seat)
        if self._custom:
            ask_custom(ui, custom, self._custom, self._answer, self._choose)
        ui.bar(self._commands())
        ui.shortcut(file_command(self, "Open a file", ROSTERS + BINDERS + SAVES))
