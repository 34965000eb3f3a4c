"""What a game gives its lobby."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.rules.vocabulary import CharacterView
from game.table.live import LiveTable
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene, Shell
from game.ui.toolkit import Box, Canvas, Screen

Start = Callable[[OpenGame, Sequence[str]], None]  # given the empty table, and the players' names


class Custom(NamedTuple):
    """A way of playing that each group settles for itself, and that changes no rule."""

    question: str
    key: str  # the letter that moves to the next answer
    answers: Mapping[str, tuple[str, str]]  # each one's name, and a line that explains it
    usual: str
    keep: Callable[[LiveTable, str], None]


def draw_bust(canvas: Canvas, box: Box, name: str, seat: int) -> None:
    canvas.bust(CharacterView(name=name, label=name, seat=seat, will=None, portrait=""), box)


@dataclass(frozen=True, kw_only=True)
class LobbyPart:
    place: str
    start: Start
    start_own: Start
    # Leaves the characters for phones to take, if `start` would begin passing the computer round.
    start_on_phones: Start | None = None
    start_label: str = "Start, ready-made"
    own_label: str = "Make our own"
    most_players: int = 12
    custom: Custom | None = None
    draw_player: Callable[[Canvas, Box, str, int], None] = draw_bust
    # Seats a finished game's people at a new table, and then asks them for what is new.
    carry_over: Callable[[LiveTable, LiveTable], None] | None = None
    begin_again: Callable[[OpenGame], None] = lambda game: None


class InTurn(Scene):
    """Opens a form for each name, as the one before it closes."""

    is_overlay = faces_room = True

    def __init__(self, shell: Shell, names: Sequence[str], ask: Callable[[str], object]) -> None:
        super().__init__(shell)
        self._names, self._ask = list(names), ask

    def update(self) -> None:
        if self._names:
            self._ask(self._names.pop(0))
        else:
            self.close()

    def draw(self, ui: Screen) -> None:
        """There is always a form over it."""
