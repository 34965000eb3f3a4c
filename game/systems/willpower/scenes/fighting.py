"""The commands of the combat rules: wounds, turns and the grid."""

from functools import partial

from game.rules.vocabulary import GM, Action
from game.rules.willpower import actions as do
from game.rules.willpower.odds import SEVERITIES, WILL_LOST
from game.rules.willpower.view import FightView, WillpowerView
from game.systems.willpower.scenes.combat_offer import with_combat
from game.systems.willpower.scenes.fighters import Fighters
from game.systems.willpower.scenes.focus import Planner, in_key_order
from game.systems.willpower.scenes.map_scene import MapScene, lay_grid
from game.ui.scenes.choice import Choice, pick_character
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Command


class Fighting:
    """Every label depends only on what `viewer` may see."""

    def __init__(self, game: OpenGame, planner: Planner, viewer: str) -> None:
        self._game, self._planner, self._viewer = game, planner, viewer

    @property
    def _view(self) -> WillpowerView:
        return self._game.view_for(self._viewer, WillpowerView)

    def _doing(self, label: str, action: Action, key: str | None = None) -> Command:
        return Command(label, partial(self._game.act, action), key)

    def _offer(self, title: str, commands: list[Command]) -> None:
        self._game.shell.push(Choice(self._game.shell, title, commands))

    # Wounds

    def _pick_wounded(self) -> None:
        view = self._view
        pick_character(self._game.shell, "Who is hurt?", view, self._wound, in_key_order(view))

    def _wound(self, who: str) -> None:
        sheet, suggested = self._view.characters[who], self._view.suggested_wound
        commands = [
            self._doing(f"{each.title()}: {WILL_LOST[each]} will", do.Wound(who, each))
            for each in SEVERITIES
        ]
        if suggested and suggested.who == who:
            confirm = partial(self._game.act, do.Wound(who, suggested.severity))
            commands = [
                Command(f"{suggested.severity.title()}, as suggested", confirm, "Space", "main"),
                *commands,
                self._doing("No wound", do.Waive(who), "N"),
                Command("Somebody else", self._pick_wounded, "W"),
            ]
        else:
            label = "Back on their feet" if sheet.out else "Out of the fight"
            commands.append(self._doing(label, do.SetOut(who, not sheet.out)))
        self._offer(f"A wound for {sheet.short_label}", commands)

    # Fights

    def _put_before(self, who: str, other: str | None) -> None:
        fight = self._game.view_for(GM, WillpowerView).fight
        assert fight
        order = [each for each in fight.order if each != who]
        order.insert(order.index(other) if other else len(order), who)
        self._game.act(do.SetOrder(tuple(order)))

    def _reorder(self, fight: FightView, who: str) -> None:
        cast, put = self._view.characters, partial(self._put_before, who)
        others = [other for other in fight.order if other != who]
        commands = [
            Command(f"Before {cast[each].short_label}", partial(put, each)) for each in others
        ]
        title = f"When does {cast[who].short_label} act?"
        self._offer(title, [*commands, Command("Last", partial(put, None))])

    def open_map(self) -> None:
        if self._view.grid is None:
            lay_grid(self._game)
        self._game.shell.push(MapScene(self._game, self._planner, self._viewer))

    def _grid(self) -> Command:
        label = "Set up the grid" if self._view.grid else "Lay out a grid"
        return Command(label, self.open_map, "R")

    def _fight_menu(self) -> None:
        view = self._view
        if not view.house_rules.combat:
            with_combat(self._game, "Combat is off in this game", self._fight_menu)
            return
        choose = partial(self._game.shell.push, Fighters(self._game, self._viewer, self._grid))
        if view.fight is None:
            choose()
            return
        reorder = partial(self._reorder, view.fight)
        pick = partial(
            pick_character, self._game.shell, "Who changes place?", view, reorder, view.fight.order
        )
        end = self._doing("End the fight", do.EndFight())
        self._offer(
            "The fight",
            [
                end,
                Command("Change the order", pick),
                Command("Join or leave", choose, "F"),
                self._grid(),
            ],
        )

    def commands(self, *, on_bar: bool) -> list[Command]:
        view = self._view
        menu = Command("Fight", self._fight_menu, "F", on_bar=on_bar and not view.between_sessions)
        if not view.house_rules.combat:
            return [menu]
        commands = []
        if view.fight:
            step = partial(self._game.act, do.NextTurn(skip_hidden=self._viewer != GM))
            commands.append(Command("Next turn", step, "N", on_bar=on_bar))
            menu = Command("End or change the fight", self._fight_menu, "F", on_bar=False)
        if wound := view.suggested_wound:
            commands.append(
                Command("Wound", partial(self._wound, wound.who), "W", "on", True, on_bar)
            )
        else:
            commands.append(Command("Wound", self._pick_wounded, "W", on_bar=on_bar))
        grid = Command("Grid", self.open_map, "R", on_bar=on_bar and view.grid is not None)
        return [*commands, menu, grid]
