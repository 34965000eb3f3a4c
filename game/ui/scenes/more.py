"""Whatever a table offers beyond its bar, in columns. A key here never changes its meaning."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from game.ui.scenes.scene import Scene, Shell
from game.ui.toolkit import BUTTON_HEIGHT, Command, Screen, theme
from game.ui.toolkit.controls import Group
from game.ui.toolkit.widgets.headings import dialog

_WIDTH = 1872
_GAP = 8
_TITLE_HEIGHT = 46
_FEWEST_ROWS = 9  # so that the dialog keeps its size, and each button its place, as play goes on
_MOST_HEIGHT = 690


class More(Scene):
    is_overlay = True

    def __init__(self, shell: Shell, commands: Sequence[Command]) -> None:
        super().__init__(shell)
        self._columns: dict[Group, list[Command]] = {group: [] for group in get_args(Group)}
        for each in commands:
            run, key = partial(self._pick, each), each.menu_key or each.key
            self._columns[each.group].append(replace(each, run=run, key=key))

    def _pick(self, command: Command) -> None:
        self.close()
        command.run()

    def draw(self, ui: Screen) -> None:
        down = max(_FEWEST_ROWS, *map(len, self._columns.values()))
        room = dialog(ui, _WIDTH, _TITLE_HEIGHT + _MOST_HEIGHT + BUTTON_HEIGHT + _GAP, "More")
        back, room = room.cut_bottom(BUTTON_HEIGHT, gap=_GAP)
        columns = room.columns(len(self._columns), 24)
        for column, (group, commands) in zip(columns, self._columns.items(), strict=True):
            title, rest = column.cut_top(_TITLE_HEIGHT)
            ui.text(group, title, theme.EYEBROW, level="top")
            for box, command in zip(rest.rows(down, _GAP), commands, strict=False):
                ui.button(box, command)
        ui.buttons(back, [Command("Back", self.close, "Esc")], align=1)
