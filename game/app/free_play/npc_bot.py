"""Commits and spends for the NPCs, so that one person never plays both sides."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.rules.vocabulary import GM, Action, View
from game.story.oracle import NPCS_BY_HAND
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Command


class NpcBot(AddOn):
    """It answers last, so there is nothing of its own for the player to peek at."""

    def __init__(self, game: OpenGame, answer: Callable[[Any, str, Random], Action]) -> None:
        self._game, self._table, self._answer = game, game.table, answer
        self._opened_at = game.table.length

    @property
    def _is_on(self) -> bool:
        return not self._table.extra(NPCS_BY_HAND)

    def covers(self, who: str) -> bool:
        view = self._game.view_for(GM, View)
        return self._is_on and who in view.cast and not self._game.presenter.is_player(view, who)

    @property
    def _is_due(self) -> bool:
        waiting = self._game.view_for(GM, View).waiting
        return bool(waiting) and not self._table.tumble and all(map(self.covers, waiting))

    def _play(self) -> None:
        """Its chance follows the last result, so undoing and trying again meets the same answer."""
        game = self._game
        last = getattr(game.view_for(GM, View), "result", None)
        while self._is_due:
            who = game.view_for(GM, View).waiting[0]
            rng = self._table.stream(f"npc {who} {last and last.number}")
            game.act(self._answer(game.view_for(who, View), who, rng), who)

    def tick(self, seconds: float) -> None:
        """After an undo, or in a save just opened, it waits to be told."""
        if self._table.length > self._opened_at and not self._table.can_redo and self._is_due:
            self._play()

    def lead(self) -> Command | None:
        return Command("Let the NPCs answer", self._play) if self._is_due else None

    def _switch(self) -> None:
        self._table.set_extra(NPCS_BY_HAND, self._is_on)
        self._game.shell.say("A bot plays the NPCs." if self._is_on else "You play the NPCs.")

    def commands(self) -> list[Command]:
        label = "Play the NPCs myself" if self._is_on else "Let a bot play the NPCs"
        return [Command(label, self._switch, on_bar=False, group="People")]
