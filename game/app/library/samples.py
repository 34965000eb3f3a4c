"""A game in progress of each system, to try."""

from dataclasses import replace
from functools import partial

from game.app.covers import draw_menu_ground
from game.app.library.cards import draw_card
from game.app.library.previews import Previews
from game.app.shell import AppScene, AppShell
from game.files.places import SAVE_SUFFIX, samples_folder
from game.systems.registry import MANIFESTS
from game.ui.toolkit import CONTENT, GAP, Command, Screen
from game.ui.toolkit.widgets.headings import heading


class Samples(AppScene):
    def __init__(self, shell: AppShell) -> None:
        super().__init__(shell)
        self._previews = Previews()

    def update(self) -> None:
        if self._previews.advance():
            self.shell.redraw()

    def draw(self, ui: Screen) -> None:
        draw_menu_ground(ui)
        self._previews.begin_frame()
        title = "Take over a game in progress. You play a copy, so try anything."
        names = {key: each.sample for key, each in MANIFESTS.items() if each.sample}
        places = heading(ui, CONTENT, "Samples", title).columns(len(names), GAP)
        commands = []
        for number, (system, box) in enumerate(zip(names, places, strict=True), 1):
            sample = samples_folder() / f"{system}{SAVE_SUFFIX}"
            play = partial(self.shell.open_save, sample)
            commands.append(Command(MANIFESTS[system].cover.title, play, str(number)))
            lifted = box.moved(0, -8) if ui.is_hovered(box) else box
            ui.card(lifted)
            draw_card(ui, lifted.inset(34, 30), self._previews.of(sample), names[system])
            ui.hotspot(lifted, commands[-1])
        main = replace(commands[0], key="Space", look="main")
        ui.bar([main, *commands[1:], Command("Back", self.close, "Esc")])
