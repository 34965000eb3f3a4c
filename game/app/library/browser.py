"""A list of files with the chosen one's card beside it."""

from functools import partial
from pathlib import Path

from game.app.covers import draw_menu_ground
from game.app.library.cards import ROW_HEIGHT, draw_card, draw_row
from game.app.library.previews import Previews
from game.app.shell import AppScene, AppShell
from game.ui.toolkit import CONTENT, GAP, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.widgets.headings import heading

_ROW_GAP = 10


class Browser(AppScene):
    title: str
    when_empty: tuple[str, str]
    hint = ""
    shows_party = False  # who would come from a file, and not how its game stands

    def __init__(self, shell: AppShell) -> None:
        super().__init__(shell)
        self._previews = Previews(of_parties=self.shows_party)
        self._scroll = Scroll()
        self._rows_in_view = 1
        self._place = 0
        self.paths: list[Path] = []
        self.refresh()

    # What a list fills in

    def find(self) -> list[Path]:
        raise NotImplementedError

    def commands_for(self, path: Path) -> list[Command]:
        """The main one first."""
        raise NotImplementedError

    def other_commands(self) -> list[Command]:
        return []

    # Shared

    def refresh(self, choose: Path | None = None) -> None:
        self.paths = self.find()
        self._previews.keep_only(self.paths)
        self._choose(self.paths.index(choose) if choose in self.paths else self._place)

    def _choose(self, place: int) -> None:
        self._place = place = max(0, min(place, len(self.paths) - 1))
        self._scroll.first = min(place, max(self._scroll.first, place - self._rows_in_view + 1))

    def update(self) -> None:
        if self._previews.advance():
            self.shell.redraw()

    def draw(self, ui: Screen) -> None:
        draw_menu_ground(ui)
        self._previews.begin_frame()
        room = heading(ui, CONTENT, "Battle of Wills", self.title)
        ui.text(
            self.hint, CONTENT.cut_top(90)[0].cut_right(1000)[0], theme.SMALL, "right", "bottom"
        )
        commands = self.commands_for(self.paths[self._place]) if self.paths else []
        if commands:
            self._draw_files(ui, room, commands[0])
        else:
            self._draw_empty(ui, room)
        ui.bar([*commands, *self.other_commands(), Command("Back", self.close, "Esc")])

    def _draw_files(self, ui: Screen, room: Box, main: Command) -> None:
        card, rows = room.cut_right(700, GAP)
        chosen = self._previews.of(self.paths[self._place])
        ui.card(card)
        draw_card(ui, card.inset(40, 34), chosen, chosen.path.stem, rules=self.shows_party)
        self._rows_in_view = int((rows.h + _ROW_GAP) // (ROW_HEIGHT + _ROW_GAP))
        for place, box in ui.scrolled(rows, self._scroll, len(self.paths), ROW_HEIGHT, _ROW_GAP):
            path, is_chosen = self.paths[place], place == self._place
            draw_row(ui, box, self._previews.of(path), is_chosen=is_chosen)
            ui.hotspot(
                box, Command(path.stem, main.run if is_chosen else partial(self._choose, place))
            )
        ui.shortcut(Command(main.label, main.run, "Space"))
        for label, key, step in (("The one above", "Up", -1), ("The one below", "Down", 1)):
            ui.shortcut(
                Command(label, partial(self._choose, self._place + step), key, repeats=True)
            )

    def _draw_empty(self, ui: Screen, room: Box) -> None:
        ui.panel(room, outline=ui.mood.line)
        emblem, words = room.middle(1100, 470).cut_top(220, gap=30)
        title, advice = words.cut_top(64, gap=12)
        ui.art("john-asleep", emblem)
        ui.text(self.when_empty[0], title, theme.TITLE, "centre")
        ui.text(self.when_empty[1], advice, theme.BODY.tinted(theme.MUTED), "centre", "top")
