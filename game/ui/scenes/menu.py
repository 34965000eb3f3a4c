"""The first screen."""

from functools import partial
from typing import TYPE_CHECKING

from game.files.places import saves_newest_first
from game.rules.registry import SYSTEM_KEYS
from game.ui import theme
from game.ui.controls import Command
from game.ui.dice import IVORY, RED, TEAL
from game.ui.geometry import CONTENT, GAP, Box
from game.ui.scene import Scene
from game.ui.scenes import navigation
from game.ui.scenes.covers import COVERS
from game.ui.scenes.new_game import NewGame
from game.ui.scenes.settings import open_settings
from game.ui.screen import BUTTON_HEIGHT, Screen

if TYPE_CHECKING:
    from game.ui.app import App

# Where on the banner, how large, and which die showing what.
_SCATTERED_DICE = (
    (0.115, 0.62, 120, 8, 8, TEAL),
    (0.19, 0.42, 170, 6, 5, IVORY),
    (0.81, 0.42, 170, 12, 12, RED),
    (0.885, 0.64, 120, 4, 4, TEAL),
)


class Menu(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._latest = next(iter(saves_newest_first()), None)

    def update(self) -> None:
        if self._latest and not self._latest.exists():
            self._latest = next(iter(saves_newest_first()), None)

    def _new_game(self, system: str) -> None:
        self.app.push(NewGame(self.app, system))

    def _solo(self) -> None:
        from game.ui.scenes.solo.entry import choose_adventure

        choose_adventure(self.app)

    def _free_play(self) -> None:
        from game.ui.scenes.free_play.entry import start_free_play

        start_free_play(self.app)

    def _lab(self) -> None:
        from game.ui.scenes.lab.entry import open_lab

        open_lab(self.app)

    def _saves(self) -> None:
        from game.ui.scenes.keeping.entry import open_saves

        open_saves(self.app)

    def _samples(self) -> None:
        from game.ui.scenes.keeping.entry import open_samples

        open_samples(self.app)

    def draw(self, ui: Screen) -> None:
        ui.backdrop(theme.FELT)
        banner, rest = CONTENT.cut_top(240, gap=16)
        alone, cards = rest.cut_bottom(BUTTON_HEIGHT, gap=36)
        self._draw_banner(ui, banner)
        places = cards.columns(len(SYSTEM_KEYS), GAP + 8, 520)
        for number, (system, place) in enumerate(zip(SYSTEM_KEYS, places, strict=True), 1):
            self._draw_card(ui, place, system, str(number))
        ui.buttons(
            alone,
            [
                Command("Play alone", self._solo, "A"),
                Command("Free play", self._free_play, "F"),
                Command("The lab", self._lab, "L"),
                Command("Try a game in progress", self._samples, "E"),
            ],
            align=0.5,
        )
        app, latest = self.app, self._latest
        if latest:
            name = latest.stem if len(latest.stem) <= 34 else f"{latest.stem[:33]}…"
            label, run = f"Continue: {name}", partial(navigation.open_save, app, latest)
            main = Command(label, run, "Space", "main")
        else:
            main = Command("New game", partial(self._new_game, SYSTEM_KEYS[0]), "Space", "main")
        ui.bar(
            [
                main,
                Command("Saved games", self._saves, "S"),
                Command("TV", app.displays.toggle_tv, "F4", "on" if app.displays.tv else "plain"),
                Command("Settings", partial(open_settings, app), "F10"),
                Command("Quit", app.quit, "Q"),
            ],
            align=0.5,
        )

    def _draw_banner(self, ui: Screen, box: Box) -> None:
        title, motto = box.middle(1000, 200).cut_top(140)
        ui.text("Battle of Wills", title, theme.HERO.sized(116), "centre")
        ui.text("Three small games about who wants it most", motto, theme.ASIDE.sized(34), "centre")
        for number, (across, down, side, size, face, look) in enumerate(_SCATTERED_DICE):
            ui.die(Box.around(box.at(across, down), side), size, face, look, variation=number)

    def _draw_card(self, ui: Screen, box: Box, system: str, key: str) -> None:
        cover = COVERS[system]
        lifted = box.moved(0, -8) if ui.is_hovered(box) else box
        ui.card(lifted)
        emblem, rest = lifted.inset(36, 26).cut_top(200, gap=10)
        title, rest = rest.cut_top(62, gap=4)
        foot, blurb = rest.cut_bottom(48, gap=8)
        ui.art(system, emblem)
        ui.text(cover.title, title, theme.TITLE.tinted(theme.INK), "centre")
        ui.text(cover.blurb, blurb, theme.BODY.sized(28).tinted(theme.INK_SOFT), "centre")
        words = ui.key_cap(key, foot.middle(210), theme.GOLD_DARK)
        ui.text("New game", words, theme.BUTTON.tinted(theme.GOLD_DARK))
        ui.hotspot(lifted, Command(cover.title, partial(self._new_game, system), key))
