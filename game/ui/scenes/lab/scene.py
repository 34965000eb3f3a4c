"""The lab's frame: which game, and which of its pages."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from msgspec.structs import asdict

from game.rules.registry import SYSTEM_KEYS, system_named
from game.ui import theme
from game.ui.controls import Command
from game.ui.geometry import CONTENT
from game.ui.scene import Scene
from game.ui.scenes.covers import COVERS
from game.ui.scenes.lab.bench import Bench
from game.ui.scenes.lab.compare import Compare
from game.ui.scenes.reference import Reference
from game.ui.screen import Screen
from game.ui.widgets.headings import HEADING_HEIGHT, heading

if TYPE_CHECKING:
    from game.ui.app import App

Page = Bench | Compare


def _pages_of(system: str) -> list[Page]:
    game = import_module(f"game.ui.scenes.lab.{system}")
    return [*(bench() for bench in game.BENCHES), Compare(system, game.WORTH_TRYING)]


class Lab(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._pages = {system: _pages_of(system) for system in SYSTEM_KEYS}
        self._system = SYSTEM_KEYS[0]
        self.page = self._pages[self._system][0]

    def _open(self, page: Page) -> None:
        if page is not self.page:
            self.leave()
            self.page, self.attention.focus = page, None
            if isinstance(page, Compare) and page.run is None:
                page.start()

    def _pick(self, system: str) -> None:
        self._system, pages = system, self._pages[system]
        self._open(next((page for page in pages if page.key == self.page.key), pages[0]))

    def _show_rules(self) -> None:
        system = system_named(self._system)
        self.app.push(Reference(self.app, system, asdict(system.house_rules())))

    def leave(self) -> None:
        if isinstance(self.page, Compare):
            self.page.stop()

    def update(self) -> None:
        if isinstance(self.page, Compare) and self.page.run and self.page.run.poll():
            self.app.redraw()

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.FELT)
        tabs, title = CONTENT.cut_top(HEADING_HEIGHT)[0].cut_right(1060)
        area = heading(ui, title._replace(h=CONTENT.h), "The lab", COVERS[self._system].title)
        self.page.draw(ui, area._replace(w=CONTENT.w))
        games = [
            Command(
                COVERS[system].title,
                partial(self._pick, system),
                str(number),
                "on" if system == self._system else "plain",
            )
            for number, system in enumerate(SYSTEM_KEYS, 1)
        ]
        ui.buttons(tabs, games, align=1)
        pages = [
            Command(
                page.title,
                partial(self._open, page),
                page.key,
                "on" if page is self.page else "plain",
            )
            for page in self._pages[self._system]
        ]
        ui.bar(
            [
                *pages,
                *(self.page.commands if isinstance(self.page, Compare) else []),
                Command("Rules", self._show_rules, "?"),
                Command("Rules", self._show_rules, "F1", on_bar=False),
                Command("Back", self.close, "Esc"),
            ]
        )
