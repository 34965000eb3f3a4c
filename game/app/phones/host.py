"""The phones of one open game, as the window sees them."""

from collections.abc import Callable
from functools import partial

from game.app.phones import signs
from game.app.phones.binder import binder_buttons
from game.app.phones.claims import ClaimDesk, counting
from game.app.phones.door import DoorScene
from game.app.phones.off import offer_phones_again
from game.app.phones.pairing import PairingScene
from game.app.phones.signs import CORNER_WIDTH
from game.phones.addresses import THIS_COMPUTER, Network
from game.phones.gm_hand import Laptop
from game.phones.phones import Phones
from game.rules.vocabulary import GM, PUBLIC, View
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.audience import THE_GM
from game.ui.scenes.choice import Choice
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import GAP, Box, Canvas, Command, Screen
from game.ui.toolkit.keys import EDIT, key_label


class Host(AddOn):
    """Raises CannotServe, having changed nothing, if the port cannot be opened."""

    waits_for_dice = listens = True

    def __init__(
        self, game: OpenGame, network: Network, port: int, choose_network: Callable[[], None]
    ) -> None:
        self._game, self._shell = game, game.shell
        self._choose_network = choose_network
        laptop = Laptop(
            game.set_title,
            game.shell.speaker.play,
            self._put_away_stale,
            self._ask_again,
            partial(binder_buttons, game),
        )
        self._plays_again = False
        self.phones = Phones(
            game.table, game.presenter, network.host, port, self._is_a_bots, game.cover, laptop
        )
        self._sign = signs.Sign(self.phones, has_no_network=network == THIS_COMPUTER)
        self._door: DoorScene | None = None
        self._pairing: PairingScene | None = None
        self._drawn: object = None
        game.add_ons.append(self)
        self._desk = ClaimDesk(game, self.phones.claim_book)

    def _is_a_bots(self, who: str) -> bool:
        return any(each.covers(who) for each in self._game.add_ons if each is not self)

    def _put_away_stale(self, public: View, own: View) -> None:
        """A list of choices is for the table as it stood, and any screen for who was at it."""
        shell = self._shell
        viewer, before = (GM, own) if shell.audience == THE_GM else (PUBLIC, public)
        now = self._game.view_for(viewer, View)
        if before.cast.keys() - now.cast.keys():
            shell.back_to_table()
        elif before != now and isinstance(shell.top, Choice):
            shell.top.close()

    def _ask_again(self) -> None:
        """The next game closes this server, so it waits until the phones have been heard."""
        self._plays_again = True

    def covers(self, who: str) -> bool:
        return self.phones.covers(who)

    def tick(self, seconds: float) -> None:
        phones = self.phones
        if self._pairing:
            self._pairing.watch()
        phones.tick()
        if self._plays_again:
            self._plays_again = False
            self._shell.go("play_again")
            return
        is_door_open = self._door is not None and self._door.is_open
        now = is_door_open, phones.knocks, phones.claims, phones.connected, phones.pairing.code
        if now != self._drawn:
            self._drawn = now
            self.poster = self._sign.draw_poster if is_door_open else None
            self._shell.redraw()

    def close(self) -> None:
        self.phones.close()
        self._game.add_ons.remove(self)
        for scene in filter(None, (self._pairing, self._door)):
            scene.close()
        self._shell.redraw()

    def _stop(self) -> None:
        self.close()
        offer_phones_again(self._game)

    def open_door(self) -> None:
        self._door = DoorScene(
            self._game, self.phones, self._sign, self._stop, self._choose_network
        )
        self._shell.push(self._door)

    @property
    def _door_command(self) -> Command:
        return Command("Phones", self.open_door, self._game.phones_key, f_key="F7")

    def open_pairing(self) -> None:
        if self._pairing:
            self._pairing.close()
        self._pairing = PairingScene(self._game, self.phones)
        self._shell.push(self._pairing)

    def holds_finale(self, begin: Command) -> bool:
        return self.phones.has_seated and self._desk.holds_finale(begin)

    @property
    def has_news(self) -> bool:
        return bool(self.phones.knocks)

    def draw_corner(self, canvas: Canvas, header: Box) -> Box:
        """The room sees this, so it is the same whether or not anybody has made a claim."""
        corner, header = header.cut_right(CORNER_WIDTH, GAP)
        box = corner._replace(h=corner.h + GAP - 4)  # downward only, clear of the notices
        self._sign.draw_corner(canvas, box, len(self.phones.knocks))
        if isinstance(canvas, Screen):
            hint = f"{key_label(self._game.phones_key)} phones"
            canvas.hotspot(box, self._door_command)
            for command in self._desk.for_room():
                hint += f" · {key_label(EDIT)} check claims"
                canvas.shortcut(command)
            self._sign.draw_hint(canvas, box, hint)
        return header

    def draw_for_gm(self, ui: Screen, header: Box, side: Box) -> tuple[Box, Box]:
        phones = counting(self._door_command, len(self.phones.knocks))
        return header, self._desk.draw_for_gm(ui, side, phones)
