"""What a GM can run: an adventure, a binder's file, or an empty binder to fill."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.app.binder import binders
from game.app.covers import draw_menu_ground, lettered_as
from game.app.library.opening import checked
from game.app.shell import AppScene, AppShell
from game.binder.adventure import binder_of
from game.binder.archive import Opened
from game.binder.format import FORMAT, Contents
from game.binder.preparation import began_as_preparation
from game.files.folders import BINDERS, ROSTERS
from game.files.kinds import kind_of
from game.files.places import BINDER_SUFFIX, binders_folder, newest_first
from game.files.recent import saves_newest_first
from game.presentation.places import Backdrop, backdrop_at
from game.rules.limits import without_controls
from game.rules.wording import counted
from game.story.adventures.format import Adventure
from game.systems.registry import MANIFESTS
from game.systems.solo import every_shipped_adventure, load_adventure
from game.table.journal import system_of
from game.table.live import LiveTable
from game.ui.scenes.file_dialog import file_command
from game.ui.toolkit import CONTENT, GAP, Box, Command, Screen, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.widgets.headings import heading
from game.ui.toolkit.widgets.selection import Following, draw_selectable

_EMPTY = "Write your own scenes, NPCs and handouts. It will be first in this list on the night."
_FILE = "A binder from your binders folder. Opening it leaves the file as it is."
_OWN = "Yours, as you left it. A game starts with a copy, so you can run it again."


class _Offer(NamedTuple):
    title: str
    detail: str
    blurb: str
    system: str | None  # unknown until a file is read
    use: Callable[[binders.Use], object]  # given what to do with it once it is read
    backdrop: Backdrop | None = None
    save: Path | None = None  # of one's own, which is worked on where it lies
    is_empty: bool = False


class Shelf(AppScene):
    """From a game or a lobby it gives that a binder. Otherwise it opens one, or starts its game."""

    def __init__(self, shell: AppShell) -> None:
        super().__init__(shell)
        self.audience, self._game, lobby = shell.audience, shell.game, binders.lobby_in(shell)
        system = self._game.table.system if self._game else lobby and lobby.system
        keys, self._is_picking = [system.key] if system else list(MANIFESTS), system is not None
        playing = self._game and self._game.table.path
        own = (
            self._own(save, key)
            for save in filter(began_as_preparation, saves_newest_first())
            if (key := system_of(save)) and key in keys and save.resolve() != playing
        )
        shipped = [each for each in every_shipped_adventure() if each.system in keys]
        self._offers = [
            *own,
            *map(self._file, newest_first(binders_folder(), BINDER_SUFFIX)),
            *(self._adventure(each) for each in shipped if not each.heroes),
            *(self._empty(key) for key in keys if not self._is_picking),
            # Last, so that every empty binder has a number key.
            *(self._adventure(each) for each in shipped if each.heroes),
        ]
        self._at, self._list = 0, Following()

    def _use(self, contents: Callable[[], Contents], then: binders.Use) -> None:
        then(self.shell, Opened(contents(), {}))

    def _own(self, save: Path, key: str) -> _Offer:
        def use(then: binders.Use) -> None:
            then(self.shell, binders.opened_from(checked(LiveTable.copy_of(save)), save))

        cover = MANIFESTS[key].cover
        title, detail = without_controls(save.stem), f"{cover.title} · Yours"
        return _Offer(title, detail, _OWN, key, use, save=save)

    def _adventure(self, adventure: Adventure) -> _Offer:
        manifest = MANIFESTS[adventure.system]
        scenes = counted(1 + len(adventure.scenes) + len(adventure.endings), "scene")
        use = partial(self._use, lambda: binder_of(adventure, manifest.binder()))
        detail = f"{manifest.cover.title} · {scenes}"
        return _Offer(
            adventure.title, detail, adventure.blurb, adventure.system, use, adventure.backdrop(0.7)
        )

    def _empty(self, key: str) -> _Offer:
        cover, use = MANIFESTS[key].cover, partial(self._use, lambda: Contents(FORMAT, key))
        return _Offer("An empty binder", cover.title, _EMPTY, key, use, is_empty=True)

    def _file(self, path: Path) -> _Offer:
        use = partial(binders.open_file, self.shell, path)
        return _Offer(without_controls(path.stem), "A binder's file", _FILE, None, use)

    def take_file(self, path: Path) -> bool:
        if is_adventure := kind_of(path) == "adventure":
            self._adventure(load_adventure(path)).use(binders.open_here)
        return is_adventure

    def _open(self, offer: _Offer) -> None:
        if offer.save and not self._is_picking:
            self.shell.open_save(offer.save)
        else:
            offer.use(binders.open_here)

    def _ways_to_play(self, offer: _Offer) -> list[Command]:
        start = partial(offer.use, binders.take_to_lobby)
        return [
            Command("Start a game with it", start, "G", enabled=not offer.is_empty),
            Command("Start, ready-made", partial(offer.use, binders.start_ready_made), "R"),
        ]

    def _pick(self, row: int) -> None:
        self._at = row % len(self._offers)

    def draw(self, ui: Screen) -> None:
        if self._game:
            ui.backdrop(theme.NIGHT)
        else:
            draw_menu_ground(ui)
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
            ui.art(MANIFESTS[offer.system].cover.emblem if offer.system else "coin", emblem)
            ui.text(offer.title, name, theme.STRONG)
            ui.text(offer.detail, detail, theme.SMALL.tinted(ui.mood.muted))
        chosen = self._offers[self._at]
        _draw_cover(ui, cover, chosen)
        label = "Use it" if self._is_picking else "Open it"
        ui.bar(
            [
                Command(label, partial(self._open, chosen), "Enter", "main"),
                Command(label, partial(self._open, chosen), "Space", on_bar=False),
                *([] if self._is_picking else self._ways_to_play(chosen)),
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
    with lettered_as(ui, offer.system):
        ui.text(offer.title, title, theme.VERDICT.sized(56).tinted(theme.INK))
    ui.text(offer.blurb, blurb, theme.LEAD.sized(32).tinted(theme.INK), level="top")
