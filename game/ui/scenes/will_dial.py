"""The GM's correction of one character's will, by key or by stepper."""

from functools import partial
from typing import NamedTuple

from game.rules.limits import MOST_WILL
from game.rules.vocabulary import SetWill
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Box, Command, Screen


class WillDial(NamedTuple):
    game: OpenGame
    who: str
    will: int

    def _set(self, will: int) -> None:
        if 0 <= will != self.will:
            self.game.act(SetWill(self.who, will))

    def keys(self) -> list[Command]:
        return [
            Command("Less will", partial(self._set, self.will - 1), "Left", on_bar=False),
            Command("More will", partial(self._set, self.will + 1), "Right", on_bar=False),
        ]

    def draw(self, ui: Screen, box: Box, what: str = "will", shown: str | None = None) -> None:
        ui.stepper(box, what, self.will, (0, MOST_WILL), self._set, shown)
