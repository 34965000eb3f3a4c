"""The first screen."""

from functools import partial

from game.app.covers import draw_covers, draw_menu_ground
from game.app.shell import AppScene, AppShell
from game.files.recent import saves_newest_first
from game.systems.registry import MANIFESTS
from game.ui.toolkit import BUTTON_HEIGHT, CONTENT, Box, Command, Screen, theme
from game.ui.toolkit.dice import IVORY, RED, TEAL
from game.ui.toolkit.keys import SETTINGS, TV
from game.ui.toolkit.widgets.headings import heading

# Where on the banner, how large, and which die showing what.
_SCATTERED_DICE = (
    (0.115, 0.62, 120, 8, 8, TEAL),
    (0.19, 0.42, 170, 6, 5, IVORY),
    (0.81, 0.42, 170, 12, 12, RED),
    (0.885, 0.64, 120, 4, 4, TEAL),
)


class _HostWhich(AppScene):
    def _host(self, system: str) -> None:
        from game.app.lobby.scene import Lobby

        self.close()
        self.shell.push(lobby := Lobby(self.shell, system))
        lobby.host_for()

    def draw(self, ui: Screen) -> None:
        draw_menu_ground(ui)
        room = heading(ui, CONTENT, "The game is the GM", "Which game shall it run?")
        note, cards = room.cut_bottom(110)
        systems = [key for key, each in MANIFESTS.items() if each.can_host]
        draw_covers(ui, cards, systems, "Play", self._host)
        words = "It tells the story and teaches the rules, on this screen or with phones."
        ui.text(words, note, theme.LEAD, "centre")
        ui.bar([Command("Back", self.close, "Esc")])


class Menu(AppScene):
    def __init__(self, shell: AppShell) -> None:
        super().__init__(shell)
        self._latest = next(iter(saves_newest_first()), None)

    def update(self) -> None:
        if self._latest and not self._latest.exists():
            self._latest = next(iter(saves_newest_first()), None)

    def _new_game(self, system: str) -> None:
        from game.app.lobby.scene import Lobby

        self.shell.push(Lobby(self.shell, system))

    def _offer_hosting(self) -> None:
        self.shell.push(_HostWhich(self.shell))

    def draw(self, ui: Screen) -> None:
        draw_menu_ground(ui)
        banner, rest = CONTENT.cut_top(190, gap=20)
        alone, cards = rest.cut_bottom(BUTTON_HEIGHT, gap=28)
        self._draw_banner(ui, banner)
        draw_covers(ui, cards, MANIFESTS, "New game", self._new_game)
        ui.buttons(
            alone,
            [
                Command("Friends, but no GM", self._offer_hosting, "G", "on"),
                Command("Prepare a game", partial(self.shell.go, "binders"), "P"),
                Command("Play alone", partial(self.shell.go, "adventures"), "A"),
                Command("Free play", partial(self.shell.go, "free_play"), "F"),
                Command("The lab", partial(self.shell.go, "lab"), "L"),
                Command("Try a game in progress", partial(self.shell.go, "samples"), "E"),
            ],
            align=0.5,
        )
        shell, latest = self.shell, self._latest
        if latest:
            name = latest.stem if len(latest.stem) <= 34 else f"{latest.stem[:33]}…"
            label, run = f"Continue: {name}", partial(shell.open_save, latest)
            main = Command(label, run, "Space", "main")
        else:
            main = Command(
                "New game", partial(self._new_game, next(iter(MANIFESTS))), "Space", "main"
            )
        ui.bar(
            [
                main,
                Command("Saved games", partial(self.shell.go, "saves"), "S"),
                Command(
                    "TV", shell.displays.toggle_tv, TV, "on" if shell.tv else "plain", f_key="F4"
                ),
                Command("Settings", partial(shell.go, "settings"), SETTINGS),
                Command("Quit", shell.quit, "Q"),
            ],
            align=0.5,
        )

    def _draw_banner(self, ui: Screen, box: Box) -> None:
        title, motto = box.middle(1000).cut_top(10)[1].cut_top(136)
        ui.text("Battle of Wills", title, theme.HERO.sized(96), "centre")
        ui.text("Three small games about who wants it most", motto, theme.ASIDE.sized(34), "centre")
        for number, (across, down, side, size, face, look) in enumerate(_SCATTERED_DICE):
            ui.die(Box.around(box.at(across, down), side), size, face, look, variation=number)
