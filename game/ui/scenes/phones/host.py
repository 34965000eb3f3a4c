"""The phones of one sitting, as the window sees them."""

from collections.abc import Callable

from game.phones.addresses import THIS_COMPUTER, Network
from game.phones.phones import Phones
from game.ui.canvas import Canvas
from game.ui.controls import Command
from game.ui.geometry import Box
from game.ui.scenes.phones import signs
from game.ui.scenes.phones.claims import ClaimsScene
from game.ui.scenes.phones.door import DoorScene
from game.ui.screen import BUTTON_HEIGHT, Screen
from game.ui.sitting import Sitting

DOOR_KEY = "F7"
CLAIMS_KEY = "F8"


class Host:
    """An attendant. Raises CannotServe, having changed nothing, if the port cannot be opened."""

    def __init__(
        self, sitting: Sitting, network: Network, port: int, choose_network: Callable[[], None]
    ) -> None:
        self._sitting, self._app = sitting, sitting.app
        self._choose_network = choose_network
        self.phones = Phones(sitting.table, network.host, port, self._is_a_bots)
        self._sign = signs.Sign(self.phones.url, self.phones.address, network == THIS_COMPUTER)
        self._door: DoorScene | None = None
        self._drawn: object = None
        sitting.attendants.append(self)
        sitting.invitation = self._draw_invitation
        sitting.gm_extras.append(self._draw_for_gm)

    def _is_a_bots(self, who: str) -> bool:
        return any(each.covers(who) for each in self._sitting.attendants if each is not self)

    def covers(self, who: str) -> bool:
        return self.phones.covers(who)

    def tick(self) -> None:
        phones = self.phones
        phones.tick()
        is_door_open = self._door in self._app.stack.scenes
        now = is_door_open, phones.knocks, phones.claims, phones.connected
        if now != self._drawn:
            self._drawn = now
            self._sitting.poster = self._sign.draw_poster if is_door_open else None
            self._app.redraw()

    def close(self) -> None:
        sitting = self._sitting
        self.phones.close()
        sitting.attendants.remove(self)
        sitting.gm_extras.remove(self._draw_for_gm)
        sitting.invitation = sitting.poster = None
        if self._door:
            self._door.close()
        self._app.redraw()

    def open_door(self) -> None:
        self._door = DoorScene(
            self._sitting, self.phones, self._sign, self.close, self._choose_network
        )
        self._app.push(self._door)

    def _open_claims(self) -> None:
        self._app.push(ClaimsScene(self._sitting, self.phones))

    def _draw_invitation(self, canvas: Canvas, box: Box) -> None:
        """The room sees this, so it is the same whether or not anybody has made a claim."""
        self._sign.draw_corner(canvas, box, len(self.phones.knocks))
        if isinstance(canvas, Screen):
            hint = f"{DOOR_KEY} phones"
            canvas.hotspot(box, Command("Phones", self.open_door, DOOR_KEY))
            if self.phones.takes_claims:
                hint += f" · {CLAIMS_KEY} check for claims"
                canvas.shortcut(Command("Check for claims", self._open_claims, CLAIMS_KEY))
            self._sign.draw_hint(canvas, box, hint)

    def _draw_for_gm(self, ui: Screen, side: Box) -> Box:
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
        return rest
