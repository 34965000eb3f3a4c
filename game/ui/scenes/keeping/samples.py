"""A game in progress of each system, to try."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.files.places import SAVE_SUFFIX, samples_folder
from game.rules.registry import SYSTEM_KEYS
from game.ui import theme
from game.ui.controls import Command
from game.ui.geometry import CONTENT, GAP
from game.ui.scene import Scene
from game.ui.scenes import navigation
from game.ui.scenes.covers import COVERS
from game.ui.scenes.keeping.cards import draw_card
from game.ui.scenes.keeping.previews import Previews
from game.ui.screen import Screen
from game.ui.widgets.headings import heading

if TYPE_CHECKING:
    from game.ui.app import App

_NAMES = {
    "john": "The State Fair",
    "ladder": "The harbour ledger",
    "willpower": "The toll bridge",
}


class Samples(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._previews = Previews()

    def update(self) -> None:
        if self._previews.advance():
            self.app.redraw()

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.FELT)
        self._previews.begin_frame()
        title = "Take over a game in progress. You play a copy, so try anything."
        places = heading(ui, CONTENT, "Samples", title).columns(len(SYSTEM_KEYS), GAP)
        commands = []
        for number, (system, box) in enumerate(zip(SYSTEM_KEYS, places, strict=True), 1):
            sample = samples_folder() / f"{system}{SAVE_SUFFIX}"
            play = partial(navigation.open_save, self.app, sample)
            commands.append(Command(COVERS[system].title, play, str(number)))
            lifted = box.moved(0, -8) if ui.is_hovered(box) else box
            ui.card(lifted)
            draw_card(ui, lifted.inset(34, 30), self._previews.of(sample), _NAMES[system])
            ui.hotspot(lifted, commands[-1])
        main = replace(commands[0], key="Space", look="main")
        ui.bar([main, *commands[1:], Command("Back", self.close, "Esc")])
