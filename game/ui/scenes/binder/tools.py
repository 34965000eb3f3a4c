"""A game's own forms, as the binder borrows them. Each goes with a flag of its `BinderPart`."""

from collections.abc import Callable
from pathlib import Path

from game.binder.format import Obstacle, Setup
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene


class BinderTools:
    """`game` is the real one for the scene that is up, and a rehearsal for any other."""

    def __init__(self, table_scene: Scene) -> None:
        self.table_scene = table_scene

    def new_npc(self, game: OpenGame) -> None:
        raise NotImplementedError

    def edit_npc(self, game: OpenGame, who: str) -> None:
        raise NotImplementedError

    def open_map(self, game: OpenGame, file: Path | None = None) -> None:
        raise NotImplementedError

    def ask_before(self, setup: Setup, put_up: Callable[[], object]) -> None:
        """A game asks first if putting the scene up would change its rules."""
        put_up()

    def set_obstacle(self, obstacle: Obstacle) -> None:
        """At the real table, ready for the GM to say who faces it."""
        raise NotImplementedError
