"""Finding a file without dropping it. pygame_gui's dialog needs its manager to route input."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files.errors import BadFile
from game.files.folders import PICTURES, Entry, entries_in, is_folder, usual_folders
from game.files.places import data_folder, full_path
from game.rules.errors import require
from game.rules.limits import without_controls
from game.ui.scenes.audience import THE_GM
from game.ui.scenes.scene import Scene, Shell
from game.ui.toolkit import BUTTON_HEIGHT, Box, Command, Draft, Screen, background, theme
from game.ui.toolkit.keys import OPEN
from game.ui.toolkit.screen import FIELD_HEIGHT
from game.ui.toolkit.widgets.headings import dialog
from game.ui.toolkit.widgets.selection import Following, draw_selectable

_FOLDER = ((-1, -0.7), (-0.3, -0.7), (-0.1, -0.45), (1, -0.45), (1, 0.7), (-1, 0.7))
_PAGE = ((-0.6, -0.8), (0.2, -0.8), (0.6, -0.4), (0.6, 0.8), (-0.6, 0.8))
_PATH_LETTERS = 4096
_MOST_PLACES = 9
_LOOKING = "Looking…"

_last_folders: dict[tuple[Path, tuple[str, ...]], Path] = {}


def _listing(folder: Path, suffixes: tuple[str, ...]) -> list[Entry] | str:
    try:
        return entries_in(folder, suffixes)
    except BadFile as refusal:
        return str(refusal)


class FileDialog(Scene):
    """It stays open if `on_pick` refuses the file."""

    is_overlay = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        suffixes: tuple[str, ...],
        on_pick: Callable[[Path], object],
        start: Path | None = None,
    ) -> None:
        super().__init__(shell)
        self._title, self._suffixes, self._on_pick = title, suffixes, on_pick
        self._places = usual_folders()
        self._typed = Draft(letters=_PATH_LETTERS)
        self._row, self._list, self._filter = 0, Following(4), ""
        self._entries: list[Entry] | str = []
        self._kind = data_folder(), suffixes
        starts = _last_folders.get(self._kind), start
        self._folder = next((each for each in starts if each and is_folder(each)), Path.home())
        self._enter(self._folder)

    def _enter(self, folder: Path) -> None:
        self._folder = folder = Path(os.path.normpath(folder))
        self._entries, self._row, self._typed.text = _LOOKING, 0, ""
        self._awaited: str | None = None  # what was typed when Enter came before the listing
        self.attention.go_to(self._typed)
        background.start(partial(_listing, folder, self._suffixes), partial(self._show, folder))

    def _show(self, folder: Path, entries: list[Entry] | str) -> None:
        if folder == self._folder:
            self._entries, awaited, self._awaited = entries, self._awaited, None
            if awaited == self._typed.text and self.shell.top is self:
                self._open_chosen()

    @property
    def _shown(self) -> list[Entry]:
        """Typing narrows the list. Otherwise the way up comes last, so Up reaches it at once."""
        entries = [] if isinstance(self._entries, str) else self._entries
        if wanted := self._typed.text.strip().casefold():
            return [each for each in entries if wanted in each.path.name.casefold()]
        is_top = self._folder.parent == self._folder
        return entries if is_top else [*entries, Entry(self._folder / "..", True)]

    def take_file(self, path: Path) -> bool:
        self._open(path)
        return True

    def _open(self, path: Path) -> None:
        if is_folder(path):
            self._enter(path)
            return
        self._on_pick(path)
        _last_folders[self._kind] = path.parent
        self.shell.close(self, alone=True)

    def _open_chosen(self) -> None:
        self._follow_typing()
        shown, typed, exact = self._shown, self._typed.text.strip(), None
        if typed:
            path = full_path(typed, self._folder)
            spellings = (path, *(Path(f"{path}{suffix}") for suffix in self._suffixes))
            exact = next(filter(os.path.lexists, spellings), None)
        if exact and not self._row:
            self._open(exact)
        elif self._entries == _LOOKING:
            self._awaited = self._typed.text
        elif typed and not shown:
            self._open(path)
        else:
            require(shown, "There is nothing here to open.")
            self._open(shown[self._row].path)

    def _follow_typing(self) -> None:
        if self._typed.text != self._filter:
            self._filter, self._row = self._typed.text, 0

    def _select(self, row: int) -> None:
        self._row = row % max(1, len(self._shown))

    def draw(self, ui: Screen) -> None:
        buttons, room = dialog(ui, 1700, 840, self._title).cut_bottom(BUTTON_HEIGHT, 16)
        places, room = room.cut_left(280, gap=24)
        where, room = room.cut_top(40, gap=8)
        field, rows = room.cut_top(FIELD_HEIGHT, gap=14)
        ui.text(without_controls(str(self._folder)), where, theme.BODY.sized(26).tinted(theme.GOLD))
        ui.field(field, self._typed, "Type part of a name, or a whole path")
        self._follow_typing()
        shown = self._shown
        self._select(self._row)
        # A picture that is only being considered is not for the room to see.
        if self.audience == THE_GM and self._suffixes[0] in PICTURES:
            preview, rows = rows.cut_right(440, gap=20)
            if shown and shown[self._row].path.suffix.lower() in PICTURES:
                ui.picture(shown[self._row].path, preview.cut_top(440)[0])
        self._draw_rows(ui, rows, shown)
        for (name, folder), box in zip(
            self._places.items(), places.rows(_MOST_PLACES, 10, 60), strict=False
        ):
            here = folder == self._folder
            ui.button(
                box, Command(name, partial(self._enter, folder), look="on" if here else "plain")
            )
        above, below = (partial(self._select, self._row + by) for by in (-1, 1))
        ui.buttons(
            buttons,
            [
                Command("Open", self._open_chosen, "Enter", "main"),
                Command(
                    "Up a folder", partial(self._enter, self._folder.parent), counts_clicks=True
                ),
                Command("Cancel", self.close, "Esc"),
                Command("The one above", above, "Up", on_bar=False, repeats=True),
                Command("The one below", below, "Down", on_bar=False, repeats=True),
            ],
        )

    def _draw_rows(self, ui: Screen, box: Box, shown: list[Entry]) -> None:
        if isinstance(self._entries, str) or all(each.is_folder for each in self._entries):
            words, box = box.cut_bottom(70)
            none = "No file of the right kind is in this folder."
            ui.text(self._entries if isinstance(self._entries, str) else none, words, theme.SMALL)
        for row, place in self._list.rows(ui, box, len(shown), 54, self._row):
            entry, is_selected = shown[row], row == self._row
            name = without_controls(entry.path.name)
            name = "The folder above" if name == ".." else name
            if entry.is_folder or is_selected:
                run = partial(self._open, entry.path)
            else:
                run = partial(self._select, row)
            pick = Command(name, run, counts_clicks=not entry.is_folder)
            mark, words = draw_selectable(ui, place, pick, is_selected=is_selected).cut_left(34, 14)
            shape, colour = (_FOLDER, theme.GOLD) if entry.is_folder else (_PAGE, theme.CREAM)
            ui.icon([(x * 0.8, y * 0.8) for x, y in shape], mark, colour)
            ui.text(name, words, theme.BODY.sized(28))


def file_command(
    scene: Scene,
    label: str,
    suffixes: tuple[str, ...],
    key: str = OPEN,
    start: Path | None = None,
) -> Command:
    """The button of a scene that takes dropped files. Picking one is the same as dropping it."""

    shell, hand_over = scene.shell, partial(scene.shell.hand_over, to=scene)
    return Command(
        label, lambda: shell.push(FileDialog(shell, label, suffixes, hand_over, start)), key
    )
