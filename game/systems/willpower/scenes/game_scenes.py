from game.systems.willpower.scenes import forms
from game.systems.willpower.scenes.board import WillpowerBoard
from game.systems.willpower.scenes.focus import Planner
from game.systems.willpower.scenes.sheets import Sheets
from game.systems.willpower.scenes.stationery import STATIONERY
from game.systems.willpower.scenes.table import WillpowerTable
from game.ui.scenes.game_scenes import GameScenes
from game.ui.scenes.open_game import OpenGame


class WillpowerScenes(GameScenes):
    stationery = STATIONERY

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game)
        # In an adventure the referee prepares the rolls.
        self._planner = None if game.table.mode == "adventure" else Planner(game)

    def new_board(self) -> WillpowerBoard:
        planner = self._planner
        return WillpowerBoard(lambda: planner.focus if planner else None)

    def table_scene(self) -> WillpowerTable:
        assert self._planner
        return WillpowerTable(self.game, self.new_board, self._planner)

    def make_characters(self) -> None:
        assert self._planner
        self.game.shell.push(Sheets(self.game, self._planner))
        forms.edit_world(self.game)
