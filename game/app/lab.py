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
from game.ui.scenes.lab.runner import Runner
from game.ui.scenes.lab.studies import Studies, questions_page, sweep_page
from game.ui.scenes.scene import Scene
from game.ui.toolkit import CONTENT, Command, Screen, theme
from game.ui.toolkit.keys import RULES
from game.ui.toolkit.widgets.headings import HEADING_HEIGHT, heading

Page = Bench | Studies | Compare


def _pages_of(manifest: Manifest) -> list[Page]:
    pages: list[Page] = [bench() for bench in manifest.benches()]
    if simulator := manifest.simulator():
        emblem = manifest.cover.emblem
        pages += [questions_page(simulator, emblem)] if simulator.questions else []
        pages += [sweep_page(simulator, emblem), Compare(simulator, emblem)]
    return pages


class Lab(Scene):
    def __init__(self, shell: AppShell) -> None:
        super().__init__(shell)
        self._pages = {key: pages for key, each in MANIFESTS.items() if (pages := _pages_of(each))}
        self._system = next(iter(self._pages))
        self.page = self._pages[self._system][0]

    @property
    def runner(self) -> Runner | None:
        return None if isinstance(self.page, Bench) else self.page.runner

    def _open(self, page: Page) -> None:
        if page is not self.page:
            self.leave()
            self.page, self.attention.focus = page, None
            if self.runner and not (self.runner.run and self.runner.run.answer):
                self.runner.start()

    def _pick(self, system: str) -> None:
        self._system, pages = system, self._pages[system]
        self._open(next((page for page in pages if page.key == self.page.key), pages[0]))

    def _show_rules(self) -> None:
        system = system_named(self._system)
        self.shell.push(Reference(self.shell, system, asdict(system.house_rules())))

    def leave(self) -> None:
        if self.runner:
            self.runner.stop()

    def update(self) -> None:
        if self.runner and self.runner.run and self.runner.run.poll():
            self.shell.redraw()

    def draw(self, ui: Screen) -> None:
        ui.dress(MANIFESTS[self._system].cover.identity)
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
                *(self.runner.commands if self.runner else []),
                Command("Rules", self._show_rules, "?"),
                Command("Rules", self._show_rules, RULES, on_bar=False, f_key="F1"),
                Command("Back", self.close, "Esc"),
            ]
        )
