"""John's table for one person, who is a Voice and the GM, among bots."""

from dataclasses import replace
from functools import partial

from game.rules.errors import require
from game.rules.john import actions as do
from game.systems.john.free_play import (
    after_success,
    bot_has_succeeded,
    bots_attempt,
    seat_companions,
)
from game.systems.john.guests import BOTS, guests
from game.systems.john.scenes.clock import DullClock
from game.systems.john.scenes.creation import VoiceMaker
from game.systems.john.scenes.table import JohnTable
from game.ui.scenes.choice import Choice
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit.controls import Command


class TableWithBots(JohnTable):
    def __init__(self, game: OpenGame, clock: DullClock) -> None:
        super().__init__(game, clock)
        self._prefers_board = True  # the console shows the bots' secrets

    @property
    def _player(self) -> str | None:
        bots = guests(self.game.table)
        return next((who for who in self._view.characters if who not in bots), None)

    def update(self) -> None:
        super().update()
        if self.game.table.extra(BOTS) is None and self._player:
            seat_companions(self.game.table, self._player)

    def open_gm_screen(self) -> None:
        look = Command("Look anyway", super().open_gm_screen, "Enter")
        self.shell.push(Choice(self.shell, "This shows the bots' secrets", [look]))

    def _look(self, who: str) -> None:
        require(who not in guests(self.game.table), "A bot keeps its sheet until the reveal.")
        super()._look(who)

    def _let_bot_try(self, who: str) -> None:
        self.act(bots_attempt(self.game.table, who))

    def _carry_on(self) -> None:
        table = self.game.table
        table.act_together([*after_success(table), *[do.Reveal()] * (self._view.phase == "over")])

    def commands(self) -> list[Command]:
        view, table, player = self._view, self.game.table, self._player
        if view.phase == "revealed":
            return super().commands()
        if player is None:
            make = Command("Make your Voice", lambda: self.shell.push(VoiceMaker(self.game)))
            return [replace(make, key="Space", look="main")]
        if bot_has_succeeded(table):
            label = "Reveal the Obsessions" if view.phase == "over" else "Carry on"
            return [Command(label, self._carry_on, "Space", "main")]
        # The player's sheet is face up, and a bot's is not theirs to price or to bid for.
        commands = [each for each in super().commands() if each.key not in self._unwanted_keys]
        bot = view.controller if view.controller in guests(table) else None
        if bot and view.phase == "playing" and not view.roll and not view.throw:
            turn = f"{view.cast[bot].short_label}'s turn"
            commands = [
                Command(turn, partial(self._let_bot_try, bot), "Space", "main"),
                replace(commands[0], key="R", look="plain", on_bar=False),
                *(replace(each, on_bar=each.on_bar and each.key != "S") for each in commands[1:]),
            ]
        if view.phase != "setup":
            commands.append(Command("I score", partial(self.act, do.Complete(player)), "C"))
        return commands

    @property
    def _unwanted_keys(self) -> tuple[str, ...]:
        return ("M", "N") if self._view.phase == "setup" else ("M", "W")
