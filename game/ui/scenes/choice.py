"""A dialog that offers a list of things to do, and closes when one is picked."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from game.rules.vocabulary import CharacterView, View
from game.ui.scenes.scene import Scene, Shell
from game.ui.toolkit import BUTTON_HEIGHT, Command, Screen, Scroll, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.widgets.headings import dialog

_GAP = 12
_COLUMN_WIDTH = 540


class Choice(Scene):
    """Commands without a key get a number, while numbers last."""

    is_overlay = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        commands: Sequence[Command],
        people: Sequence[CharacterView] = (),
        *,
        note: str = "",
    ) -> None:
        super().__init__(shell)
        self._title, self._people, self._note = title, people, note
        self._scroll = Scroll()
        spare = (key for key in PICK_KEYS if all(key != each.key for each in commands))
        self._commands = [
            replace(each, run=partial(self._pick, each), key=each.key or next(spare, None))
            for each in commands
        ]

    def _pick(self, command: Command) -> None:
        self.close()
        command.run()

    def draw(self, ui: Screen) -> None:
        count = len(self._commands)
        across = 1 if count <= 6 else 2 if count <= 16 else 3
        down = ceil(count / across)
        width = max(760, across * _COLUMN_WIDTH + 88)
        style = theme.BODY.sized(28).tinted(ui.mood.muted)
        said = ui.height_of(self._note, style, width - 88) + 20 if self._note else 0
        room = dialog(ui, width, (down + 1) * (BUTTON_HEIGHT + _GAP) + 8 + said, self._title)
        note, room = room.cut_top(said)
        ui.text(self._note, note, style, level="top")
        back, room = room.cut_bottom(BUTTON_HEIGHT, gap=_GAP)
        rows = ui.scrolled(room, self._scroll, down, BUTTON_HEIGHT, _GAP)
        for column in range(across):
            for row, box in rows:
                number, place = column * down + row, box.columns(across, _GAP)[column]
                if number < len(self._people):
                    mark, place = place.cut_left(44, gap=_GAP)
                    ui.portrait(self._people[number], mark)
                if number < count:
                    ui.button(place, self._commands[number])
        for lit in (each for each in self._commands if each.look == "main"):
            ui.shortcut(replace(lit, key="Enter"))
        ui.buttons(back, [Command("Back", self.close, "Esc")], align=1)


def pick_character(
    shell: Shell,
    title: str,
    view: View,
    on_pick: Callable[[str], object],
    among: Sequence[str] | None = None,
    *,
    faces_room: bool = False,
) -> None:
    ids = list(view.cast if among is None else among)
    commands = [Command(view.cast[who].label, partial(on_pick, who)) for who in ids]
    choice = Choice(shell, title, commands, [view.cast[who] for who in ids])
    choice.faces_room = faces_room
    shell.push(choice)
