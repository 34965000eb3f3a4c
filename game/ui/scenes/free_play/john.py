"""John's table for one person, who is a Voice and the GM, among bots."""

from dataclasses import replace
from functools import partial

from game.rules.errors import require
from game.rules.john import actions as do
from game.solo.john.free_play import (
    after_success,
    bot_has_succeeded,
    bots_attempt,
    seat_companions,
)
from game.solo.john.guests import BOTS, guests
from game.ui.controls import Command
from game.ui.scenes.choice import Choice
from game.ui.scenes.john.creation import VoiceMaker
from game.ui.scenes.john.table import JohnTable
from game.ui.scenes.solo.entry import wake_bots
from game.ui.sitting import Sitting


def make_voice(sitting: Sitting) -> None:
    sitting.app.push(VoiceMaker(sitting))


class TableWithBots(JohnTable):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._prefers_board = True  # the console shows the bots' secrets
        wake_bots(sitting)

    @property
    def _player(self) -> str | None:
        bots = guests(self.sitting.table)
        return next((who for who in self._view.characters if who not in bots), None)

    def update(self) -> None:
        super().update()
        if self.sitting.table.kept(BOTS) is None and self._player:
            seat_companions(self.sitting.table, self._player)

    def open_gm_screen(self) -> None:
        look = Command("Look anyway", super().open_gm_screen, "Enter")
        self.app.push(Choice(self.app, "This shows the bots' secrets", [look]))

    def _look(self, who: str) -> None:
        require(who not in guests(self.sitting.table), "A bot keeps its sheet until the reveal.")
        super()._look(who)

    def _let_bot_try(self, who: str) -> None:
        self.act(bots_attempt(self.sitting.table, who))

    def _carry_on(self) -> None:
        table = self.sitting.table
        table.act_together([*after_success(table), *[do.Reveal()] * (self._view.phase == "over")])

    def commands(self) -> list[Command]:
        view, table, player = self._view, self.sitting.table, self._player
        if view.phase == "revealed":
            return super().commands()
        if player is None:
            return [Command("Make your Voice", partial(make_voice, self.sitting), "Space", "main")]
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
