"""Starts a bid in the game's own way, or in any other."""

from collections.abc import Callable
from functools import partial

from game.rules.errors import require
from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.systems.john.scenes.prompt import Prompter
from game.systems.john.scenes.voice_screens import WillScene
from game.systems.john.ways import WAYS, set_way, way_of
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import pass_round
from game.ui.scenes.public import Board
from game.ui.scenes.scene import Scene
from game.ui.scenes.waiting import answer_command
from game.ui.toolkit import BUTTON_HEIGHT, GAP, Command, Screen, theme
from game.ui.toolkit.widgets.headings import dialog

_ROW_HEIGHT = 88


class Bidding:
    def __init__(self, game: OpenGame, board: Board, prompter: Prompter) -> None:
        self._game, self._board, self._prompter = game, board, prompter

    def _start(self, way: str) -> None:
        from game.systems.john.scenes.fingers import FingerBids
        from game.systems.john.scenes.paper import PaperBids
        from game.systems.john.scenes.unseen import UnseenBids

        game = self._game
        if way == "paper":
            game.shell.push(PaperBids(game))
            return
        require(game.waiting_here(), "Only phones and bots are still to bid.")
        if way == "curtain":
            pass_round(game, partial(WillScene, game))
        else:
            scene = UnseenBids if way == "unseen" else FingerBids
            game.shell.push(scene(game, self._board, self._prompter))

    def commands(self) -> list[Command]:
        """Alone, nobody answers for another: a bot's bid is not the player's to make."""
        game, view = self._game, self._game.view_for(PUBLIC, JohnView)
        way = "curtain" if game.is_alone else way_of(game.table)
        has_begun = any(voice.has_bid for voice in view.characters.values())
        labels = {"fingers": "Count to three", "paper": "Type in the bids"}
        label = labels.get(way, "Go on bidding" if has_begun else "Start the bids")
        start = partial(self._start, way)
        ask = answer_command(label, start, is_owed_here=bool(game.waiting_here()))
        if game.is_alone or not view.waiting:
            return [ask]
        return [
            ask,
            Command("Bid another way", lambda: game.shell.push(WayPicker(game, self._start)), "B"),
            Command("Bids on paper", partial(self._start, "paper"), "W", on_bar=False),
        ]


class WayPicker(Scene):
    is_overlay = True

    def __init__(self, game: OpenGame, start: Callable[[str], None]) -> None:
        super().__init__(game.shell)
        self._game, self._start = game, start
        self._keeps = False

    def _toggle(self) -> None:
        self._keeps = not self._keeps

    def _pick(self, way: str) -> None:
        self.close()
        if self._keeps:
            set_way(self._game.table, way)
        self._start(way)

    def update(self) -> None:
        view = self._game.view_for(PUBLIC, JohnView)
        if view.phase != "bidding" or not view.waiting:
            self.close()

    def draw(self, ui: Screen) -> None:
        room = dialog(ui, 1440, len(WAYS) * _ROW_HEIGHT + BUTTON_HEIGHT + GAP, "Ways to bid")
        bar, room = room.cut_bottom(BUTTON_HEIGHT, GAP)
        usual, rows = way_of(self._game.table), room.rows(len(WAYS))
        for number, (row, (key, way)) in enumerate(zip(rows, WAYS.items(), strict=True), 1):
            button, line = row.middle(h=BUTTON_HEIGHT).cut_left(250, GAP)
            pick = partial(self._pick, key)
            ui.button(
                button, Command(way.name, pick, str(number), "on" if key == usual else "plain")
            )
            ui.text(way.line, line, theme.BODY)
        label = f"Keep my choice for every bid: {'yes' if self._keeps else 'no'}"
        ui.buttons(bar, [Command(label, self._toggle, "B", "on" if self._keeps else "plain")])
        ui.buttons(bar, [Command("Back", self.close, "Esc")], align=1)
