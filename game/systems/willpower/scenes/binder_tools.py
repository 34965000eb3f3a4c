"""Willpower's forms and its map editor, lent to the binder."""

from collections.abc import Callable
from pathlib import Path

from game.binder.format import Obstacle, Setup
from game.rules.errors import require
from game.rules.vocabulary import GM
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.scenes import forms
from game.systems.willpower.scenes.combat_offer import FOR_A_MAP, with_combat
from game.systems.willpower.scenes.fighting import Fighting
from game.systems.willpower.scenes.focus import Planner
from game.systems.willpower.scenes.grid_files import take_map
from game.systems.willpower.scenes.npc_picker import pick_npcs
from game.systems.willpower.scenes.table import WillpowerTable
from game.ui.scenes.binder.tools import BinderTools
from game.ui.scenes.open_game import OpenGame


class WillpowerTools(BinderTools):
    table_scene: WillpowerTable

    def new_npc(self, game: OpenGame) -> None:
        pick_npcs(game, GM)

    def edit_npc(self, game: OpenGame, who: str) -> None:
        forms.edit_sheet(game, who, game.view_for(GM, WillpowerView).characters[who])

    def open_map(self, game: OpenGame, file: Path | None = None) -> None:
        def go_on() -> None:
            planner = Planner(game) if game.is_rehearsal else self.table_scene.planner
            Fighting(game, planner, GM).open_map()
            if file:
                take_map(game, file, replaces=True)

        with_combat(game, FOR_A_MAP, go_on)

    def ask_before(self, setup: Setup, put_up: Callable[[], object]) -> None:
        if setup.map:
            with_combat(self.table_scene.game, FOR_A_MAP, put_up)
        else:
            put_up()

    def set_obstacle(self, obstacle: Obstacle) -> None:
        require(
            not self.table_scene.game.view_for(GM, WillpowerView).roll, "Finish the roll first."
        )
        self.table_scene.planner.put_secrets_away()
        self.table_scene.planner.describe(obstacle.about)
