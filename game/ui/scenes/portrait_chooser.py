"""Choosing a portrait: by shuffling, a part at a time, or by dropping a picture."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.files.folders import PICTURES
from game.files.portrait_parts import is_picture
from game.presentation.portrait_art import Expression
from game.presentation.portrait_dials import Dial, dials, with_next_colour, with_next_part
from game.presentation.portraits import (
    PICTURE_SIDE,
    portrait_of,
    portrait_unlike,
    shuffled,
    usual_portrait,
)
from game.rules.vocabulary import PUBLIC, Action, CharacterView, SetPortrait, View
from game.ui.scenes.file_dialog import file_command
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.controls import Draft
from game.ui.toolkit.keys import EDIT
from game.ui.toolkit.portraits import ground
from game.ui.toolkit.widgets.headings import dialog

_MOODS: tuple[Expression, ...] = ("fierce", "pleased", "hurt", "out")
_ARROW = ((-0.5, -0.8), (0.9, 0), (-0.5, 0.8))
_ROW_HEIGHT = 58

Turn = Callable[[str, int, int], str]


def _as_seen(character: CharacterView) -> str:
    portrait = character.portrait or ""
    return portrait if is_picture(portrait) else portrait_of(character)


class PortraitChooser(Scene):
    is_overlay = True

    def __init__(
        self, game: OpenGame, character: CharacterView, on_keep: Callable[[str], object]
    ) -> None:
        super().__init__(game.shell)
        self._game, self._character, self._on_keep = game, character, on_keep
        self._earlier: list[CharacterView] = []
        self._row = 0
        self._scroll = Scroll()

    def _wear(self, portrait: str) -> None:
        self._earlier.append(self._character)
        self._character = replace(self._character, portrait=portrait)

    def _shuffle(self) -> None:
        self._wear(shuffled(self._game.table.fresh_chance()))

    def _go_back(self) -> None:
        self._character = self._earlier.pop()

    def _turn(self, turn: Turn, row: int, by: int) -> None:
        self._row = row
        self._wear(turn(portrait_of(self._character), row, by))

    def _move(self, by: int) -> None:
        self._row = (self._row + by) % len(dials(portrait_of(self._character)))

    def _keep(self) -> None:
        self._on_keep(_as_seen(self._character))
        self.close()

    def take_file(self, path: Path) -> bool:
        self._game.keep_picture(path, self._wear, PICTURE_SIDE)
        return True

    def draw(self, ui: Screen) -> None:
        name = self._character.label_within(40).strip()
        room = dialog(ui, 1560, 790, f"A portrait for {name}" if name else "A portrait")
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, gap=20)
        preview, rows = room.cut_left(560, gap=40)
        self._draw_preview(ui, preview)
        if is_picture(self._character.portrait or ""):
            words = "A picture of your own. Drop another, or shuffle for a drawn face."
            ui.text(words, rows.inset(60, 0), theme.LEAD.tinted(ui.mood.muted), "centre")
        else:
            self._draw_dials(ui, rows)
        ui.buttons(
            buttons,
            [
                Command("Keep it", self._keep, "Enter", "main"),
                Command("Shuffle", self._shuffle, "S", counts_clicks=True),
                Command("The one before", self._go_back, "Z", enabled=bool(self._earlier)),
                file_command(self, "My own picture", PICTURES, "P"),
                Command("Cancel", self.close, "Esc"),
            ],
        )

    def _draw_preview(self, ui: Screen, box: Box) -> None:
        hint, box = box.cut_bottom(40, gap=8)
        moods, stage = box.cut_bottom(120, gap=16)
        ui.panel(stage, ground(self._character.seat))
        ui.bust(self._character, stage.cut_top(20)[1])
        for mood, place in zip(_MOODS, moods.columns(len(_MOODS)), strict=True):
            ui.portrait(self._character, place, mood)
        words = "Or drop a picture on this window."
        ui.text(words, hint, theme.BODY.sized(28).tinted(ui.mood.muted), "centre")

    def _draw_dials(self, ui: Screen, box: Box) -> None:
        shown = dials(portrait_of(self._character))
        self._row = min(self._row, len(shown) - 1)
        hint, box = box.cut_bottom(40)
        words = "Arrow keys change the parts; + and − change the colour."
        ui.text(words, hint, theme.SMALL.tinted(ui.mood.muted), "centre")
        for row, place in ui.scrolled(box, self._scroll, len(shown), _ROW_HEIGHT, 2):
            self._draw_dial(ui, place, row, shown[row])
        part, colour = (
            partial(self._turn, turn, self._row) for turn in (with_next_part, with_next_colour)
        )
        for label, run, key in (
            ("Row above", partial(self._move, -1), "Up"),
            ("Row below", partial(self._move, 1), "Down"),
            ("Previous part", partial(part, -1), "Left"),
            ("Next part", partial(part, 1), "Right"),
            ("Previous colour", partial(colour, -1), "-"),
            ("Next colour", partial(colour, 1), "+"),
        ):
            ui.shortcut(Command(label, run, key, repeats=True))

    def _draw_dial(self, ui: Screen, box: Box, row: int, dial: Dial) -> None:
        if row == self._row:
            ui.panel(box, radius=box.h / 2, outline=theme.GOLD)
        label, rest = box.inset(8, 7).cut_left(190)
        colour, part = rest.cut_right(190, gap=40)
        ui.text(dial.label, label.inset(18, 0), theme.STRONG.tinted(ui.mood.muted))
        what = dial.label.lower()
        middle = self._draw_steps(ui, part, what, partial(self._turn, with_next_part, row))
        ui.text(dial.part, middle, theme.STRONG, "centre")
        if dial.paint:
            turn = partial(self._turn, with_next_colour, row)
            swatch = self._draw_steps(ui, colour, f"{what} colour", turn).inset(12, 4)
            red, green, blue = bytes.fromhex(dial.paint[1:])
            ui.panel(swatch, (red, green, blue), radius=10, outline=theme.CREAM, weight=2)

    @staticmethod
    def _draw_steps(ui: Screen, box: Box, what: str, turn: Callable[[int], None]) -> Box:
        """Returns the room between the two buttons."""
        before, rest = box.cut_left(box.h)
        after, middle = rest.cut_right(box.h)
        for place, word, by in ((before, "Previous", -1), (after, "Next", 1)):
            ui.disc(place.centre, place.h / 2, ui.mood.line)
            ui.icon([(by * x, y) for x, y in _ARROW], place.inset(10), theme.CREAM)
            ui.hotspot(place, Command(f"{word} {what}", partial(turn, by), repeats=True))
        return middle


class PortraitDraft:
    """The portrait on a sheet that is being written. Until one is chosen, it follows the name.

    Somebody who comes with a name has been shown its face, and keeps it.
    """

    def __init__(self, game: OpenGame, name: Draft, sheet: CharacterView | None = None) -> None:
        self._game, self._name, self._sheet = game, name, sheet
        self._seat = sheet.seat if sheet else game.view_for(PUBLIC, View).free_seat()
        self._chosen = self._first = _as_seen(sheet) if sheet else ""
        if name.text and not sheet:
            self._chosen = self.portrait
        self.command = Command("Portrait", self._open_chooser, EDIT, f_key="F8")

    @property
    def character(self) -> CharacterView:
        name = self._name.text
        return CharacterView(
            name=name, label=name, seat=self._seat, will=None, portrait=self.portrait
        )

    @property
    def portrait(self) -> str:
        name, cast = self._name.text, self._game.view_for(PUBLIC, View).cast.values()
        if self._chosen or any(each.name == name for each in cast):
            return self._chosen or usual_portrait(name)
        return portrait_unlike(name, map(portrait_of, cast))

    def correction(self, who: str) -> list[Action]:
        """A face that only went with the old name is written down, so that it stays."""
        sheet = self._sheet
        would_change = sheet and sheet.portrait != self._first and sheet.name != self._name.text
        is_needed = would_change or self._chosen != self._first
        return [SetPortrait(who, self._chosen)] if is_needed else []

    def _choose(self, portrait: str) -> None:
        self._chosen = portrait

    def _open_chooser(self) -> None:
        self._game.shell.push(PortraitChooser(self._game, self.character, self._choose))

    def draw(self, ui: Screen, box: Box) -> None:
        ui.portrait(self.character, box)
        ui.hotspot(box, self.command)
