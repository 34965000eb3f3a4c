"""The GM's private screen for pairing their phone. Its code dies as soon as it is out of sight."""

from game.app.phones.signs import draw_code, draw_steps
from game.phones.phones import Phones
from game.rules.vocabulary import GM
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import PrivateScene
from game.ui.toolkit import GAP, Box, Command, Screen, theme

_STEPS = (
    "Join the same Wi-Fi as this computer.",
    "Scan the code with your own phone.",
    "Keep this screen up until your phone shows the sheets.",
)
_WARNING = "Whoever scans it sees every secret. It works once, and only while it is on this screen."
_PAIRED = (
    "Your phone is paired",
    "It has every sheet and runs the game, so this screen can face the room.",
)
_TRIED = (
    "A player's phone opened that code",
    "It was refused, and the code no longer works. If that phone is yours, free its seat or "
    "turn it away first.",
)
_UNPAIRED = ("No phone is the GM's", "The one that was has lost every sheet and button.")


class PairingScene(PrivateScene):
    def __init__(self, game: OpenGame, phones: Phones) -> None:
        super().__init__(game, GM)
        self._phones, self._pairing = phones, phones.pairing
        self._wants_code = not self._pairing.phone
        self._has_offered = False
        self._pairing.was_tried_by_a_player = False

    def watch(self) -> None:
        """Runs before any phone is heard."""
        if self._has_offered and self._pairing.code is None:
            self._wants_code = False  # a phone has used it
        if not self._wants_code or self.shell.top is not self:
            self.leave()

    def leave(self) -> None:
        if self._has_offered:
            self._pairing.withdraw()
        self._has_offered = False

    def _ask_for_code(self) -> None:
        self._wants_code = True

    def _unpair(self) -> None:
        self._pairing.was_tried_by_a_player = False
        self._phones.unpair()

    def draw(self, ui: Screen) -> None:
        self.watch()
        room, pairing = self.begin(ui, "The GM's phone"), self._pairing
        if self._wants_code and not self._has_offered and self.shell.top is self:
            pairing.offer()
            self._has_offered = True
        is_done = bool(pairing.phone) and not self._wants_code
        commands = [
            Command("Done", self.close, "Enter", "main" if is_done else "plain"),
            Command("Done", self.close, "Esc", on_bar=False),
        ]
        if self._wants_code:
            self._draw_code(ui, room)
        else:
            self._draw_news(ui, room)
            label = "Pair another phone" if pairing.phone else "Show a new code"
            commands.append(Command(label, self._ask_for_code, "N"))
        if pairing.phone:
            commands.append(Command("Unpair", self._unpair, "U", "danger"))
        ui.bar(commands)

    def _draw_code(self, ui: Screen, room: Box) -> None:
        side = min(640, room.h)
        code, words = room.middle(1600, side).cut_left(side, gap=70)
        if url := self._phones.pairing_url:
            draw_code(ui, code, url)
        warning, steps = words.middle(h=520).cut_bottom(170, gap=GAP)
        draw_steps(ui, steps, _STEPS)
        ui.text(_WARNING, warning, theme.LEAD.tinted(theme.GOLD))

    def _draw_news(self, ui: Screen, room: Box) -> None:
        pairing = self._pairing
        news = _TRIED if pairing.was_tried_by_a_player else _PAIRED if pairing.phone else _UNPAIRED
        emblem, words = room.middle(1400, 520).cut_top(200, GAP)
        title, detail = words.cut_top(100, gap=12)
        ui.art("crown", emblem)
        colour = theme.GREEN if news == _PAIRED else theme.GOLD
        ui.text(news[0], title, theme.VERDICT.tinted(colour), "centre")
        ui.text(news[1], detail, theme.LEAD, "centre", "top")
