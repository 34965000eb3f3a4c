"""A ready obstacle is what John tries next."""

from game.binder.format import Obstacle
from game.systems.john.scenes.table import JohnTable
from game.ui.scenes.binder.tools import BinderTools


class JohnTools(BinderTools):
    table_scene: JohnTable

    def set_obstacle(self, obstacle: Obstacle) -> None:
        self.table_scene.describe(obstacle.about)
        self.table_scene.shell.say(f"The next roll is for: {obstacle.about}")
