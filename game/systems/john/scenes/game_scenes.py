from game.systems.john.scenes.board import JohnBoard
from game.systems.john.scenes.clock import DullClock
from game.systems.john.scenes.creation import Gathering, VoiceMaker
from game.systems.john.scenes.guests import Guests
from game.systems.john.scenes.table import JohnTable
from game.ui.scenes.game_scenes import GameScenes
from game.ui.scenes.open_game import OpenGame


class JohnScenes(GameScenes):
    def __init__(self, game: OpenGame) -> None:
        super().__init__(game)
        self.clock = DullClock(game)
        game.add_ons += [self.clock, Guests(game)]

    def new_board(self) -> JohnBoard:
        return JohnBoard(self.clock)

    def table_scene(self) -> JohnTable:
        return JohnTable(self.game, self.clock)

    def make_characters(self) -> None:
        self.game.shell.push((VoiceMaker if self.game.is_alone else Gathering)(self.game))
