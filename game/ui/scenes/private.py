"""Screens for one pair of eyes, and passing the computer round for answers."""

from collections.abc import Callable

from game.rules.vocabulary import GM, PUBLIC, View
from game.ui.scenes.audience import THE_GM, Audience
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import CONTENT, Box, Screen, theme
from game.ui.toolkit.widgets.headings import heading


class PrivateScene(Scene):
    """The app puts a curtain before and after it."""

    def __init__(self, game: OpenGame, who: str) -> None:
        super().__init__(game.shell)
        self.game = game
        self.who = who
        self.audience = THE_GM if who == GM else Audience.of(game.view_for(PUBLIC, View), who)

    def begin(self, ui: Screen, title: str) -> Box:
        """Draws the backdrop and title, and returns the room above the action bar."""
        ui.backdrop(theme.NIGHT)
        eyebrow = "Over to you" if self.game.is_alone else "For your eyes only"
        return heading(ui, CONTENT, eyebrow, title, "centre")


class AnswerScene(PrivateScene):
    """One seat's turn in a round. It gives way to the next seat once its answer is in."""

    def __init__(self, game: OpenGame, who: str) -> None:
        super().__init__(game, who)
        self.successor: Callable[[str], Scene] | None = None

    def update(self) -> None:
        if self.who not in self.game.waiting_here():
            self.close()
            if self.successor:
                pass_round(self.game, self.successor)


def pass_round(game: OpenGame, scene_for: Callable[[str], Scene]) -> None:
    """Asks, in order, everyone who must answer on this screen."""
    waiting = game.waiting_here()
    if waiting:
        scene = scene_for(waiting[0])
        if isinstance(scene, AnswerScene):
            scene.successor = scene_for
        game.shell.push(scene)
