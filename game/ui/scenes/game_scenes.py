"""What a game gives the window. One is made for each open game, and holds what its scenes share."""

from abc import ABC, abstractmethod

from game.ui.scenes.interlude_pages import Stationery
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.public import Board
from game.ui.scenes.scene import Scene


class GameScenes(ABC):
    stationery: Stationery | None = None  # for a game whose presenter has sessions

    def __init__(self, game: OpenGame) -> None:
        self.game = game

    @abstractmethod
    def new_board(self) -> Board:
        """The table, the console's preview and the TV each draw their own."""

    @abstractmethod
    def table_scene(self) -> Scene: ...

    @abstractmethod
    def make_characters(self) -> None:
        """Opens, over the empty table, whatever lets people make their own characters."""
