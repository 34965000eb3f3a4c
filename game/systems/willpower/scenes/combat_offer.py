"""Asks before the combat rules come on, since they change every player's will."""

from collections.abc import Callable
from functools import partial

from game.rules.limits import MOST_WILL
from game.rules.vocabulary import GM, Action, SetRule, SetWill
from game.rules.willpower.odds import COMBAT_WILL
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.presenter.sheet import COMBAT_RAISES
from game.ui.scenes.choice import Choice
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Command

FOR_A_MAP = "A map needs the combat rules"


def ask_for_combat(game: OpenGame, title: str, then: Callable[[list[Action]], object]) -> None:
    """`then` is given the actions that switch it on, which are none if it is on."""
    view, switch = game.view_for(GM, WillpowerView), SetRule("combat", True)
    if view.house_rules.combat:
        then([])
        return

    def light() -> None:
        cast = game.view_for(GM, WillpowerView).characters
        gifts = [
            SetWill(who, min(MOST_WILL, (sheet.will or 0) + COMBAT_WILL))
            for who, sheet in cast.items()
            if not sheet.npc
        ]
        then([switch, *gifts])

    commands = [
        Command("Switch on the combat rules", partial(then, [switch]), "Space", "main"),
        Command(f"Switch on, and light the {COMBAT_WILL} now", light, "L"),
    ]
    note = f"{COMBAT_RAISES}, unless you light them now."
    game.shell.push(Choice(game.shell, title, commands, note=note))


def with_combat(game: OpenGame, title: str, go_on: Callable[[], object]) -> None:
    def switch_on(actions: list[Action]) -> None:
        if actions:
            game.table.act_together(actions)
        go_on()

    ask_for_combat(game, title, switch_on)
