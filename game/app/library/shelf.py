"""What a GM can run: an adventure, a binder's file, or an empty binder to fill."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.app.library import binders
from game.app.shell import AppScene, AppShell
from game.binder.adventure import binder_of
from game.binder.archive import Opened
from game.binder.format import FORMAT, Contents
from game.files.folders import BINDERS, ROSTERS
from game.files.kinds import kind_of
from game.files.places import BINDER_SUFFIX, binders_folder, newest_first
from game.presentation.places import Backdrop, backdrop_at
from game.rules.limits import without_controls
from game.rules.wording import counted
from game.story.adventures.format import Adventure
from game.systems.registry import MANIFESTS
from game.systems.solo import every_shipped_adventure, load_adventure
from game.ui.scenes.file_dialog import file_command
from game.ui.toolkit import CONTENT, GAP, Box, Command, Screen, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.widgets.headings import heading
from game.ui.toolkit.widgets.selection import Following, draw_selectable

_EMPTY = "Write your own scenes, NPCs and handouts. The players can join on the night."
_FILE = "A binder from your binders folder. Opening it leaves the file as it is."


class _Offer(NamedTuple):
    title: str
    detail: str
    blurb: str
    emblem: str
    open: Callable[[bool], object]  # given whether ready-made characters are wanted
    backdrop: Backdrop | None = None


class Shelf(AppScene):
    """In a game, it adds to that game's binder. Otherwise it starts a game with nobody in it."""

    def __init__(self, shell: AppShell) -> None:
        super().__init__(shell)
        self.audience, self._game = shell.audience, shell.game
        keys = [self._game.table.system.key] if self._game else list(MANIFESTS)
        self._offers = [
            *(self._adventure(each) for each in every_shipped_adventure() if each.system in keys),
            *(self._empty(key) for key in keys if not self._game),
            *map(self._file, newest_first(binders_folder(), BINDER_SUFFIX)),
        ]
        self._at, self._list = 0, Following()

    def _use(self, contents: Callable[[], Contents], ready_made: bool) -> None:
        if self._game:
            binders.add_to_game(self.shell, self._game, Opened(contents(), {}))
        else:
            binders.start_game(self.shell, Opened(contents(), {}), ready_made=ready_made)

    def _adventure(self, adventure: Adventure) -> _Offer:
        manifest = MANIFESTS[adventure.system]
        scenes = counted(1 + len(adventure.scenes) + len(adventure.endings), "scene")
        use = partial(self._use, lambda: binder_of(adventure, manifest.binder()))
        detail, emblem = f"{manifest.cover.title} · {scenes}", manifest.cover.emblem
        return _Offer(
            adventure.title, detail, adventure.blurb, emblem, use, adventure.backdrop(0.7)
        )

    def _empty(self, key: str) -> _Offer:
        cover, use = MANIFESTS[key].cover, partial(self._use, lambda: Contents(FORMAT, key))
        return _Offer("An empty binder", cover.title, _EMPTY, cover.emblem, use)

    def _file(self, path: Path) -> _Offer:
        def use(ready_made: bool) -> None:
            binders.open_file(self.shell, path, ready_made=ready_made)

        return _Offer(without_controls(path.stem), "A binder's file", _FILE, "coin", use)

    def take_file(self, path: Path) -> bool:
        if is_adventure := kind_of(path) == "adventure":
            self._adventure(load_adventure(path)).open(False)
        return is_adventure

    def _pick(self, row: int) -> None:
        self._at = row % len(self._offers)

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.NIGHT if self._game else theme.FELT)
        title = "Add to the binder" if self._game else "Scenes to run for your friends"
        rows, cover = heading(ui, CONTENT, "Prepare a game", title).cut_left(720, gap=GAP + 12)
        commands = [
            file_command(self, "Another file", BINDERS + ROSTERS, "F"),
            Command("Back", self.close, "Esc"),
        ]
        if not self._offers:
            ui.bar(commands)
            return
        for row, box in self._list.rows(ui, rows, len(self._offers), 86, self._at):
            offer, key = self._offers[row], PICK_KEYS[:9][row : row + 1] or None
            pick = Command(offer.title, partial(self._pick, row), key)
            room = draw_selectable(ui, box, pick, is_selected=row == self._at)
            emblem, words = room.cut_left(72, gap=16)
            name, detail = words.cut_top(46)
            ui.art(offer.emblem, emblem)
            ui.text(offer.title, name, theme.STRONG)
            ui.text(offer.detail, detail, theme.SMALL.tinted(ui.mood.muted))
        chosen = self._offers[self._at]
        _draw_cover(ui, cover, chosen)
        ready = Command("With ready-made characters", partial(chosen.open, True), "R")
        ui.bar(
            [
                Command("Open it", partial(chosen.open, False), "Enter", "main"),
                Command("Open it", partial(chosen.open, False), "Space", on_bar=False),
                *([] if self._game else [ready]),
                *commands,
                Command("The one above", partial(self._pick, self._at - 1), "Up", on_bar=False),
                Command("The one below", partial(self._pick, self._at + 1), "Down", on_bar=False),
            ]
        )


def _draw_cover(ui: Screen, box: Box, offer: _Offer) -> None:
    card, picture = box.cut_bottom(320, gap=14)
    ui.place(*(offer.backdrop or backdrop_at("tavern")), picture, radius=theme.RADIUS)
    ui.card(card)
    title, blurb = card.inset(44, 28).cut_top(80, gap=8)
    ui.text(offer.title, title, theme.VERDICT.sized(56).tinted(theme.INK))
    ui.text(offer.blurb, blurb, theme.LEAD.sized(32).tinted(theme.INK), level="top")
