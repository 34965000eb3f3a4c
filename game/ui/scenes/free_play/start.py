"""Picking the game for a story of your own."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.rules.registry import SYSTEM_KEYS
from game.ui import theme
from game.ui.controls import Command
from game.ui.geometry import CONTENT, GAP
from game.ui.scene import Scene
from game.ui.scenes.covers import COVERS
from game.ui.screen import Screen
from game.ui.widgets.headings import heading, section

if TYPE_CHECKING:
    from game.ui.app import App

_STEPS = {
    "Make somebody": "Write your own character, and play at the game's real table.",
    "Ask the oracle": "Get a yes or no at odds you choose, or a prompt for what is next.",
    "Keep a journal": "Your words, the answers and the rolls make one story. It saves itself.",
}


class Start(Scene):
    def __init__(self, app: "App", begin: Callable[["App", str], None]) -> None:
        super().__init__(app)
        self._begin = begin

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.FELT)
        room = heading(ui, CONTENT, "Free play", "Your own story, in which game?")
        steps, cards = room.cut_bottom(190, gap=GAP + 12)
        places = cards.columns(len(SYSTEM_KEYS), GAP)
        for number, (system, place) in enumerate(zip(SYSTEM_KEYS, places, strict=True), 1):
            cover = COVERS[system]
            ui.card(place)
            emblem, rest = place.inset(44, 30).cut_top(240, gap=12)
            title, rest = rest.cut_top(62)
            foot, blurb = rest.cut_bottom(48, gap=8)
            ui.art(system, emblem)
            ui.text(cover.title, title, theme.TITLE.tinted(theme.INK), "centre")
            ui.text(cover.blurb, blurb, theme.BODY.sized(28).tinted(theme.INK_SOFT), "centre")
            words = ui.key_cap(str(number), foot.middle(140), theme.GOLD_DARK)
            ui.text("Begin", words, theme.BUTTON.tinted(theme.GOLD_DARK))
            ui.hotspot(
                place, Command(cover.title, partial(self._begin, self.app, system), str(number))
            )
        for (step, text), place in zip(
            _STEPS.items(), steps.columns(len(_STEPS), GAP), strict=True
        ):
            ui.text(text, section(ui, place, step), level="top")
        ui.bar([Command("Back", self.close, "Esc")])
