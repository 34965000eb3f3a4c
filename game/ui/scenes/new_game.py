"""House rules, dice, and where the characters come from."""

from pathlib import Path
from typing import TYPE_CHECKING

from game.rules.registry import system_named
from game.table.live import LiveTable
from game.table.records import DiceMode
from game.ui import theme
from game.ui.controls import Command
from game.ui.geometry import CONTENT, GAP
from game.ui.plug import plug_for
from game.ui.scene import Scene
from game.ui.scenes import navigation
from game.ui.scenes.covers import COVERS
from game.ui.scenes.reference import Reference
from game.ui.screen import Screen
from game.ui.widgets.headings import heading, section
from game.ui.widgets.rows import SwitchRow, house_rule_rows

if TYPE_CHECKING:
    from game.ui.app import App


def real_dice_row(is_on: bool) -> SwitchRow:
    return SwitchRow("Real dice", is_on, help="Throw your own, and type in what they show.")


class NewGame(Scene):
    def __init__(self, app: "App", system: str) -> None:
        super().__init__(app)
        self.system = system_named(system)
        self._rules = house_rule_rows(self.system.house_rules, {})
        self._real_dice = real_dice_row(is_on=False)

    @property
    def house_rules(self) -> dict[str, bool | int]:
        return {key: row.value for key, row in self._rules.items()}

    def use_house_rules(self, values: dict[str, bool | int]) -> None:
        self._rules = house_rule_rows(self.system.house_rules, values)

    def new_table(self) -> LiveTable:
        dice: DiceMode = "typed" if self._real_dice.value else "auto"
        return navigation.new_table(self.system.key, None, dice, self.house_rules)

    def _ready_made(self) -> None:
        table = self.new_table()
        plug_for(self.system.key).seat_ready_made(table)
        navigation.sit_down(self.app, table)

    def _make_our_own(self) -> None:
        sitting = navigation.sit_down(self.app, self.new_table())
        sitting.plug.make_characters(sitting)

    def _reuse(self) -> None:
        from game.ui.scenes.keeping.entry import reuse_for

        reuse_for(self)

    def take_file(self, path: Path) -> bool:
        from game.ui.scenes.keeping.entry import reuse_from

        reuse_from(self, path)
        return True

    def _show_rules(self) -> None:
        self.app.push(Reference(self.app, self.system, self.house_rules))

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.FELT)
        cover, rules = heading(ui, CONTENT, "New game", self.system.title).cut_left(600, GAP)
        ui.card(cover)
        emblem, words = cover.inset(48, 44).cut_top(340, gap=24)
        credit, blurb = words.cut_bottom(120, gap=12)
        ui.art(self.system.key, emblem)
        ui.text(
            COVERS[self.system.key].blurb, blurb, theme.LEAD.sized(34).tinted(theme.INK), "centre"
        )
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
