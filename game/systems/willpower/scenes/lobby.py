"""What the names typed in the lobby become."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.rules.willpower.actions import Add
from game.systems.willpower.content import willpower_content
from game.systems.willpower.scenes import forms
from game.ui.scenes.lobby_part import InTurn, LobbyPart
from game.ui.scenes.open_game import OpenGame

_SETTING = willpower_content().settings[0]


def _take_ready_made(game: OpenGame, names: Sequence[str]) -> None:
    """Players beyond the ready-made party get beliefs that nobody else holds."""
    rng, party = game.table.stream("ready-made"), list[Add]()
    for number, name in enumerate(names):
        who = f"player{number + 1}"
        if number < len(_SETTING.party):
            party.append(replace(_SETTING.party[number], name=name).joining(who))
        else:
            held = [[belief.text for belief in each.beliefs] for each in party]
            party.append(Add(who, name, willpower_content().some_beliefs(rng, _SETTING, held)))
    game.act_together([_SETTING.world, *party])


def _make_own(game: OpenGame, names: Sequence[str]) -> None:
    game.shell.push(InTurn(game.shell, names, partial(forms.new_player, game)))
    forms.edit_world(game)


LOBBY = LobbyPart(place=_SETTING.place, start=_take_ready_made, start_own=_make_own)
