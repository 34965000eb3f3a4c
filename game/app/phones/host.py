"""The phones of one open game, as the window sees them."""

from collections.abc import Callable

from game.app.phones import signs
from game.app.phones.claims import ClaimsScene
from game.app.phones.door import DoorScene
from game.phones.addresses import THIS_COMPUTER, Network
from game.phones.phones import Phones
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import BUTTON_HEIGHT, GAP, Box, Canvas, Command, Screen

DOOR_KEY = "F7"
CLAIMS_KEY = "F8"
_CORNER_WIDTH = 500


class Host(AddOn):
    """Raises CannotServe, having changed nothing, if the port cannot be opened."""

    def __init__(
        self, game: OpenGame, network: Network, port: int, choose_network: Callable[[], None]
    ) -> None:
        self._game, self._shell = game, game.shell
        self._choose_network = choose_network
        self.phones = Phones(game.table, game.presenter, network.host, port, self._is_a_bots)
        self._sign = signs.Sign(self.phones.url, self.phones.address, network == THIS_COMPUTER)
        self._door: DoorScene | None = None
        self._drawn: object = None
        game.add_ons.append(self)
        self.takes_claims = self.phones.takes_claims

    def _is_a_bots(self, who: str) -> bool:
        return any(each.covers(who) for each in self._game.add_ons if each is not self)

    def covers(self, who: str) -> bool:
        return self.phones.covers(who)

    def tick(self, seconds: float) -> None:
        phones = self.phones
        phones.tick()
        is_door_open = self._door is not None and self._door.is_open
        now = is_door_open, phones.knocks, phones.claims, phones.connected
        if now != self._drawn:
            self._drawn = now
            self.poster = self._sign.draw_poster if is_door_open else None
            self._shell.redraw()

    def close(self) -> None:
        self.phones.close()
        self._game.add_ons.remove(self)
        if self._door:
            self._door.close()
        self._shell.redraw()

    def open_door(self) -> None:
        self._door = DoorScene(
            self._game, self.phones, self._sign, self.close, self._choose_network
        )
        self._shell.push(self._door)

    def _open_claims(self) -> None:
        self._shell.push(ClaimsScene(self._game, self.phones))

    def draw_corner(self, canvas: Canvas, header: Box) -> Box:
        """The room sees this, so it is the same whether or not anybody has made a claim."""
        corner, header = header.cut_right(_CORNER_WIDTH, GAP)
        box = corner._replace(h=corner.h + GAP - 4)  # downward only, clear of the notices
        self._sign.draw_corner(canvas, box, len(self.phones.knocks))
        if isinstance(canvas, Screen):
            hint = f"{DOOR_KEY} phones"
            canvas.hotspot(box, Command("Phones", self.open_door, DOOR_KEY))
            if self.phones.takes_claims:
                hint += f" · {CLAIMS_KEY} check for claims"
                canvas.shortcut(Command("Check for claims", self._open_claims, CLAIMS_KEY))
            self._sign.draw_hint(canvas, box, hint)
        return header

    def draw_for_gm(self, ui: Screen, header: Box, side: Box) -> tuple[Box, Box]:
        def counting(label: str, count: int, run: Callable[[], None], key: str) -> Command:
            return (
                Command(f"{label}: {count}", run, key, "main")
                if count
                else Command(label, run, key)
            )

        commands = [counting("Phones", len(self.phones.knocks), self.open_door, DOOR_KEY)]
        if self.phones.takes_claims:
            claims = len(self.phones.claims)
            commands.append(counting("Claims", claims, self._open_claims, CLAIMS_KEY))
        row, rest = side.cut_top(BUTTON_HEIGHT - 12, gap=12)
        for place, command in zip(row.columns(len(commands), 12), commands, strict=True):
            ui.button(place, command)
        return header, rest
