"""What changes at John's table for one person, who is a Voice and the GM, among bots."""

from functools import partial

from game.rules.john import actions as do
from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.systems.john.free_play import (
    after_success,
    bot_has_succeeded,
    bots_attempt,
    seat_companions,
)
from game.systems.john.guests import guests
from game.systems.john.presenter.finale import REVEAL
from game.systems.john.scenes.creation import VoiceMaker
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Command


class Companions:
    def __init__(self, game: OpenGame) -> None:
        self._game, self._table = game, game.table

    @property
    def player(self) -> str | None:
        bots = guests(self._table)
        return next(
            (who for who in self._game.view_for(PUBLIC, JohnView).cast if who not in bots), None
        )

    def seat(self) -> None:
        """The bots move in whenever the player is alone, but never in the way of a redo."""
        table, view = self._table, self._game.view_for(PUBLIC, JohnView)
        if len(view.cast) == 1 and self.player and not (table.can_redo or view.ending):
            seat_companions(table, self.player)

    def _carry_on(self, *, is_over: bool) -> None:
        self._table.act_together([*after_success(self._table), *[do.Reveal()] * is_over])

    def only_command(self, view: JohnView) -> Command | None:
        """What has to be done before play can go on."""
        game, is_over = self._game, view.phase == "over"
        if self.player is None:
            return Command(
                "Make your Voice", lambda: game.shell.push(VoiceMaker(game)), "Space", "main"
            )
        if bot_has_succeeded(self._table):
            carry_on = partial(self._carry_on, is_over=is_over)
            return Command(REVEAL if is_over else "Carry on", carry_on, "Space", "main")
        return None

    def bots_turn(self, view: JohnView) -> Command | None:
        bot = view.controller
        if bot is None or bot not in guests(self._table):
            return None
        label = f"{view.cast[bot].short_label}'s turn"
        return Command(
            label, lambda: self._game.act(bots_attempt(self._table, bot)), "Space", "main"
        )
