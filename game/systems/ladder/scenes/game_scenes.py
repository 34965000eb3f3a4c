from game.systems.ladder.scenes.board import LadderBoard
from game.systems.ladder.scenes.cast import Cast
from game.systems.ladder.scenes.stationery import STATIONERY
from game.systems.ladder.scenes.table import LadderTable
from game.ui.scenes.game_scenes import GameScenes


class LadderScenes(GameScenes):
    stationery = STATIONERY

    def new_board(self) -> LadderBoard:
        return LadderBoard()

    def table_scene(self) -> LadderTable:
        return LadderTable(self.game)

    def make_characters(self) -> None:
        self.game.shell.push(Cast(self.game))
