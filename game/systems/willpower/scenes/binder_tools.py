"""Willpower's forms and its map editor, lent to the binder."""

from pathlib import Path

from game.binder.format import Obstacle
from game.rules.errors import require
from game.rules.vocabulary import GM, SetRule
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.scenes import forms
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
        if not game.view_for(GM, WillpowerView).house_rules.combat:
            game.act(SetRule("combat", True))
        planner = Planner(game) if game.is_rehearsal else self.table_scene.planner
        Fighting(game, planner, GM).open_map()
        if file:
            take_map(game, file, replaces=True)

    def set_obstacle(self, obstacle: Obstacle) -> None:
        require(
            not self.table_scene.game.view_for(GM, WillpowerView).roll, "Finish the roll first."
        )
        self.table_scene.planner.put_secrets_away()
        self.table_scene.planner.describe(obstacle.about)
