"""Screens for one pair of eyes, and passing the computer round for answers."""

from collections.abc import Callable

from game.rules.vocabulary import GM, PUBLIC, View
from game.ui import theme
from game.ui.geometry import CONTENT, Box
from game.ui.scene import THE_GM, Audience, Scene
from game.ui.screen import Screen
from game.ui.sitting import Sitting
from game.ui.widgets.headings import heading


class PrivateScene(Scene):
    """The app puts a curtain before and after it."""

    def __init__(self, sitting: Sitting, who: str) -> None:
        super().__init__(sitting.app)
        self.sitting = sitting
        self.who = who
        self.audience = THE_GM if who == GM else Audience.of(sitting.view_for(PUBLIC, View), who)

    def begin(self, ui: Screen, title: str) -> Box:
        """Draws the backdrop and title, and returns the room above the action bar."""
        ui.backdrop(theme.NIGHT)
        eyebrow = "Over to you" if self.sitting.is_alone else "For your eyes only"
        return heading(ui, CONTENT, eyebrow, title, "centre")


class AnswerScene(PrivateScene):
    """One seat's turn in a round. It gives way to the next seat once its answer is in."""

    def __init__(self, sitting: Sitting, who: str) -> None:
        super().__init__(sitting, who)
        self.successor: Callable[[str], Scene] | None = None

    def update(self) -> None:
        if self.who not in self.sitting.waiting_here():
            self.close()
            if self.successor:
                pass_round(self.sitting, self.successor)


def pass_round(sitting: Sitting, scene_for: Callable[[str], Scene]) -> None:
    """Asks, in order, everyone who must answer on this screen."""
    waiting = sitting.waiting_here()
    if waiting:
        scene = scene_for(waiting[0])
        if isinstance(scene, AnswerScene):
            scene.successor = scene_for
        sitting.app.push(scene)
