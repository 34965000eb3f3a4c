"""A round of bids made with the table still up."""

from functools import partial

from msgspec.structs import replace

from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.systems.john.scenes.prompt import Prompt, Prompter
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.public import Board
from game.ui.scenes.scene import Scene
from game.ui.scenes.widgets.room import draw_room
from game.ui.toolkit import Box, Command, Screen
from game.ui.toolkit.geometry import ABOVE_BAR, BAR, MARGIN
from game.ui.toolkit.keys import PHONES_KEY


class OpenRound(Scene):
    """It ends once nobody owes a bid here. Phones and bots answer for themselves."""

    is_seamless = True

    def __init__(self, game: OpenGame, board: Board, prompter: Prompter) -> None:
        super().__init__(game.shell)
        self.game, self._board, self._prompter = game, board, prompter
        prompter.source = self._prompt_now
        game.take_down()  # it would hide the card

    def prompt(self) -> Prompt:
        raise NotImplementedError

    @property
    def view(self) -> JohnView:
        return self.game.view_for(PUBLIC, JohnView)

    @property
    def bidders(self) -> list[str]:
        return self.game.waiting_here() if self.view.phase == "bidding" else []

    def _prompt_now(self) -> Prompt | None:
        return self.prompt() if self.bidders else None

    def update(self) -> None:
        if not self.bidders:
            self.close()

    def leave(self) -> None:
        if self._prompter.source == self._prompt_now:
            self._prompter.source = None
            self.shell.redraw()

    def draw_ways_out(self, ui: Screen, phones_key: str = PHONES_KEY) -> None:
        phones = Command("Phones", partial(self.shell.go, "phones"), phones_key)
        ways = [*[phones] * (not self.game.is_alone), Command("Not yet", self.close, "Esc")]
        ui.buttons(BAR.inset(MARGIN, 0), ways, align=1)

    def draw_table(self, ui: Screen) -> Box:
        """Returns the board's area."""
        return draw_room(ui, ABOVE_BAR, self._board, replace(self.game.public(), poster=None))
