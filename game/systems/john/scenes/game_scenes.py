from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.systems.john.scenes.board import JohnBoard
from game.systems.john.scenes.clock import DullClock
from game.systems.john.scenes.creation import VoiceMaker
from game.systems.john.scenes.figures import Figure
from game.systems.john.scenes.gathering import Gathering
from game.systems.john.scenes.guests import Guests
from game.systems.john.scenes.head import Head
from game.systems.john.scenes.prompt import Prompter
from game.systems.john.scenes.table import JohnTable
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.game_scenes import GameScenes
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Box, Canvas


class CurtainCall(AddOn):
    """A Voice waits in front of its own curtain, even one that is still to be made."""

    def __init__(self, game: OpenGame) -> None:
        self._game = game

    def draw_figure(self, canvas: Canvas, box: Box, who: str) -> bool:
        view = self._game.view_for(PUBLIC, JohnView)
        figure = Figure.of(view, who) if who in view.cast else Figure(view.free_seat())
        figure.draw(canvas, box, "eager")
        return True


class JohnScenes(GameScenes):
    def __init__(self, game: OpenGame) -> None:
        super().__init__(game)
        self.clock = DullClock(game)
        self.prompter, self._head = Prompter(), Head()
        game.add_ons += [self.clock, Guests(game, self.prompter), CurtainCall(game)]

    def new_board(self) -> JohnBoard:
        return JohnBoard(self.clock, self.prompter, self._head)

    def table_scene(self) -> JohnTable:
        return JohnTable(self.game, self.new_board, self.clock, self.prompter)

    def make_characters(self) -> None:
        self.game.shell.push((VoiceMaker if self.game.is_alone else Gathering)(self.game))
