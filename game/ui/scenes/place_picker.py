"""The GM's dialog of places and hours."""

from functools import partial
from math import ceil
from pathlib import Path

from game.files.folders import PICTURES
from game.presentation.places import HOURS, backdrop_at, places
from game.table.live import HOUR, PLACE_PICTURE
from game.ui.scenes.file_dialog import file_command
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, CONTENT, GAP, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.widgets.headings import dialog

_ACROSS = 9
_ROW_HEIGHT = 142
_NAME_HEIGHT = 32
_GAP = 12


class PlacePicker(Scene):
    is_overlay = True

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game.shell)
        self._game = game
        self._scroll = Scroll()

    def take_file(self, path: Path) -> bool:
        if is_picture := path.suffix.lower() != ".toml":
            self._game.show_picture(PLACE_PICTURE, path)
            self.close()
        return is_picture

    def _pick(self, key: str) -> None:
        self._game.move_to(key)
        self.close()

    def draw(self, ui: Screen) -> None:
        keys, table = list(places()), self._game.table
        rows, hour = ceil(len(keys) / _ACROSS), table.latest_note(HOUR)
        height = rows * (_ROW_HEIGHT + _GAP) + GAP + BUTTON_HEIGHT
        room = dialog(ui, CONTENT.w, height, "Where are we?")
        bottom, room = room.cut_bottom(BUTTON_HEIGHT, GAP)
        current = self._game.public().place.name
        for row, box in ui.scrolled(room, self._scroll, rows, _ROW_HEIGHT, _GAP):
            for key, cell in zip(keys[row * _ACROSS :], box.columns(_ACROSS, _GAP), strict=False):
                self._draw_place(ui, cell, key, hour, is_current=key == current)
        hours = [
            Command(
                each.capitalize() or "Its own hour",
                partial(table.write_note, HOUR, each),
                key,
                "on" if each == hour else "plain",
            )
            for each, key in zip((*HOURS, ""), PICK_KEYS, strict=False)
        ]
        ui.buttons(bottom, hours)
        own = file_command(self, "My own picture", PICTURES, "P")
        ui.buttons(bottom, [own, Command("Back", self.close, "Esc")], align=1)

    def _draw_place(self, ui: Screen, box: Box, key: str, hour: str, *, is_current: bool) -> None:
        name, (below, picture) = places()[key].name, box.cut_bottom(_NAME_HEIGHT)
        ui.place(*backdrop_at(key, hour), picture, radius=10)
        if is_current:
            ui.frame(picture, theme.GOLD, weight=5, radius=10)
        style = theme.SMALL.sized(22).tinted(theme.GOLD if is_current else theme.CREAM)
        ui.text(name, below, style, "centre")
        ui.hotspot(box, Command(name, partial(self._pick, key)))
