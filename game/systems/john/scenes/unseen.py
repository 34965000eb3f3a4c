"""Bids typed one after another with the keys covered, while everybody watches the table."""

from game.rules.john.actions import Bid
from game.rules.john.view import JohnView
from game.systems.john.scenes.open_round import OpenRound
from game.systems.john.scenes.prompt import Prompt, Prompter
from game.systems.john.scenes.voice_screens import WillScene
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.public import Board
from game.ui.scenes.unseen import ADVICE, SHEET_KEY, WELL, UnseenNumber
from game.ui.toolkit import Command, Screen
from game.ui.toolkit.keys import JOIN


class UnseenBids(OpenRound):
    faces_room = True

    def __init__(self, game: OpenGame, board: Board, prompter: Prompter) -> None:
        super().__init__(game, board, prompter)
        self._typed = UnseenNumber()

    @property
    def _who(self) -> str:
        return next(iter(self.bidders), "")

    def prompt(self) -> Prompt:
        who = self._who
        title = f"{self.view.cast[who].short_label}, your bid"
        return Prompt(title, ADVICE, WELL, {who: "your turn"})

    def takes_unseen(self, key: str, *, is_repeat: bool) -> bool:
        return self._typed.takes(key, self._who, is_repeat=is_repeat)

    def _seal(self) -> None:
        who = self._who
        if (amount := self._typed.pop(who)) is not None:
            will = self.game.view_for(who, JohnView).characters[who].will or 0
            self.game.act(Bid(who, min(amount, will)), by=who)

    def _look(self) -> None:
        self._typed.clear()
        if self._who:
            self.shell.push(WillScene(self.game, self._who))

    def draw(self, ui: Screen) -> None:
        self.draw_table(ui)
        seal = Command("Seal", self._seal, "Enter", "main")
        look = Command("See my sheet first, or make a guess", self._look, SHEET_KEY)
        ui.bar([seal, look])
        self.draw_ways_out(ui, JOIN)  # a chord, so that no slip opens a port
