"""A game in progress of each system, to try."""

from dataclasses import replace
from functools import partial

from game.app.covers import draw_menu_ground, lettered_as
from game.app.library.cards import draw_contents
from game.app.library.previews import Previews
from game.app.shell import AppScene, AppShell
from game.files.places import SAVE_SUFFIX, samples_folder
from game.systems.registry import MANIFESTS
from game.ui.toolkit import CONTENT, GAP, Box, Command, Screen, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.widgets.headings import heading

_PICTURE_HEIGHT = 250
_GAME = theme.EYEBROW.tinted(theme.GOLD_DARK)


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
            picture, rest = lifted.inset(12).cut_top(_PICTURE_HEIGHT, gap=4)
            game, rest = rest.inset(22, 4).cut_top(34)
            name, contents = rest.cut_top(60, gap=4)
            cover = MANIFESTS[system].cover
            with ui.clipped(picture):  # its top and its foot go
                ui.drawing(Drawing(cover.art), Box.around(picture.at(0.5, 0.36), picture.w))
            ui.text(cover.title, game, _GAME, "centre")
            with lettered_as(ui, system):
                ui.text(names[system], name, theme.TITLE.tinted(theme.INK), "centre")
            draw_contents(ui, contents, self._previews.of(sample))
            ui.hotspot(lifted, commands[-1])
        main = replace(commands[0], key="Space", look="main")
        ui.bar([main, *commands[1:], Command("Back", self.close, "Esc")])
