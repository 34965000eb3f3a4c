"""The lab's frame: which game, and which of its pages."""

from functools import partial

from msgspec.structs import asdict

from game.app.reference import Reference
from game.app.shell import AppShell
from game.rules.registry import system_named
from game.systems.manifest import Manifest
from game.systems.registry import MANIFESTS
from game.ui.scenes.lab.bench import Bench
from game.ui.scenes.lab.compare import Compare
from game.ui.scenes.scene import Scene
from game.ui.toolkit import CONTENT, Command, Screen, theme
from game.ui.toolkit.widgets.headings import HEADING_HEIGHT, heading

Page = Bench | Compare


def _pages_of(manifest: Manifest) -> list[Page]:
    pages: list[Page] = [bench() for bench in manifest.benches()]
    if simulator := manifest.simulator():
        pages.append(Compare(simulator, manifest.cover.emblem))
    return pages


class Lab(Scene):
    def __init__(self, shell: AppShell) -> None:
        super().__init__(shell)
        self._pages = {key: pages for key, each in MANIFESTS.items() if (pages := _pages_of(each))}
        self._system = next(iter(self._pages))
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
        self.shell.push(Reference(self.shell, system, asdict(system.house_rules())))

    def leave(self) -> None:
        if isinstance(self.page, Compare):
            self.page.stop()

    def update(self) -> None:
        if isinstance(self.page, Compare) and self.page.run and self.page.run.poll():
            self.shell.redraw()

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.FELT)
        tabs, title = CONTENT.cut_top(HEADING_HEIGHT)[0].cut_right(1060)
        area = heading(
            ui, title._replace(h=CONTENT.h), "The lab", MANIFESTS[self._system].cover.title
        )
        self.page.draw(ui, area._replace(w=CONTENT.w))
        games = [
            Command(
                MANIFESTS[system].cover.title,
                partial(self._pick, system),
                str(number),
                "on" if system == self._system else "plain",
            )
            for number, system in enumerate(self._pages, 1)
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
