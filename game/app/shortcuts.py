"""Every key that works on the scene below, read from what that scene really declared."""

from collections.abc import Sequence
from math import ceil

from game.app.shell import AppShell
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, Command, Screen, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.keys import ALL_KEYS
from game.ui.toolkit.widgets.headings import dialog


class Shortcuts(Scene):
    is_overlay = True

    def __init__(self, shell: AppShell, commands: Sequence[Command]) -> None:
        super().__init__(shell)
        self._labels: dict[str, str] = {}
        for command in commands:
            if command.key:
                self._labels.setdefault(command.key, command.label)
        picks = [key for key in PICK_KEYS if key in self._labels]
        if len(picks) > 6:
            self._labels = {k: label for k, label in self._labels.items() if k not in picks}
            self._labels["1 2 3"] = "Pick by number"
        self._labels["Tab"] = "Move between controls"

    def draw(self, ui: Screen) -> None:
        down = ceil(len(self._labels) / 3)
        room = dialog(ui, 1760, down * 54 + BUTTON_HEIGHT + 20, "Keys")
        close, room = room.cut_bottom(BUTTON_HEIGHT, gap=20)
        cells = [cell for column in room.columns(3, 30) for cell in column.rows(down)]
        for cell, (key, label) in zip(cells, self._labels.items(), strict=False):
            cap, words = cell.cut_left(136)
            ui.key_cap(key, cap, theme.GOLD)
            ui.text(label, words.middle(h=40), theme.BODY.sized(28))
        ui.buttons(close, [Command("Close", self.close, "Esc")], align=1)
        ui.shortcut(Command("Close", self.close, ALL_KEYS, f_key="F3"))
