"""The forms of Fight or Persuade, lent to the binder."""

from game.binder.format import Obstacle
from game.rules.errors import require
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import GM
from game.systems.ladder.scenes import dialogs
from game.systems.ladder.scenes.editor import Editor
from game.systems.ladder.scenes.table import LadderTable
from game.ui.scenes.binder.tools import BinderTools
from game.ui.scenes.open_game import OpenGame


class LadderTools(BinderTools):
    table_scene: LadderTable

    def new_npc(self, game: OpenGame) -> None:
        dialogs.add_npc(game)

    def edit_npc(self, game: OpenGame, who: str) -> None:
        game.shell.push(Editor(game, who))

    def set_obstacle(self, obstacle: Obstacle) -> None:
        view = self.table_scene.game.view_for(GM, LadderView)
        require(not view.challenge, "Finish the challenge first, or call it off.")
        self.table_scene.set_obstacle(obstacle.number, obstacle.about)
