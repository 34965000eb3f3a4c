"""House rules, dice, and where the characters come from."""

from pathlib import Path

from game.app.covers import draw_cover
from game.app.reference import Reference
from game.app.shell import AppScene, AppShell
from game.rules.registry import system_named
from game.systems.registry import manifest_for
from game.table import save_files
from game.table.live import LiveTable
from game.table.records import DiceMode
from game.ui.toolkit import CONTENT, GAP, Command, Screen, theme
from game.ui.toolkit.widgets.headings import heading, section
from game.ui.toolkit.widgets.rows import house_rule_rows, real_dice_row


class NewGame(AppScene):
    def __init__(self, shell: AppShell, system: str) -> None:
        super().__init__(shell)
        self.system, self._manifest = system_named(system), manifest_for(system)
        self._rules = house_rule_rows(self.system.house_rules, {})
        self._real_dice = real_dice_row(is_on=False)

    @property
    def house_rules(self) -> dict[str, bool | int]:
        return {key: row.value for key, row in self._rules.items()}

    def use_house_rules(self, values: dict[str, bool | int]) -> None:
        self._rules = house_rule_rows(self.system.house_rules, values)

    def new_table(self) -> LiveTable:
        dice: DiceMode = "typed" if self._real_dice.value else "auto"
        return save_files.new_table(self.system.key, None, dice, self.house_rules)

    def _ready_made(self) -> None:
        table = self.new_table()
        self._manifest.seat_ready_made(table)
        self.shell.open_game(table)

    def _make_our_own(self) -> None:
        self.shell.open_game(self.new_table(), make_characters=True)

    def _reuse(self, offered: Path | None = None) -> None:
        from game.app.library.parties import Reuse

        self.shell.push(Reuse(self.shell, self, offered))

    def take_file(self, path: Path) -> bool:
        self._reuse(path)
        return True

    def _show_rules(self) -> None:
        self.shell.push(Reference(self.shell, self.system, self.house_rules))

    def draw(self, ui: Screen) -> None:
        ui.dress(self._manifest.cover.identity)
        ui.backdrop(theme.FELT)
        cover, rules = heading(ui, CONTENT, "New game", self.system.title).cut_left(600, GAP)
        words = draw_cover(ui, cover, self._manifest.cover).inset(16, 20)
        credit, blurb = words.cut_bottom(120, gap=12)
        ui.text(self._manifest.cover.blurb, blurb, theme.LEAD.sized(34).tinted(theme.INK), "centre")
        ui.text(self.system.credit, credit, theme.SMALL.tinted(theme.INK_SOFT), "centre", "bottom")
        rows = [*self._rules.values(), self._real_dice]
        room = section(ui, rules, "House rules, which you can change during play").inset(14, 6)
        for row, box in zip(rows, room.rows(len(rows), 6, 110), strict=True):
            row.draw(ui, box)
        ui.bar(
            [
                Command("Start, ready-made", self._ready_made, "Enter", "main"),
                Command("Start, ready-made", self._ready_made, "Space", on_bar=False),
                Command("Make our own characters", self._make_our_own, "M"),
                Command("Reuse a party or rules", self._reuse, "R"),
                Command("Rules", self._show_rules, "?"),
                Command("Rules", self._show_rules, "F1", on_bar=False),
                Command("Back", self.close, "Esc"),
            ]
        )
