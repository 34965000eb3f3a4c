"""A game that has had phones, while they are off: they are offered again, and claims still wait."""

from functools import partial

from game.app.phones.claims import ClaimDesk
from game.app.phones.signs import CORNER_WIDTH
from game.phones.claims import ClaimBook
from game.phones.seating import Seating
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import GAP, Box, Canvas, Command, Screen, theme


class PhonesOff(AddOn):
    def __init__(self, game: OpenGame, seating: Seating) -> None:
        self._game, self._seating = game, seating
        self._book = ClaimBook(game.table, game.presenter, seating)
        self._desk = ClaimDesk(game, self._book)
        game.table.watchers.append(self._follow)
        self._follow()

    def _start(self, label: str) -> Command:
        game = self._game
        return Command(label, partial(game.shell.go, "phones"), game.phones_key, f_key="F7")

    def _follow(self) -> None:
        self._seating.follow(self._game.table.arrivals())
        self._book.follow()
        self._seating.save()

    def close(self) -> None:
        self._game.table.watchers.remove(self._follow)
        self._game.add_ons.remove(self)

    @property
    def is_paired(self) -> bool:
        return bool(self._seating.saved.gm)

    def unpair(self) -> None:
        self._seating.saved.gm = ""
        self._seating.save()
        self._game.shell.say("No phone is the GM's now.")

    def holds_finale(self, begin: Command) -> bool:
        return self._seating.saved.has_seated and self._desk.holds_finale(begin)

    def draw_corner(self, canvas: Canvas, header: Box) -> Box:
        corner, header = header.cut_right(CORNER_WIDTH, GAP)
        if isinstance(canvas, Screen):
            canvas.buttons(corner, [self._start("Start phones again")], align=1)
            for command in self._desk.for_room():
                canvas.shortcut(command)
        else:
            canvas.text("Phones are off", corner, theme.BUTTON.tinted(canvas.mood.muted), "right")
        return header

    def draw_for_gm(self, ui: Screen, header: Box, side: Box) -> tuple[Box, Box]:
        return header, self._desk.draw_for_gm(ui, side, self._start("Start phones"))


def offer_phones_again(game: OpenGame) -> None:
    seating = Seating(game.table.game_id)
    if (seating.saved.has_seated or seating.saved.gm) and not game.is_alone:
        game.add_ons.append(PhonesOff(game, seating))
